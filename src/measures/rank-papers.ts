import { setImmediate } from 'node:timers/promises';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import { paperCount, yearRanges, type Dataset } from '../corpus/dataset.js';
import { scalesIn } from './calibration.js';
import type { Model } from './model.js';
import { RanksBuilder, type RankedScores } from './ranked-scores.js';
import { RankingScorer } from './ranking-scorer.js';
import {
  adjustedColumns,
  copyScores,
  CORE_MEASURES,
  setScore,
  unscoredColumns,
  type CoreMeasure,
} from './score.js';
import { workOf } from './scorer.js';

/** The papers of the first years, whose scores and ranks are those of an earlier model. */
export interface Unchanged {
  model: Model;
  paperCount: number;
}

function builderOf(measure: CoreMeasure, papers: number, hasIntervals: boolean): RanksBuilder {
  const columns = unscoredColumns(papers, 'NO_MODEL');
  if (measure === 'CAREER' || measure === 'EXPEDITION') columns.adjusted = adjustedColumns(papers);
  return new RanksBuilder(columns, hasIntervals);
}

/** The five measures of every paper, with their ranks, a year at a time and by the same code that scores one. */
export async function rankPapers(
  dataset: Dataset,
  { hypergraphs, calibrations }: Pick<Model, 'hypergraphs' | 'calibrations'>,
  progress: Progress,
  unchanged?: Unchanged,
): Promise<Record<CoreMeasure, RankedScores>> {
  const papers = paperCount(dataset);
  const first = unchanged?.paperCount ?? 0;
  const periods = yearRanges(dataset).filter(({ start }) => start >= first);
  const builders = recordOf(CORE_MEASURES, (measure) => builderOf(measure, papers, calibrations !== null));
  for (const measure of CORE_MEASURES) {
    const previous = unchanged?.model.measures[measure];
    if (!previous) continue;
    copyScores(previous, builders[measure].columns, first);
    builders[measure].keep(previous, periods.at(0) ?? { year: Infinity, start: first });
    await setImmediate();
  }
  for (const period of periods) {
    const { year, start, end } = period;
    progress('Scoring and ranking', start - first, papers - first);
    await setImmediate();
    const scorer = new RankingScorer(dataset, hypergraphs, year, scalesIn(calibrations, year));
    const margins = recordOf(CORE_MEASURES, () => new Float32Array(end - start));
    for (let paper = start; paper < end; paper++) {
      const scores = scorer.score(workOf(dataset, paper));
      for (const measure of CORE_MEASURES) {
        setScore(builders[measure].columns, paper, scores[measure]);
        margins[measure][paper - start] = scores[measure].margin ?? NaN;
      }
    }
    for (const measure of CORE_MEASURES) builders[measure].rank(period, margins[measure]);
  }
  return recordOf(CORE_MEASURES, (measure) => builders[measure].finish());
}
