import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { wordsOf } from '../../corpus/identity/concepts/acronyms.js';
import { wordKey } from '../../corpus/identity/concepts/concept-key.js';
import { isGeneric, lexiconOf } from '../../corpus/phrases/lexicon.js';
import { counterBefore, noCounts } from '../../corpus/phrases/usage.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { highest } from '../../statistics/leaders.js';
import { earlierPapersOf } from './work-concepts.js';

const BASE_YEARS = 3;
const LEAST_PAPERS = 3;
const LEAST_GROWTH = 1.5;
/** "twin" is left out beside "digital twin" if that has this share of its papers. */
const MOSTLY = 0.5;

export interface EmergingConcept {
  node: number;
  paperCount: number;
  expectedPaperCount: number;
  evidence: number;
}

/**
 * How many papers before a year feature a concept. Hyperedges will not do where concepts are found in text, as a
 * phrase's papers leap in the year that it enters the vocabulary. So do the texts that feature an ill-formed one.
 */
function featuredBefore(dataset: Dataset, year: number): (node: number) => number {
  const { phrases } = dataset;
  if (!phrases) return (node) => earlierPapersOf(dataset, node, year).length;
  const { phraseOfNode, isWellFormed } = phrases;
  const count = counterBefore(phrases.usage, year);
  return (node) => {
    const { featured, keyword } = count(phraseOfNode[node], noCounts());
    return isWellFormed[phraseOfNode[node]] ? featured : keyword;
  };
}

/** Against one rate for two counts, of which the first has `scale` times the exposure of the second. */
function gStatistic(first: number, second: number, scale: number): number {
  const rate = (first + second) / (scale + 1);
  return 2 * (first * Math.log(first / (scale * rate)) + (second > 0 ? second * Math.log(second / rate) : 0));
}

function withoutFragments({ concepts }: Dataset, rising: EmergingConcept[]): EmergingConcept[] {
  const names = rising.map(
    ({ node }) => ` ${wordsOf(stringAt(concepts.names, node)).map(wordKey).join(' ')} `,
  );
  return rising.filter(
    ({ paperCount }, at) =>
      !rising.some(
        (whole, other) =>
          other !== at && whole.paperCount >= MOSTLY * paperCount && names[other].includes(names[at]),
      ),
  );
}

/** The concepts whose share of the year is furthest above their share of the years just before, by a G statistic. */
export function emergingConcepts(dataset: Dataset, year: number, count: number): EmergingConcept[] {
  const [beforeBase, beforeYear, beforeNext] = [year - BASE_YEARS, year, year + 1].map((from) =>
    featuredBefore(dataset, from),
  );
  const [now, base] = [0, 1].map(() => new Float64Array(nodeCount(dataset.concepts)));
  for (let node = 0; node < now.length; node++) {
    const upToYear = beforeNext(node);
    if (upToYear === 0) continue;
    now[node] = upToYear - beforeYear(node);
    base[node] = upToYear - now[node] - beforeBase(node);
  }
  const sum = (counts: Float64Array) => counts.reduce((total, value) => total + value, 0);
  if (sum(base) === 0) return [];
  // Shares are of all concepts' uses and not of papers, so that more keywords or abstracts in a year lift nothing.
  const scale = sum(now) / sum(base);
  const expectedOf = (node: number) => scale * base[node];
  const { phrases } = dataset;
  const evidence = now.map((papers, node) => {
    const expected = expectedOf(node);
    if (papers < Math.max(LEAST_PAPERS, LEAST_GROWTH * expected)) return NaN;
    if (phrases && isGeneric(lexiconOf(phrases, year + 1), phrases.phraseOfNode[node])) return NaN;
    return gStatistic(papers, base[node], scale);
  });
  const rising = highest(evidence, 2 * count + 100).map((node) => ({
    node,
    paperCount: now[node],
    expectedPaperCount: expectedOf(node),
    evidence: evidence[node],
  }));
  return withoutFragments(dataset, rising).slice(0, count);
}
