import { LRUCache } from 'lru-cache';
import { derived } from '../../common/derived.js';
import { paperCount, yearRange, yearRanges, type Dataset } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import { embeddingsOf } from '../../model/embeddings.js';
import { percentileIn, SMALLEST_COHORT } from '../../statistics/ranks.js';
import { citersAmong, citersOfPapers, type PaperRange } from './citers.js';
import { DisruptionCounter, disruptionNullReason, disruptionScore } from './disruption-counter.js';
import {
  OUTCOME_NULL_REASONS,
  type CitationOutcome,
  type OutcomeColumns,
  type OutcomeNullReason,
  type OutcomeSource,
} from './outcome.js';
import { reachOf } from './reach.js';
import { checkWindow, windowOf } from './windows.js';

/** Callers choose the window, so what is kept for them needs a bound. At 17 bytes a paper, this is 400 MB. */
const MOST_PAPERS_KEPT = 24_000_000;
const MOST_COLUMNS_KEPT = 1000;

type SetOutcome = (paper: number, outcome: number | OutcomeNullReason) => void;

export interface YearOutcomes extends OutcomeColumns {
  /** The paper at position 0. */
  start: number;
  /** How many of the year's papers have a value. */
  cohortSize: number;
}

function setDisruptions(dataset: Dataset, { start, end }: PaperRange, window: PaperRange, set: SetOutcome) {
  const [citers, references] = [citersOfPapers(dataset), dataset.citedWorks];
  const counter = new DisruptionCounter(dataset, window);
  const scorable = [];
  const famous = new Int32Array(end - start);
  for (let paper = start; paper < end; paper++) {
    const reason = disruptionNullReason(
      listLength(references, paper),
      citersAmong(citers, paper, window).length,
    );
    if (reason) set(paper, reason);
    else {
      famous[paper - start] = counter.mostCitedReference(paper);
      scorable.push(paper);
    }
  }
  for (const paper of scorable.sort((a, b) => famous[a - start] - famous[b - start]))
    set(paper, disruptionScore(counter.count(paper, famous[paper - start])));
}

function setOutcomes(
  source: OutcomeSource,
  outcome: CitationOutcome,
  year: number,
  years: number,
  set: SetOutcome,
) {
  const { dataset, model } = source;
  const { start, end } = yearRange(dataset, year);
  const setEach = (valueOf: (paper: number) => number | OutcomeNullReason) => {
    for (let paper = start; paper < end; paper++) set(paper, valueOf(paper));
  };
  const window = windowOf(dataset, outcome, year, years);
  if (typeof window === 'string') return setEach(() => window);
  if (outcome === 'DISRUPTION') return setDisruptions(dataset, { start, end }, window, set);
  const citers = citersOfPapers(dataset);
  if (outcome === 'CITATIONS_WITHIN') return setEach((paper) => citersAmong(citers, paper, window).length);
  const embeddings = model && embeddingsOf(model.hypergraphs.context, year);
  setEach((paper) => reachOf(embeddings, dataset.venues, paper, citersAmong(citers, paper, window)));
}

function computeYear(
  source: OutcomeSource,
  outcome: CitationOutcome,
  years: number,
  year: number,
): YearOutcomes {
  const { start, end } = yearRange(source.dataset, year);
  const values = new Float64Array(end - start).fill(NaN);
  const reasons = new Uint8Array(end - start);
  setOutcomes(source, outcome, year, years, (paper, value) => {
    if (typeof value === 'number') values[paper - start] = value;
    else reasons[paper - start] = OUTCOME_NULL_REASONS.indexOf(value);
  });
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const percentiles = values.map((value) =>
    Number.isNaN(value) || sorted.length < SMALLEST_COHORT ? NaN : percentileIn(sorted, value),
  );
  return { values, reasons, percentiles, start, cohortSize: sorted.length };
}

const cacheOf = derived<OutcomeSource, LRUCache<string, OutcomeColumns>>(
  () =>
    new LRUCache({
      max: MOST_COLUMNS_KEPT,
      maxSize: MOST_PAPERS_KEPT,
      sizeCalculation: ({ values }) => values.length + 1,
    }),
);

function cached<Columns extends OutcomeColumns>(source: OutcomeSource, key: string, compute: () => Columns) {
  const kept = cacheOf(source).get(key) as Columns | undefined;
  if (kept) return kept;
  const columns = compute();
  cacheOf(source).set(key, columns);
  return columns;
}

/** An outcome of the papers of one year, within `years` after it. */
export const outcomesOfYear = (
  source: OutcomeSource,
  outcome: CitationOutcome,
  years: number,
  year: number,
) => cached(source, `${outcome} ${years} ${year}`, () => computeYear(source, outcome, years, year));

/** An outcome of every paper, within `years` after its own. */
export const outcomeColumns = (
  source: OutcomeSource,
  outcome: CitationOutcome,
  years: number,
): OutcomeColumns =>
  cached(source, `${outcome} ${years}`, () => {
    checkWindow(outcome, years);
    const count = paperCount(source.dataset);
    const all = {
      values: new Float64Array(count),
      reasons: new Uint8Array(count),
      percentiles: new Float64Array(count),
    };
    for (const { year, start } of yearRanges(source.dataset)) {
      const ofYear = computeYear(source, outcome, years, year);
      for (const column of ['values', 'reasons', 'percentiles'] as const)
        all[column].set(ofYear[column], start);
    }
    return all;
  });

/** Why the paper at a position has no value; null if it has one. */
export const outcomeNullReason = (
  { values, reasons }: OutcomeColumns,
  at: number,
): OutcomeNullReason | null => (Number.isNaN(values[at]) ? OUTCOME_NULL_REASONS[reasons[at]] : null);
