import { distance } from 'fastest-levenshtein';
import { derived } from '../common/derived.js';
import { UserError } from '../common/errors.js';
import { formatCount } from '../common/format.js';
import { papersOfNodes, papersOfVenues, type Dataset, type Facet } from '../corpus/dataset.js';
import { listLength, NONE } from '../corpus/lists.js';
import { foldContextName, foldName, parsePersonName } from '../corpus/names.js';
import { indexOfString, stringAt } from '../corpus/strings.js';
import { Leaders } from '../statistics/leaders.js';
import {
  indexOfFacet,
  indexOfTitles,
  isContextFacet,
  nodesSpelt,
  wordMatcher,
  type NameIndex,
} from './name-index.js';

const LONGEST_TEXT = 1000;
const MOST_WORDS_IN_A_PERSONS_NAME = 8;
const MOST_EDITS = 4;
const SUGGESTIONS = 5;
/** Above any count of papers or citations. */
const BETTER_MATCH = 2 ** 32;
const SIDE_NAME_WEIGHT = 0.01;

const foldFor = (facet: Facet, text: string) => (isContextFacet(facet) ? foldContextName : foldName)(text);

/** The folded forms that a name may be stored under: a person's with the family name first or last. */
function spellingsOf(facet: Facet, text: string): string[] {
  const words = foldFor(facet, text).split(' ');
  if (!('identifiedBy' in facet) || words.length > MOST_WORDS_IN_A_PERSONS_NAME) return [words.join(' ')];
  return words.map((_, cut) => [...words.slice(cut), ...words.slice(0, cut)].join(' '));
}

const sortedWords = (folded: string) => folded.split(' ').sort().join(' ');

/** Exact matches, in any order of words, and then the heaviest. An item of negative weight is never found. */
function search(
  index: NameIndex,
  folded: string,
  count: number,
  weightOf: (item: number) => number,
): number[] {
  if (folded.length > LONGEST_TEXT) {
    throw new UserError(`Search for at most ${formatCount(LONGEST_TEXT)} characters.`, 'LIMIT_EXCEEDED');
  }
  const { names, itemOfName, isSideName } = index;
  const matches = wordMatcher(names, [...new Set(folded.split(' '))].filter(Boolean));
  const words = sortedWords(folded);
  const exactLength = folded ? Buffer.byteLength(folded) : NONE;
  const leaders = new Leaders(count);
  for (let name = 0; name < itemOfName.length; name++) {
    const item = itemOfName[name];
    const weight = weightOf(item);
    const mayBeExact = names.offsets[name + 1] - names.offsets[name] === exactLength;
    if (weight < 0 || (weight <= leaders.floor && !mayBeExact) || !matches(name)) continue;
    if (mayBeExact && sortedWords(stringAt(names, name)) === words)
      leaders.offer(item, weight + BETTER_MATCH);
    else leaders.offer(item, isSideName?.(name) ? weight * SIDE_NAME_WEIGHT : weight);
  }
  return leaders.items();
}

export const searchPapers = ({ titles, citationCounts }: Dataset, text: string, count: number): number[] =>
  search(indexOfTitles(titles), foldName(text), count, (paper) => citationCounts[paper] - NONE);

export function searchNodes(dataset: Dataset, facet: Facet, text: string, count: number): number[] {
  const holders = papersOfNodes(facet);
  const published = facet === dataset.contexts ? papersOfVenues(dataset) : null;
  const uses = (node: number) => listLength(holders, node) + (published ? listLength(published, node) : 0);
  const found = search(indexOfFacet(facet), foldFor(facet, text), count, uses);
  if (found.length > 0 || facet !== dataset.authors) return found;
  // Many sources know an author by initials only.
  const { family, initials } = parsePersonName(text);
  return nodesSpelt(facet, `${family} ${initials}`).slice(0, count);
}

export function searchVenues(dataset: Dataset, text: string, count: number): number[] {
  const published = papersOfVenues(dataset);
  const size = (node: number) => listLength(published, node) || NONE;
  return search(indexOfFacet(dataset.contexts), foldContextName(text), count, size);
}

function byteSet(bytes: Buffer, from = 0, to = bytes.length): number {
  let set = 0;
  for (let at = from; at < to; at++) set |= 1 << (bytes[at] % 31);
  return set;
}

function memberCount(set: number): number {
  let count = 0;
  for (; set !== 0; set &= set - 1) count++;
  return count;
}

const byteSetsOf = derived(({ names: { bytes, offsets }, itemOfName }: NameIndex) =>
  itemOfName.map((_, name) => byteSet(bytes, offsets[name], offsets[name + 1])),
);

/** What a misspelt or shortened name may mean: the fewest edits away, then names that hold its words. */
export function nearestNodes(facet: Facet, text: string, count: number): number[] {
  const spellings = spellingsOf(facet, text);
  const [folded] = spellings;
  if (!folded || folded.length > LONGEST_TEXT) return [];
  const index = indexOfFacet(facet);
  const { names, itemOfName } = index;
  const holders = papersOfNodes(facet);
  const uses = (node: number) => listLength(holders, node);
  const mostEdits = Math.min(MOST_EDITS, Math.ceil(folded.length / 4));
  const wanted = Buffer.from(folded);
  const wantedSet = byteSet(wanted);
  const sets = byteSetsOf(index);
  const leaders = new Leaders(count);
  for (let name = 0; name < itemOfName.length; name++) {
    // An edit changes the length by one and the set of letters by one each way, which rules out most names unread.
    if (Math.abs(names.offsets[name + 1] - names.offsets[name] - wanted.length) > mostEdits) continue;
    if (memberCount(wantedSet & ~sets[name]) > mostEdits) continue;
    if (memberCount(sets[name] & ~wantedSet) > mostEdits) continue;
    const stored = stringAt(names, name);
    const edits = Math.min(...spellings.map((spelling) => distance(spelling, stored)));
    if (edits <= mostEdits) leaders.offer(itemOfName[name], uses(itemOfName[name]) - edits * BETTER_MATCH);
  }
  return [...new Set([...leaders.items(), ...search(index, folded, count, uses)])].slice(0, count);
}

/** The node with this id, or else all that have this name. */
function nodesCalled(dataset: Dataset, facet: Facet, idOrName: string): number[] {
  const exact = indexOfString(facet.ids, idOrName);
  if (exact !== NONE) return [exact];
  const isPerson = facet === dataset.authors;
  const keyed = indexOfString(facet.ids, isPerson ? parsePersonName(idOrName).key : foldFor(facet, idOrName));
  if (keyed !== NONE && !isPerson) return [keyed];
  const spelt = spellingsOf(facet, idOrName).flatMap((spelling) => nodesSpelt(facet, spelling));
  return [...new Set([keyed, ...spelt])].filter((node) => node !== NONE);
}

/** By id, or by name without case, accents and punctuation. `NONE` if no node has it, or several do. */
export function findNode(dataset: Dataset, facet: Facet, idOrName: string): number {
  const nodes = nodesCalled(dataset, facet, idOrName);
  return nodes.length === 1 ? nodes[0] : NONE;
}

/** Like `findNode`, but refuses with the likeliest candidates. `noun` is what the user was naming. */
export function requireNode(dataset: Dataset, facet: Facet, idOrName: string, noun: string): number {
  const nodes = nodesCalled(dataset, facet, idOrName);
  if (nodes.length === 1) return nodes[0];
  const quoted = (strings: Facet['names'], some: number[]) =>
    some.map((node) => `"${stringAt(strings, node)}"`).join(' or ');
  if (nodes.length > 1) {
    const ids = quoted(facet.ids, nodes.slice(0, SUGGESTIONS));
    throw new UserError(`${nodes.length} ${noun}s are called "${idOrName}". Give an id, such as ${ids}.`);
  }
  const near = nearestNodes(facet, idOrName, SUGGESTIONS);
  const advice = near.length > 0 ? `Did you mean ${quoted(facet.names, near)}?` : 'None has a similar name.';
  throw new UserError(`No ${noun} of this corpus is called "${idOrName}". ${advice}`, 'NOT_FOUND');
}
