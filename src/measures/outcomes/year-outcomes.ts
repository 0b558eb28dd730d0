import { LRUCache } from 'lru-cache';
import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { derived } from '../../common/derived.js';
import { orNull } from '../../common/or-null.js';
import { yearRange, type Dataset } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import { embeddingsOf } from '../../model/embeddings.js';
import { percentileIn } from '../../statistics/ranks.js';
import type { PaperRange } from '../paper-range.js';
import { citersAmong, citersOfPapers } from './citers.js';
import { disruptionNullReason, disruptionScore } from './disruption-counter.js';
import { disruptionCounterOf } from './disruption.js';
import {
  OUTCOME_NULL_REASONS,
  type CitationOutcome,
  type OutcomeNullReason,
  type OutcomeSource,
  type PaperOutcome,
} from './outcome.js';
import { reachOf } from './reach.js';
import { windowOf } from './windows.js';

/** Callers choose the window, so what is kept for them needs a bound. At 17 bytes a paper, this is 400 MB. */
const MOST_PAPERS_KEPT = 24_000_000;
const MOST_COLUMNS_KEPT = 1000;

type SetOutcome = (paper: number, outcome: number | OutcomeNullReason) => void;

export interface YearOutcomes {
  /** NaN where there is none. */
  values: Float64Array;
  /** Where the value is NaN, an index into `OUTCOME_NULL_REASONS`. */
  reasons: Uint8Array;
  /** Among the papers that have a value. NaN without one, or if those are too few. */
  percentiles: Float64Array;
  /** The paper at position 0. */
  start: number;
  /** How many of the year's papers have a value. */
  cohortSize: number;
}

function setDisruptions(dataset: Dataset, year: number, window: PaperRange, set: SetOutcome) {
  const { start, end } = yearRange(dataset, year);
  const [citers, references] = [citersOfPapers(dataset), dataset.citedWorks];
  const counter = disruptionCounterOf(dataset, year, window);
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
  if (outcome === 'DISRUPTION') return setDisruptions(dataset, year, window, set);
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

const keptYears = derived<OutcomeSource, LRUCache<string, YearOutcomes>>(
  () =>
    new LRUCache({
      max: MOST_COLUMNS_KEPT,
      maxSize: MOST_PAPERS_KEPT,
      sizeCalculation: ({ values }) => values.length + 1,
    }),
);

/** An outcome of the papers of one year, within `years` after it. */
export function outcomesOfYear(
  source: OutcomeSource,
  outcome: CitationOutcome,
  years: number,
  year: number,
): YearOutcomes {
  const key = `${outcome} ${years} ${year}`;
  const kept = keptYears(source).get(key);
  if (kept) return kept;
  const computed = computeYear(source, outcome, years, year);
  keptYears(source).set(key, computed);
  return computed;
}

/** One paper's outcome within `years` after its own, with its rank in its year. */
export function outcomeOfPaper(
  source: OutcomeSource,
  outcome: CitationOutcome,
  years: number,
  paper: number,
): PaperOutcome {
  const { values, percentiles, reasons, start, cohortSize } = outcomesOfYear(
    source,
    outcome,
    years,
    source.dataset.years[paper],
  );
  const value = orNull(values[paper - start]);
  return {
    value,
    percentile: orNull(percentiles[paper - start]),
    cohortSize: value === null ? null : cohortSize,
    nullReason: value === null ? OUTCOME_NULL_REASONS[reasons[paper - start]] : null,
  };
}
