import { setImmediate } from 'node:timers/promises';
import { awaitedLater } from '../common/awaited-later.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import { paperCount, yearRanges, type Dataset, type Period } from '../corpus/dataset.js';
import { scalesIn } from './calibration.js';
import { HYPERGRAPHS } from './hypergraphs.js';
import type { Model } from './model.js';
import { RanksBuilder, type RankedScores } from './ranked-scores.js';
import { emptyColumns, type ScoredPapers } from './score-papers.js';
import { copyScores, CORE_MEASURES, type CoreMeasure } from './score.js';
import { withScorers, type Scorers } from './with-scorers.js';

/** The papers of the first years, whose scores and ranks are those of an earlier model. */
export interface Unchanged {
  model: Model;
  paperCount: number;
}

type Fitted = Pick<Model, 'hypergraphs' | 'calibrations'>;

/** A year's scores, in one part for each scorer. */
function scoreYear({ count, score }: Scorers, fitted: Fitted, { year, start, end }: Period) {
  const hypergraphs = recordOf(HYPERGRAPHS, (name) => {
    const model = fitted.hypergraphs[name];
    return { ...model, years: model.years.filter((embeddings) => embeddings.year === year) };
  });
  const scales = scalesIn(fitted.calibrations, year);
  const startOf = (part: number) => start + Math.floor(((end - start) * part) / count);
  return Promise.all(
    Array.from({ length: count }, (_, part) =>
      score({ hypergraphs, scales, year, start: startOf(part), end: startOf(part + 1) }),
    ),
  );
}

function rankYear(builder: RanksBuilder, period: Period, parts: ScoredPapers[CoreMeasure][]): void {
  const margins = new Float32Array(period.end - period.start);
  let start = period.start;
  for (const part of parts) {
    const end = start + part.margins.length;
    copyScores(part, builder.columns, { start, end });
    margins.set(part.margins, start - period.start);
    start = end;
  }
  builder.rank(period, margins);
}

/** The five measures of every paper, with their ranks. One year is ranked while the next is scored. */
export async function rankPapers(
  dataset: Dataset,
  fitted: Fitted,
  progress: Progress,
  unchanged?: Unchanged,
): Promise<Record<CoreMeasure, RankedScores>> {
  const papers = paperCount(dataset);
  const first = unchanged?.paperCount ?? 0;
  const periods = yearRanges(dataset).filter(({ start }) => start >= first);
  progress('Scoring and ranking', 0, papers - first);
  return withScorers(dataset, papers - first, async (scorers) => {
    const begin = (period?: Period) =>
      awaitedLater(period ? scoreYear(scorers, fitted, period) : Promise.resolve([]));
    let next = begin(periods.at(0));
    const builders = recordOf(CORE_MEASURES, (measure) => {
      const builder = new RanksBuilder(emptyColumns(measure, papers), fitted.calibrations !== null);
      const previous = unchanged?.model.measures[measure];
      if (!previous) return builder;
      copyScores(previous, builder.columns, { start: 0, end: first });
      builder.keep(previous, periods.at(0) ?? { year: Infinity, start: first });
      return builder;
    });
    for (const [at, period] of periods.entries()) {
      const parts = await next;
      next = begin(periods.at(at + 1));
      // Timers and signals get their turn between years.
      await setImmediate();
      for (const measure of CORE_MEASURES)
        rankYear(
          builders[measure],
          period,
          parts.map((part) => part[measure]),
        );
      progress('Scoring and ranking', period.end - first, papers - first);
    }
    return recordOf(CORE_MEASURES, (measure) => builders[measure].finish());
  });
}
