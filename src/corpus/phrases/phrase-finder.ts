import { LONGEST_LONG_FORM, longFormBefore } from '../identity/concepts/acronyms.js';
import { NONE } from '../columns/lists.js';
import { isEnglish } from './is-english.js';
import { emptyKeys, phraseOfAcronym, phraseOfKey, type PhraseKeys } from './phrase-keys.js';
import { textPhrase, type Occurrence, type PaperText, type TextPhrase } from './text-phrase.js';
import { foldedOf, Tokenizer, type Token } from './tokenizer.js';
import { CONNECTIVE, FILLER, FUNCTION, GENERAL, MODIFIER } from './word.js';

const MOST_WORDS_KNOWN = 6;
const MOST_WORDS_NEW = 4;

export interface FoundPhrases {
  /** In order of first appearance. */
  phrases: TextPhrase[];
  /** By start and then end. They may overlap. */
  occurrences: Occurrence[];
}

/** A function word starts a phrase only as in "in-memory", and not in the middle of "state-of-the-art". */
const canStart = ({ kind, isAfterHyphen }: Token) => kind > CONNECTIVE || !isAfterHyphen;

/** A year or a figure in a text is not what a paper means by the keyword "2008" or "0". */
const isNumber = (text: string, { kind, start }: Token) => kind === FILLER && text[start] <= '9';

function markWellFormed(occurrence: Occurrence): void {
  occurrence.isWellFormed = true;
  if (occurrence.of.wellFormedCount++ === 0) occurrence.of.wellFormedStart = occurrence.start;
}

/** Finds the phrases of one text after another. */
export class PhraseFinder {
  private readonly tokenizer = new Tokenizer();
  private keys = emptyKeys(1);
  private phrases: TextPhrase[] = [];
  private occurrences: Occurrence[] = [];
  /** Open addressing: 0, or 1 more than an index into `phrases`. */
  private slots = new Int32Array(0);
  private mask = 0;
  /** By the acronyms that this text defines. */
  private readonly defined = new Map<string, TextPhrase>();
  /** Where the field that is being read starts. */
  private offset = 0;

  find(text: PaperText, keys: PhraseKeys): FoundPhrases {
    const [title, abstract] = [text.title, text.abstract].map((field) => this.tokenizer.tokensOf(field));
    const slotCount =
      2 ** Math.ceil(Math.log2((MOST_WORDS_KNOWN + 1) * (title.length + abstract.length) + 1));
    if (this.slots.length < slotCount) this.slots = new Int32Array(slotCount);
    this.slots.fill(0, 0, slotCount);
    this.mask = slotCount - 1;
    this.keys = keys;
    this.phrases = [];
    this.occurrences = [];
    this.defined.clear();
    this.read(text.title, title, 0);
    this.read(text.abstract, abstract, text.title.length);
    return { phrases: this.phrases, occurrences: this.occurrences };
  }

  private read(text: string, tokens: Token[], offset: number): void {
    this.offset = offset;
    // In another language, a lone word is too often a false friend, and no word list says where a phrase ends.
    const isUnderstood = isEnglish(tokens);
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      if (isUnderstood && token.isAcronym) {
        if (
          text.startsWith('(', token.start - 1) &&
          text.startsWith(')', token.end) &&
          this.define(text, tokens, at)
        )
          continue;
        const meant = this.defined.size > 0 && this.defined.get(foldedOf(text, token));
        if (meant) {
          this.note(meant, token, token, true);
          continue;
        }
      }
      if (canStart(token)) this.readFrom(text, tokens, at, isUnderstood);
    }
  }

  /** Notes each run of words from this one on that is a phrase, the shortest first. */
  private readFrom(text: string, tokens: Token[], from: number, isUnderstood: boolean): void {
    const { keys } = this;
    let first = 0;
    let second = 0;
    let isUnbroken = isUnderstood && !tokens[from].isAfterHyphen;
    let isSpecific = false;
    for (let at = from; at < tokens.length && at < from + MOST_WORDS_KNOWN; at++) {
      const word = tokens[at];
      const { kind, isAfterStop, isAfterHyphen, isAcronym } = word;
      if (at > from && isAfterStop) return;
      const isBeforeHyphen = at + 1 < tokens.length && tokens[at + 1].isAfterHyphen;
      const isLoose = kind <= CONNECTIVE && !isBeforeHyphen && !isAfterHyphen;
      if (isLoose && (kind === FUNCTION || at === from)) return;
      first = (Math.imul(first, word.firstShift) + word.first) | 0;
      second = (Math.imul(second, word.secondShift) + word.second) | 0;
      isUnbroken &&= kind >= GENERAL && at < from + MOST_WORDS_NEW;
      isSpecific ||= kind > GENERAL;
      if (isLoose) continue;
      if (at === from) {
        // "depth" is not what "in-depth" speaks of, but "blockchain" is what "blockchain-based" does.
        const isCut = isAfterHyphen || (isBeforeHyphen && tokens[at + 1].kind !== FILLER);
        if (!isUnderstood || kind <= CONNECTIVE || (isCut && !isAcronym) || isNumber(text, word)) continue;
      }
      const isWellFormed = isUnbroken && isSpecific && !isBeforeHyphen && kind !== MODIFIER;
      let phrase = isAcronym || (isAfterHyphen && at > from) ? phraseOfAcronym(keys, first, second) : NONE;
      if (phrase === NONE) phrase = phraseOfKey(keys, first, second);
      if (phrase === NONE && !isWellFormed) continue;
      const entry = this.entryOf(phrase, first, second, tokens, from, at);
      this.note(entry, tokens[from], tokens[at], isWellFormed);
    }
  }

  /** Takes the acronym at `at` for the words before it, if it is theirs. */
  private define(text: string, tokens: Token[], at: number): boolean {
    let clause = Math.max(0, at - 1);
    while (clause > 0 && clause > at - LONGEST_LONG_FORM && !tokens[clause].isAfterStop) clause--;
    const before = tokens.slice(clause, at).map((token) => foldedOf(text, token));
    const acronym = foldedOf(text, tokens[at]);
    const longForm = longFormBefore(acronym, before);
    if (!longForm) return false;
    const from = at - longForm.length;
    let first = 0;
    let second = 0;
    for (const word of tokens.slice(from, at)) {
      first = (Math.imul(first, word.firstShift) + word.first) | 0;
      second = (Math.imul(second, word.secondShift) + word.second) | 0;
    }
    const entry = this.entryOf(phraseOfKey(this.keys, first, second), first, second, tokens, from, at - 1);
    if (entry.wellFormedCount === 0) {
      // Its words may have been noted already, as a keyword that is not well formed.
      const start = this.offset + tokens[from].start;
      const noted = this.occurrences.findLast((it) => it.of === entry && it.start === start);
      if (noted) markWellFormed(noted);
      else this.note(entry, tokens[from], tokens[at - 1], true);
    }
    entry.isDefined = true;
    this.defined.set(acronym, entry);
    return true;
  }

  private entryOf(phrase: number, first: number, second: number, tokens: Token[], from: number, to: number) {
    const { slots, mask, phrases, offset } = this;
    let slot = (Math.imul(phrase === NONE ? first : phrase, 0x9e3779b1) >>> 10) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = phrases[slots[slot] - 1];
      if (entry.phrase === phrase && (phrase !== NONE || entry.first === first)) return entry;
    }
    const entry = textPhrase(
      phrase,
      first,
      second,
      to - from + 1,
      offset + tokens[from].start,
      offset + tokens[to].end,
    );
    slots[slot] = phrases.push(entry);
    return entry;
  }

  private note(of: TextPhrase, from: Token, to: Token, isWellFormed: boolean): void {
    const occurrence = { start: this.offset + from.start, end: this.offset + to.end, of, isWellFormed };
    of.count++;
    this.occurrences.push(occurrence);
    if (isWellFormed) markWellFormed(occurrence);
  }
}
