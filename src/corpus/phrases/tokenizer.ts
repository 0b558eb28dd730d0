import { wordsOf } from '../identity/concepts/acronyms.js';
import { WordTable } from './word-table.js';
import { FILLER, FUNCTION, NOUN, type Word } from './word.js';

/** A word at its place in a text, with the kind that it has there: "US" and "ITS" are nouns. */
export interface Token extends Word {
  start: number;
  end: number;
  /** Punctuation parts it from the word before, so no phrase spans the two. */
  isAfterStop: boolean;
  isAfterHyphen: boolean;
  /** It has a capital after its first letter, in a text that is not all in capitals. */
  isAcronym: boolean;
  /** It is an acronym with a small "s". */
  isPlural: boolean;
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

/** A token's letters, without case or accents, and without the "s" of "UAVs". */
export const foldedOf = (text: string, { start, end, isPlural }: Token): string =>
  wordsOf(text.slice(start, isPlural ? end - 1 : end)).join('');

/** Splits texts into words. Each distinct word is studied once. */
export class Tokenizer {
  private readonly words = new WordTable();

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
    // Two hashes of the word as written, but for its case.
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
    const token = {
      kind: 0,
      english: 0,
      first: 0,
      second: 0,
      firstShift: 0,
      secondShift: 0,
      start,
      end,
      isAfterStop,
      isAfterHyphen,
      isAcronym,
      isPlural,
    };
    while (!this.words.read(hash, check, token))
      this.words.study(hash, check, text.slice(start, isPlural ? end - 1 : end));
    if (start > 0 && text.charCodeAt(start - 1) === BACKSLASH) token.kind = FUNCTION;
    else if (isAcronym && token.kind < FILLER) token.kind = NOUN;
    return token;
  }
}
