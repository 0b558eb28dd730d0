import { storedIndex } from '../../common/derived.js';
import { papersOfNodes, type Dataset } from '../../corpus/dataset.js';
import { CONNECTIVES, initialsOf } from '../../corpus/identity/concepts/acronyms.js';
import { identityOf } from '../../corpus/identity/find-nodes.js';
import { lookUp, LookupBuilder } from '../../corpus/identity/lookup.js';
import { listAt, listLength, NONE } from '../../corpus/columns/lists.js';
import { foldContextName } from '../../corpus/records/names.js';
import { stringAt, stringCount } from '../../corpus/columns/strings.js';

type Contexts = Dataset['contexts'];

/** Rarer contexts play no part in a score, and are too many to guess among. */
const LEAST_CITING_PAPERS = 5;

/** Web of Science cuts a cited source's name at 20 characters, of which the last may be a space. */
const CUT_LENGTHS = [19, 20];
/** So many words tell a journal without the rest: "Proceedings of the National Academy of Sciences". */
const TELLING_WORDS = 4;
const LEAST_WORDS_OF_A_CUT_NAME = 3;
const MOST_WORDS = 8;

/** An "A" names a series. */
const wordsOfName = (folded: string) =>
  folded.split(' ').filter((word) => word === 'a' || !(CONNECTIVES.has(word) || word === 'part'));

/** From initials to the spellings that have them, those of the most cited contexts first. */
export const spellingsByInitials = storedIndex('spellingsByInitials', (contexts: Contexts) => {
  const { texts, targets } = identityOf(contexts).spellings;
  const citing = papersOfNodes(contexts);
  const lookup = new LookupBuilder();
  for (let spelling = 0; spelling < stringCount(texts); spelling++) {
    const papers = listLength(targets, spelling) > 0 ? listLength(citing, listAt(targets, spelling)[0]) : 0;
    if (papers < LEAST_CITING_PAPERS) continue;
    const words = wordsOfName(stringAt(texts, spelling));
    if (words.length > 1) lookup.add(initialsOf(words), spelling, papers);
    if (words.length === TELLING_WORDS + 1) lookup.add(initialsOf(words.slice(0, -1)), spelling, papers);
  }
  return lookup.finish();
});

/** "sci" for "science", or "natl" for "national". */
function shortens(short: string, word: string): boolean {
  if (word.startsWith(short)) return true;
  if (short.length + 2 > word.length || short.at(-1) !== word.at(-1) || /[aeiou]/.test(short.slice(2)))
    return false;
  let from = 0;
  return [...short].every((letter) => (from = word.indexOf(letter, from) + 1) > 0);
}

function areAlike(typed: string[], stored: string[]): boolean {
  // Initials alone fit nearly anything.
  const letters = typed.reduce((sum, word, at) => sum + Math.min(word.length, stored[at].length), 0);
  return (
    letters > 2 * typed.length &&
    typed.every((word, at) => shortens(word, stored[at]) || shortens(stored[at], word))
  );
}

/** The context of this name, where the corpus may know it by another abbreviation. `NONE` if there is none. */
export function findJournal(contexts: Contexts, name: string): number {
  const { spellings } = identityOf(contexts);
  const folded = foldContextName(name);
  const exact = lookUp(spellings, folded).at(0) ?? lookUp(spellings, `the ${folded}`).at(0);
  if (exact !== undefined) return exact;
  const typed = wordsOfName(folded);
  if (typed.length > MOST_WORDS) return NONE;
  for (let count = typed.length; count >= Math.min(typed.length, LEAST_WORDS_OF_A_CUT_NAME); count--) {
    const words = typed.slice(0, count);
    const spelling = lookUp(spellingsByInitials(contexts), initialsOf(words)).find((at) => {
      const stored = stringAt(spellings.texts, at);
      return (
        (count === typed.length || CUT_LENGTHS.includes(stored.length)) &&
        areAlike(words, wordsOfName(stored))
      );
    });
    if (spelling !== undefined) return listAt(spellings.targets, spelling)[0];
  }
  return NONE;
}
