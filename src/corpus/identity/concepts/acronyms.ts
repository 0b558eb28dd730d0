import { foldName, splitWords } from '../../records/names.js';

/** An acronym and the words that it stands for, both folded. */
export interface Definition {
  acronym: string;
  longForm: string[];
}

/** Words that an acronym may pass over. */
export const CONNECTIVES = new Set('a an and as at by de for in of on the to with'.split(' '));
const DIGIT_OF_WORD = new Map([
  ['to', '2'],
  ['two', '2'],
  ['three', '3'],
  ['for', '4'],
  ['fourth', '4'],
  ['fifth', '5'],
  ['sixth', '6'],
  ['everything', 'x'],
]);
const LONGEST_ACRONYM = 8;
export const LONGEST_LONG_FORM = 8;

/** Whether each word gives its initial, and perhaps more of its letters. `spare` words may give nothing. */
function spells(letters: string, words: string[], at: number, spare: number): boolean {
  if (at === words.length) return letters === '';
  const word = words[at];
  if (letters !== '' && DIGIT_OF_WORD.get(word) === letters[0]) {
    if (spells(letters.slice(1), words, at + 1, spare)) return true;
  }
  for (let used = 1, from = word[0] === letters[0] ? 1 : 0; from > 0; used++) {
    if (spells(letters.slice(used), words, at + 1, spare)) return true;
    from = used < letters.length ? word.indexOf(letters[used], from) + 1 : 0;
  }
  if (at === 0 || at === words.length - 1) return false;
  if (CONNECTIVES.has(word)) return spells(letters, words, at + 1, spare);
  return spare > 0 && spells(letters, words, at + 1, spare - 1);
}

/** After Schwartz and Hearst (2003), but stricter: nearly every word must give its initial. */
export function isAcronymOf(acronym: string, words: string[]): boolean {
  if (acronym.length < 2 || acronym.length > LONGEST_ACRONYM || words.length > LONGEST_LONG_FORM)
    return false;
  if (words.join('').length < 2 * acronym.length + 2 || words.includes(acronym)) return false;
  if (CONNECTIVES.has(words[0])) return false;
  return spells(acronym, words, 0, acronym.length > 3 ? 1 : 0);
}

export const initialsOf = (words: string[]) => words.map((word) => word[0]).join('');

export const areInitialsOf = (letters: string, words: string[]): boolean =>
  letters === initialsOf(words) || letters === initialsOf(words.filter((word) => !CONNECTIVES.has(word)));

/** The last of `words` that an acronym stands for: those that it is the initials of, or else the fewest. */
export function longFormBefore(acronym: string, words: string[]): string[] | null {
  let fewest = null;
  for (let count = 1; count <= Math.min(words.length, LONGEST_LONG_FORM); count++) {
    if (words[words.length - count][0] !== acronym[0] && !DIGIT_OF_WORD.has(words[words.length - count]))
      continue;
    const last = words.slice(-count);
    if (!isAcronymOf(acronym, last)) continue;
    if (count >= acronym.length) return last;
    fewest ??= last;
  }
  return fewest;
}

/** Folded. */
export const wordsOf = (text: string): string[] => splitWords(foldName(text)).filter(Boolean);

/** "neural networks (NNs)" and "neural network (NNs)" both define "nn". */
function definitionOf(letters: string, words: string[]): Definition | null {
  const isPlural = letters.length > 2 && letters.endsWith('s');
  for (const acronym of isPlural ? [letters.slice(0, -1), letters] : [letters]) {
    const longForm = longFormBefore(acronym, words);
    if (!longForm) continue;
    // The "s" of "geographic information system (GIS)" is an initial.
    const endsInInitial = isPlural && longForm[longForm.length - 1][0] === 's' && !letters.endsWith('ss');
    const whole = endsInInitial && longFormBefore(letters, words);
    return whole ? { acronym: letters, longForm: whole } : { acronym, longForm };
  }
  return null;
}

/**
 * A keyword's words without the acronym that it may add to them, as in "long form (LF)", "LF (long form)" and
 * "long form LF". Case plays no part, since some sources write every keyword in capitals.
 */
export function splitKeyword(keyword: string): { words: string[]; definition: Definition | null } {
  const open = keyword.indexOf('(');
  const close = keyword.indexOf(')', open);
  if (open > 0 && close > 0) {
    const [before, inside, after] = [
      keyword.slice(0, open),
      keyword.slice(open + 1, close),
      keyword.slice(close + 1),
    ].map(wordsOf);
    const defined = definitionOf(inside.join(''), before);
    if (defined) return { words: [...before, ...after], definition: defined };
    const explained = definitionOf(before.join(''), inside);
    if (explained) return { words: [...inside, ...after], definition: explained };
  }
  const words = wordsOf(keyword.replace(/^the +(?=\w)/i, ''));
  // Without brackets, only the bare initials of three or more words are sure.
  if (words.length < 4) return { words, definition: null };
  const [last, rest] = [words[words.length - 1], words.slice(0, -1)];
  const isSure = last.length > 2 && areInitialsOf(last, rest);
  return isSure
    ? { words: rest, definition: { acronym: last, longForm: rest } }
    : { words, definition: null };
}

const BRACKETED = /\(([A-Za-z\d][A-Za-z\d-]{1,9})\)/g;
const CHARACTERS_BEFORE = 100;

/** Each "long form (LF)" of a text. */
export function definitionsIn(text: string): Definition[] {
  const definitions: Definition[] = [];
  for (const { 1: written, index } of text.matchAll(BRACKETED)) {
    const letters = written.toLowerCase().replaceAll('-', '');
    if (!/[A-Z\d].*[A-Z]|^[A-Z]\d/.test(written)) continue;
    const clauses = text.slice(Math.max(0, index - CHARACTERS_BEFORE), index).split(/[.;:()]/);
    const definition = definitionOf(letters, wordsOf(clauses[clauses.length - 1]));
    if (definition) definitions.push(definition);
  }
  return definitions;
}
