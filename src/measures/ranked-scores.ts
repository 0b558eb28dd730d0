import { lowerBound } from '../common/lower-bound.js';
import { recordOf } from '../common/record-of.js';
import { yearRange, yearRanges, type Dataset, type Period } from '../corpus/dataset.js';
import { IntColumn } from '../corpus/columns/lists.js';
import { rankerAmong, type Ranking, type Ranks } from './ranker.js';
import { rankableScoreAt, type ScoreColumns } from './score.js';
import { exactPercentile } from '../statistics/ranks.js';

export type { Ranking, Ranks };

/** A row for each year and size that has scored papers, in order of both. */
interface CohortTable<Column = Int32Array> {
  years: Column;
  sizes: Column;
  /** How many papers of the year are scored. */
  cohortSizes: Column;
  /** How many scores the adjusted percentiles of that size were taken among. */
  adjustedCohortSizes: Column;
}

const COHORT_COLUMNS = ['years', 'sizes', 'cohortSizes', 'adjustedCohortSizes'] as const;
const RANKINGS = ['RAW', 'ADJUSTED', 'SIZE'] as const;

export interface RankedScores extends ScoreColumns {
  /** NaN where a paper is unscored, or its cohort is too small. In single precision: `StoredRanks` gives all digits. */
  percentiles: Record<Ranking, Float32Array>;
  cohorts: CohortTable;
  /** The ends of each adjusted percentile's 90% interval, NaN where it is. Only the five measures have them. */
  intervals?: { low: Float32Array; high: Float32Array };
}

/** Ranks a measure's scores a year at a time, in order. */
export class RanksBuilder {
  private readonly percentiles: RankedScores['percentiles'];
  private readonly intervals: RankedScores['intervals'];
  private readonly cohorts: CohortTable<IntColumn> = recordOf(COHORT_COLUMNS, () => new IntColumn());

  constructor(
    readonly columns: ScoreColumns,
    hasIntervals = false,
  ) {
    const unranked = () => new Float32Array(columns.scores.length).fill(NaN);
    this.percentiles = recordOf(RANKINGS, unranked);
    if (hasIntervals) this.intervals = { low: unranked(), high: unranked() };
  }

  /** Takes the ranks of the years before this one from an earlier run. */
  keep(previous: RankedScores, { year, start }: Pick<Period, 'year' | 'start'>): void {
    for (const ranking of RANKINGS)
      this.percentiles[ranking].set(previous.percentiles[ranking].subarray(0, start));
    if (this.intervals && previous.intervals) {
      this.intervals.low.set(previous.intervals.low.subarray(0, start));
      this.intervals.high.set(previous.intervals.high.subarray(0, start));
    }
    const rowCount = lowerBound(previous.cohorts.years, year);
    for (const name of COHORT_COLUMNS)
      this.cohorts[name] = new IntColumn(previous.cohorts[name].slice(0, rowCount));
  }

  /** `margins` are those of the year's scores. */
  rank(period: Period, margins?: Float32Array): void {
    const { columns, percentiles, intervals, cohorts } = this;
    const rank = rankerAmong(columns, period);
    const ranksOfSize = new Map<number, Ranks>();
    for (let paper = period.start; paper < period.end; paper++) {
      if (Number.isNaN(columns.scores[paper])) continue;
      const score = rankableScoreAt(columns, paper, margins?.[paper - period.start]);
      const ranks = rank(score);
      percentiles.RAW[paper] = ranks.RAW;
      percentiles.ADJUSTED[paper] = ranks.ADJUSTED;
      percentiles.SIZE[paper] = ranks.SIZE;
      if (intervals) {
        intervals.low[paper] = ranks.adjustedLow;
        intervals.high[paper] = ranks.adjustedHigh;
      }
      const { size } = score.adjusted ?? score;
      if (!ranksOfSize.has(size)) ranksOfSize.set(size, ranks);
    }
    for (const [size, ranks] of [...ranksOfSize].sort(([a], [b]) => a - b)) {
      cohorts.years.push(period.year);
      cohorts.sizes.push(size);
      cohorts.cohortSizes.push(ranks.cohortSize);
      cohorts.adjustedCohortSizes.push(ranks.adjustedCohortSize);
    }
  }

  finish(): RankedScores {
    const { columns, percentiles, intervals } = this;
    const cohorts = recordOf(COHORT_COLUMNS, (name) => this.cohorts[name].finish());
    return { ...columns, percentiles, cohorts, ...(intervals && { intervals }) };
  }
}

/** The first paper at which two sets of columns differ. */
function firstDifference(
  { scores, sizes }: ScoreColumns,
  { scores: others, sizes: otherSizes }: ScoreColumns,
) {
  let paper = 0;
  while (
    paper < scores.length &&
    Object.is(scores[paper], others[paper]) &&
    sizes[paper] === otherSizes[paper]
  )
    paper++;
  return paper;
}

/**
 * Ranks scores within their years. The ranks of `previous` are kept for the years whose scores are the same,
 * among the papers before `firstChangedPaper`, which must be the first of a year.
 */
export function rankScores(
  dataset: Pick<Dataset, 'years'>,
  columns: ScoreColumns,
  earlier?: { previous: RankedScores; firstChangedPaper: number },
): RankedScores {
  const builder = new RanksBuilder(columns);
  const same = earlier ? Math.min(earlier.firstChangedPaper, firstDifference(columns, earlier.previous)) : 0;
  const changed = yearRanges(dataset).filter(({ end }) => end > same);
  if (earlier) builder.keep(earlier.previous, changed.at(0) ?? { year: Infinity, start: same });
  for (const period of changed) builder.rank(period);
  return builder.finish();
}

/** A stored paper's ranks within its year. The rarer ones are read on demand, as each loads a whole column. */
export class StoredRanks implements Ranks {
  readonly RAW: number;
  readonly ADJUSTED: number;
  readonly cohortSize: number;
  readonly adjustedCohortSize: number;

  constructor(
    dataset: Dataset,
    private readonly ranked: RankedScores,
    private readonly paper: number,
  ) {
    const { cohorts, percentiles } = ranked;
    const { start, end } = yearRange(cohorts, dataset.years[paper]);
    const row = lowerBound(cohorts.sizes, (ranked.adjusted ?? ranked).sizes[paper], start, end);
    this.cohortSize = start < end ? cohorts.cohortSizes[start] : 0;
    this.adjustedCohortSize = Number.isNaN(percentiles.ADJUSTED[paper])
      ? 0
      : cohorts.adjustedCohortSizes[row];
    this.RAW = exactPercentile(percentiles.RAW[paper], this.cohortSize);
    this.ADJUSTED = exactPercentile(percentiles.ADJUSTED[paper], this.adjustedCohortSize);
  }

  get SIZE(): number {
    return exactPercentile(this.ranked.percentiles.SIZE[this.paper], this.cohortSize);
  }

  get adjustedLow(): number {
    return exactPercentile(this.ranked.intervals?.low[this.paper] ?? NaN, this.adjustedCohortSize);
  }

  get adjustedHigh(): number {
    return exactPercentile(this.ranked.intervals?.high[this.paper] ?? NaN, this.adjustedCohortSize);
  }
}
