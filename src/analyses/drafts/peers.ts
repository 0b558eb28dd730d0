// A draft is ranked among papers that were read as it was. Otherwise, having no keywords or no abstract would
// itself move its rank.
import { median } from 'simple-statistics';
import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { derived } from '../../common/derived.js';
import { papersOfNodes, yearRange, type Dataset } from '../../corpus/dataset.js';
import { lowerBound } from '../../common/lower-bound.js';
import { spreadEvenly } from '../../common/spread-evenly.js';
import { listAt, listLength, NONE } from '../../corpus/columns/lists.js';
import type { Phrases } from '../../corpus/phrases/phrases.js';
import { hasText, textAt } from '../../corpus/columns/texts.js';
import { readTextIn } from './read-concepts.js';

/** The parts of a paper that its concepts come from. `WHOLE` is all that it has, as the corpus stores it. */
export type ReadAs = 'WHOLE' | 'KEYWORDS' | 'TITLE' | 'KEYWORDS_AND_TITLE' | 'TITLE_AND_ABSTRACT';

/** Titles are read anew, and the rest was stored by the import. */
const MOST_PEERS = { stored: 5000, read: 1000 };

function readPeers(dataset: Dataset, phrases: Phrases, year: number, readAs: ReadAs): number[][] {
  const whole = (paper: number) => [...listAt(dataset.concepts.ofPaper, paper)];
  const keywords = (paper: number) => whole(paper).slice(0, phrases.keywordCounts[paper]);
  const ofTitle = (paper: number) =>
    readTextIn(dataset, { title: textAt(dataset.titles, paper), abstract: '' }, year)?.concepts.map(
      ({ phrase }) => (phrase === NONE ? NONE : phrases.nodeOfPhrase[phrase]),
    ) ?? [];
  const stored = spreadEvenly(yearRange(dataset, year), MOST_PEERS.stored);
  const toRead = spreadEvenly(yearRange(dataset, year), MOST_PEERS.read);
  const hasKeywords = (paper: number) => phrases.keywordCounts[paper] > 0;
  switch (readAs) {
    case 'WHOLE':
      return stored.map(whole);
    case 'KEYWORDS':
      return stored.filter(hasKeywords).map(keywords);
    case 'TITLE':
      return toRead.filter((paper) => hasText(dataset.titles, paper)).map(ofTitle);
    case 'KEYWORDS_AND_TITLE':
      return toRead.filter(hasKeywords).map((paper) => [...keywords(paper), ...ofTitle(paper)]);
    case 'TITLE_AND_ABSTRACT':
      return stored
        .filter((paper) => phrases.hasAbstract[paper] === 1)
        .map((paper) => [...listAt(phrases.conceptsOfText, paper)]);
  }
}

const MOST_REMEMBERED = 20;
const peersByName = derived<Dataset, Map<string, number[][]>>(() => new Map());

/** The concepts that a sample of the year's papers have when they are read in this way. */
export function peersOf(dataset: Dataset, year: number | null, readAs: ReadAs): number[][] {
  if (!dataset.phrases || year === null) return [];
  const remembered = peersByName(dataset);
  const peers = remembered.get(`${year} ${readAs}`) ?? readPeers(dataset, dataset.phrases, year, readAs);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  remembered.set(`${year} ${readAs}`, peers);
  return peers;
}

/** Whether the year has enough abstracts for a draft's to be compared with. */
export const hasAbstracts = (dataset: Dataset, year: number | null): boolean =>
  year === null || peersOf(dataset, year, 'TITLE_AND_ABSTRACT').length >= SMALLEST_COHORT;

const MOST_PAPERS_COMPARED = 5000;

function isHyperedgeOfYear(dataset: Dataset, concepts: number[], year: number): boolean {
  const { start, end } = yearRange(dataset, year);
  const { ofPaper } = dataset.concepts;
  const fewest = concepts
    .map((node) => listAt(papersOfNodes(dataset.concepts), node))
    .map((papers) => papers.subarray(lowerBound(papers, start), lowerBound(papers, end)))
    .reduce((least, papers) => (papers.length < least.length ? papers : least));
  const isSame = (paper: number) =>
    listLength(ofPaper, paper) === concepts.length &&
    listAt(ofPaper, paper).every((node) => concepts.includes(node));
  return fewest.subarray(0, MOST_PAPERS_COMPARED).some(isSame);
}

/** A bare list of concepts stands for keywords, unless it is a paper's whole hyperedge or is as long as one. */
function readingOfList(dataset: Dataset, concepts: number[], year: number): ReadAs {
  const gapTo = (readAs: ReadAs) => {
    const sizes = peersOf(dataset, year, readAs).map(({ length }) => length);
    return sizes.length === 0 ? Infinity : Math.abs(median(sizes) - concepts.length);
  };
  return gapTo('WHOLE') <= gapTo('KEYWORDS') || isHyperedgeOfYear(dataset, concepts, year)
    ? 'WHOLE'
    : 'KEYWORDS';
}

/** How the papers of `year` are read for a draft with these parts. Too few such papers give way to all, as stored. */
export function readingFor(
  dataset: Dataset,
  { keywords, title, abstract }: { keywords: number[]; title: string; abstract: string },
  year: number | null,
): ReadAs {
  if (!dataset.phrases || year === null) return 'WHOLE';
  let readAs: ReadAs = 'WHOLE';
  if (keywords.length === 0) readAs = abstract ? 'TITLE_AND_ABSTRACT' : title ? 'TITLE' : 'WHOLE';
  else if (!abstract) readAs = title ? 'KEYWORDS_AND_TITLE' : readingOfList(dataset, keywords, year);
  return peersOf(dataset, year, readAs).length >= SMALLEST_COHORT ? readAs : 'WHOLE';
}
