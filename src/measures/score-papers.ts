import { recordOf } from '../common/record-of.js';
import type { Dataset, Period } from '../corpus/dataset.js';
import { RankingScorer, type IntervalScales } from './ranking-scorer.js';
import {
  adjustedColumns,
  CORE_MEASURES,
  setScore,
  unscoredColumns,
  type CoreMeasure,
  type ScoreColumns,
} from './score.js';
import { workOf, type HypergraphModels } from './scorer.js';

/** Some consecutive papers of one year, and what scores them. */
export interface ScoringTask extends Period {
  hypergraphs: HypergraphModels;
  scales: IntervalScales;
}

/** Each column starts at the task's first paper. */
export type ScoredPapers = Record<CoreMeasure, ScoreColumns & { margins: Float32Array }>;

export function emptyColumns(measure: CoreMeasure, paperCount: number): ScoreColumns {
  const columns = unscoredColumns(paperCount, 'NO_MODEL');
  if (measure === 'CAREER' || measure === 'EXPEDITION') columns.adjusted = adjustedColumns(paperCount);
  return columns;
}

/** The five measures of many papers, by the same code that scores one. */
export function scorePapers(dataset: Dataset, task: ScoringTask): ScoredPapers {
  const { hypergraphs, scales, year, start, end } = task;
  const scorer = new RankingScorer(dataset, hypergraphs, year, scales);
  const scored = recordOf(CORE_MEASURES, (measure) => ({
    ...emptyColumns(measure, end - start),
    margins: new Float32Array(end - start),
  }));
  for (let paper = start; paper < end; paper++) {
    const scores = scorer.score(workOf(dataset, paper));
    for (const measure of CORE_MEASURES) {
      setScore(scored[measure], paper - start, scores[measure]);
      scored[measure].margins[paper - start] = scores[measure].margin ?? NaN;
    }
  }
  return scored;
}
