import { FILLER, FUNCTION, NOUN, wordOf, type Word } from './word.js';

/** A word at its place in a text. */
export interface Token {
  word: Word;
  /** The word's kind here: "US" and "ITS" are nouns. */
  kind: number;
  start: number;
  end: number;
  /** Punctuation parts it from the word before, so no phrase spans the two. */
  isAfterStop: boolean;
  isAfterHyphen: boolean;
  /** It has a capital after its first letter, in a text that is not all in capitals. */
  isAcronym: boolean;
}

// The classes of characters. Those from `SMALL` on make words.
const OTHER = 1;
const SPACE = 2;
const HYPHEN = 3;
const MARK = 4;
const SMALL = 5;
const CAPITAL = 6;
const DIGIT = 7;

/** Starts a command of LaTeX, which some abstracts are full of. */
const BACKSLASH = 0x5c;

function classOf(character: string): number {
  if (/\d/.test(character)) return DIGIT;
  if (/[A-Z]/.test(character)) return CAPITAL;
  if (/[\p{L}\p{M}\p{N}]/u.test(character)) return SMALL;
  if (/['’+#.]/.test(character)) return MARK;
  return /\s/.test(character) ? SPACE : /[-‐‑–]/.test(character) ? HYPHEN : OTHER;
}

const classes = new Uint8Array(2 ** 16);

const classOfCode = (code: number) => classes[code] || (classes[code] = classOf(String.fromCharCode(code)));

const classAt = (text: string, at: number) => (at < text.length ? classOfCode(text.charCodeAt(at)) : OTHER);

/** The mark of "women's", "C++" or "4.0" belongs to its word. */
function continuesWord(text: string, at: number): boolean {
  if (text[at] === '.') return classAt(text, at - 1) === DIGIT && classAt(text, at + 1) === DIGIT;
  const isLetterNext = classAt(text, at + 1) >= SMALL;
  return text[at] === '+' || text[at] === '#' ? !isLetterNext : isLetterNext;
}

/** A title in capitals often has a word or two that is not. */
const SHOUTED = /^(?:[^a-z]{30}|[^a-z]*$)/;

interface Studied extends Word {
  /** Two hashes of the word as written, but for its case. */
  hash: number;
  check: number;
}

const RECENT_BITS = 13;
const MOST_STUDIED = 200_000;

/** Splits texts into words. Each distinct word is studied once. */
export class Tokenizer {
  private readonly studied = new Map<number, Studied>();
  /** The latest word of each slot. These are few enough to stay in the processor's cache. */
  private readonly recent = new Array<Studied | undefined>(2 ** RECENT_BITS).fill(undefined);

  tokensOf(text: string): Token[] {
    const tokens: Token[] = [];
    const tellsAcronyms = !SHOUTED.test(text);
    let isAfterStop = true;
    let lastEnd = -2;
    for (let at = 0; at < text.length; at++) {
      const first = classOfCode(text.charCodeAt(at));
      if (first >= SMALL) {
        const isAfterHyphen = !isAfterStop && classAt(text, at - 1) === HYPHEN;
        const token = this.tokenAt(text, at, tellsAcronyms, isAfterStop, isAfterHyphen);
        tokens.push(token);
        isAfterStop = false;
        lastEnd = token.end;
        at = lastEnd - 1;
      } else if (first !== SPACE) {
        // A hyphen with a space beside it is a dash.
        isAfterStop ||= first !== HYPHEN || at !== lastEnd || classAt(text, at + 1) < SMALL;
      }
    }
    return tokens;
  }

  private tokenAt(
    text: string,
    start: number,
    tellsAcronyms: boolean,
    isAfterStop: boolean,
    isAfterHyphen: boolean,
  ) {
    let hash = 0;
    let check = 0;
    let lastCapital = start;
    let end = start;
    for (; end < text.length; end++) {
      let code = text.charCodeAt(end);
      if (code < 0x61 || code > 0x7a) {
        const next = classOfCode(code);
        if (next < MARK || (next === MARK && !continuesWord(text, end))) break;
        if (next === CAPITAL) {
          lastCapital = end;
          code |= 0x20;
        }
      }
      hash = Math.imul(hash ^ code, 0x01000193);
      check = (Math.imul(check, 31) + code) | 0;
    }
    const isAcronym = tellsAcronyms && lastCapital > start;
    const isPlural = isAcronym && lastCapital === end - 2 && text[end - 1] === 's';
    if (isPlural) hash = ~hash;
    const slot = Math.imul(hash ^ check, 0x9e3779b1) >>> (32 - RECENT_BITS);
    let word = this.recent[slot];
    if (word?.hash !== hash || word.check !== check) {
      word = this.studied.get(hash);
      if (word?.check !== check) word = this.study(text.slice(start, isPlural ? end - 1 : end), hash, check);
      this.recent[slot] = word;
    }
    const isCommand = start > 0 && text.charCodeAt(start - 1) === BACKSLASH;
    const kind = isCommand ? FUNCTION : isAcronym && word.kind < FILLER ? NOUN : word.kind;
    return { word, kind, start, end, isAfterStop, isAfterHyphen, isAcronym };
  }

  private study(written: string, hash: number, check: number): Studied {
    if (this.studied.size === MOST_STUDIED) this.studied.clear();
    const { kind, english, first, second, firstShift, secondShift, folded } = wordOf(written);
    const word = { hash, check, kind, english, first, second, firstShift, secondShift, folded };
    this.studied.set(hash, word);
    return word;
  }
}
