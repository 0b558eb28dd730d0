import type { Progress } from '../common/progress.js';
import { seededRandom } from '../common/random.js';
import { recordOf } from '../common/record-of.js';
import { yearRanges, type Dataset } from '../corpus/dataset.js';
import type { Hypergraph, HypergraphModel } from '../model/embeddings.js';
import { fitHypergraph, type Both } from '../model/fit.js';
import type { Fitter } from '../model/fitter.js';
import { halvesOf } from '../model/halves.js';
import { periodsOf, type Period } from '../model/periods.js';
import { WINDOW } from '../model/recent-papers.js';
import type { FitSettings } from '../model/settings.js';
import { recalibrated, UNCALIBRATED, type Calibration } from './calibration.js';
import { hypergraphOf, HYPERGRAPHS, type HypergraphName } from './hypergraphs.js';
import { RankingScorer } from './ranking-scorer.js';
import { CORE_MEASURES } from './score.js';
import { workOf } from './scorer.js';

/** Intervals are calibrated again once the corpus has grown by this factor, so all calibrations cost a few fits. */
const GROWTH = 2;
/** A smaller year measures the scales worse than the usual ones guess them. Those are of `em`, and suit `paper` less. */
const FEWEST_PAPERS = { em: 400, paper: 50 };
const MOST_PAPERS = 3000;

function calibrationYears(dataset: Dataset, { method }: FitSettings): Period[] {
  const chosen: Period[] = [];
  for (const period of yearRanges(dataset)) {
    const isDue = period.start >= GROWTH * (chosen.at(-1)?.start ?? FEWEST_PAPERS[method]);
    if (isDue && period.end - period.start >= FEWEST_PAPERS[method]) chosen.push(period);
  }
  return chosen;
}

/** About the papers that the model of a year is fitted on. */
function windowBefore(hypergraph: Hypergraph, { start: end }: Period): { start: number; end: number } {
  const { offsets } = hypergraph.edges;
  const periods = periodsOf(hypergraph)
    .filter(({ start }) => start < end)
    .slice(-WINDOW.mostYears);
  const first =
    periods.findLast(({ start }) => offsets[end] - offsets[start] >= WINDOW.enoughNodes) ?? periods.at(0);
  return { start: first?.start ?? end, end };
}

/** Two models for a year, from random halves of the papers before it, and from different seeds. */
async function fitHalves(
  dataset: Dataset,
  name: HypergraphName,
  period: Period,
  settings: FitSettings,
  fitter: Fitter,
) {
  const hypergraph = hypergraphOf(dataset, name);
  const random = seededRandom(settings.seed, 'halves', period.year);
  const models: HypergraphModel[] = [];
  for (const half of halvesOf(hypergraph, windowBefore(hypergraph, period), random)) {
    const seed = Math.floor(random() * 2 ** 31);
    const { model } = await fitHypergraph(half, name, { ...settings, seed }, { fitter, onlyLastYear: true });
    models.push({ ...model, years: model.years.slice(-1).map((last) => ({ ...last, year: period.year })) });
  }
  return models;
}

/**
 * Measures how wide this corpus's intervals must be. Two models learn from different halves of the papers before a
 * year, and rank that year's papers. No later paper plays a part, so `kept`, those of unchanged years, still hold.
 */
export async function calibrate(
  dataset: Dataset,
  settings: FitSettings,
  fitters: Both<Fitter>,
  progress: Progress,
  kept: Calibration[] = [],
): Promise<Calibration[]> {
  const calibrations = [...kept];
  const periods = calibrationYears(dataset, settings).slice(kept.length);
  for (const [index, period] of periods.entries()) {
    progress('Calibrating intervals', index, periods.length);
    const { year, start, end } = period;
    const [content, context] = await Promise.all(
      HYPERGRAPHS.map((name) => fitHalves(dataset, name, period, settings, fitters[name])),
    );
    const length = Math.min(MOST_PAPERS, end - start);
    const works = Array.from({ length }, (_, at) =>
      workOf(dataset, start + Math.floor((at * (end - start)) / length)),
    );
    const sides = [0, 1].map((side) => {
      const models = { content: content[side], context: context[side] };
      const scorer = new RankingScorer(
        dataset,
        models,
        year,
        recordOf(CORE_MEASURES, () => 1),
      );
      return works.map((work) => scorer.score(work));
    });
    calibrations.push({ year, ...recalibrated(calibrations.at(-1) ?? UNCALIBRATED, sides) });
  }
  return calibrations;
}
