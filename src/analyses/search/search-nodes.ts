import { distance } from 'fastest-levenshtein';
import { papersOfNodes, papersOfVenues, type Dataset, type Facet } from '../../corpus/dataset.js';
import { authorsFitting } from '../../corpus/identity/people/authors-fitting.js';
import { LITTLE_WORDS } from '../../corpus/identity/titles/title.js';
import { listLength } from '../../corpus/columns/lists.js';
import { foldName } from '../../corpus/records/names.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { Leaders } from '../../statistics/leaders.js';
import { LONGEST_TEXT, wordsOf } from './find-texts.js';
import { fittingTitles } from './fitting-titles.js';
import { findNamed } from './node-index.js';
import { nodesSpelt } from './nodes-spelt.js';

/** Above any count of papers. */
const BETTER_MATCH = 2 ** 32;
/** A match on another name than the shown one, such as the title of one volume of a series, counts this much. */
const SIDE_NAME = 0.01;
/** A record this many times as large as an exact match comes before it, since that is likely its fragment. */
const MUCH_LARGER = 20;

type Weight = (node: number) => number;

const sortedWords = (folded: string) => folded.split(' ').sort().join(' ');

/** Exact matches, in any order of words, and then the heaviest. A node of weight 0 is never found. */
function byWords(
  facet: Facet,
  words: string[],
  count: number,
  weightOf: Weight,
): { exact: number[]; others: number[] } {
  const [exact, others] = [new Leaders(count), new Leaders(count)];
  const isShown = (node: number) => {
    const own = `${foldName(stringAt(facet.names, node))} ${stringAt(facet.ids, node)}`;
    return words.every((word) => own.includes(word));
  };
  findNamed(facet, words, 'NONE', (node, isExact) => {
    const weight = weightOf(node);
    if (weight === 0) return;
    if (isExact) exact.offer(node, weight);
    else if (weight > others.floor) others.offer(node, isShown(node) ? weight : weight * SIDE_NAME);
  });
  return { exact: exact.items(), others: others.items() };
}

/** What a misspelt or shortened name may mean: the fewest edits away first, and then the most used. */
export function nearestNodes(facet: Facet, text: string, count: number): number[] {
  const words = text.length > LONGEST_TEXT ? [] : wordsOf(text);
  if (words.length === 0) return [];
  const [holders, leaders] = [papersOfNodes(facet), new Leaders(count)];
  const asked = sortedWords(foldName(text));
  const telling = words.filter((word) => !LITTLE_WORDS.has(word));
  findNamed(facet, telling.length > 0 ? telling : words, 'MISSPELT', (node, _, nameOf) => {
    // Beyond a few edits it is a longer name that holds the words, and use decides.
    const edits = Math.min(5, distance(asked, sortedWords(nameOf())));
    leaders.offer(node, listLength(holders, node) - edits * BETTER_MATCH);
  });
  const fitting =
    'identifiedBy' in facet
      ? authorsFitting(facet, text).flat()
      : fittingTitles(facet, text).map(({ node }) => node);
  return [...new Set([...leaders.items(), ...fitting])].slice(0, count);
}

function search(dataset: Dataset, facet: Facet, text: string, count: number, weightOf: Weight): number[] {
  const words = wordsOf(text);
  const heaviest = (nodes: number[]) => nodes.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a));
  const { exact, others } = byWords(facet, words, count, weightOf);
  const known = words.length > 0 ? heaviest(nodesSpelt(dataset, facet, text)) : [];
  let found: number[];
  if (facet === dataset.authors) {
    const [inFull, byInitials] = authorsFitting(facet, text).map(heaviest);
    found = [...heaviest([...known, ...inFull, ...exact]), ...byInitials, ...others];
  } else {
    const isTitle = facet === dataset.contexts || facet === dataset.institutions;
    const fitting = isTitle ? fittingTitles(facet, text).map(({ node }) => node) : [];
    const [best, rest] = [heaviest([...known, ...exact]), [...heaviest(fitting), ...others]];
    const outweighs =
      facet !== dataset.concepts &&
      best.length > 0 &&
      rest.length > 0 &&
      weightOf(rest[0]) >= MUCH_LARGER * weightOf(best[0]);
    found = [...rest.slice(0, Number(outweighs)), ...best, ...rest];
  }
  return [...new Set(found.length > 0 ? found : nearestNodes(facet, text, count).filter(weightOf))].slice(
    0,
    count,
  );
}

export function searchNodes(dataset: Dataset, facet: Facet, text: string, count: number): number[] {
  const holders = papersOfNodes(facet);
  const published = facet === dataset.contexts ? papersOfVenues(dataset) : null;
  const uses = (node: number) => listLength(holders, node) + (published ? listLength(published, node) : 0);
  // A keyword that is too general for any hyperedge has no papers, but can still be found.
  return search(dataset, facet, text, count, (node) => uses(node) || SIDE_NAME);
}

export function searchVenues(dataset: Dataset, text: string, count: number): number[] {
  const published = papersOfVenues(dataset);
  return search(dataset, dataset.contexts, text, count, (node) => listLength(published, node));
}
