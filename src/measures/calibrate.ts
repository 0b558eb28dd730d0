import type { Progress } from '../common/progress.js';
import { seededRandom } from '../common/random.js';
import { recordOf } from '../common/record-of.js';
import { spreadEvenly } from '../common/spread-evenly.js';
import { listAt } from '../corpus/columns/lists.js';
import { yearRanges, type Dataset, type Period } from '../corpus/dataset.js';
import { WINDOW_NODES } from '../model/em/method.js';
import type { Hypergraph, HypergraphModel } from '../model/embeddings.js';
import { fitHypergraph, type Both } from '../model/fit.js';
import type { Fitter } from '../model/fitter.js';
import { periodsOf } from '../model/periods.js';
import { WINDOW } from '../model/recent-papers.js';
import type { FitSettings } from '../model/settings.js';
import { recalibrated, UNCALIBRATED, type Calibration } from './calibration.js';
import { halvesOf, type Half } from './halves.js';
import { hypergraphOf, HYPERGRAPHS, type HypergraphName } from './hypergraphs.js';
import { RankingScorer, type IntervalScales } from './ranking-scorer.js';
import { CORE_MEASURES } from './score.js';
import { workOf } from './scorer.js';

/**
 * Intervals are calibrated again once the corpus has grown by this factor, so all calibrations cost a few fits. A year
 * that fills the sample of `MOST_PAPERS` measures the scales well, and its fits cost most.
 */
const GROWTH = { small: 1.5, large: 2.5 };
/** A smaller year measures the scales worse than the usual ones guess them. Those are of `em`, and suit `paper` less. */
const FEWEST_PAPERS = { em: 400, paper: 50 };
const MOST_PAPERS = 2000;
/** The halves read their texts again, which must not take as long as the import did. */
const MOST_TEXTS_A_YEAR = 10_000;

/**
 * How much of the error of two real samples the halves show, as four corpora measured it. They share the corpus's
 * merges of journal names, which hides some. Their fits of found concepts lack the mean with the year before, which adds some.
 */
function shownShares(dataset: Dataset, period: Period, { method }: FitSettings): IntervalScales {
  const content = hypergraphOf(dataset, 'content');
  const { start, end } = windowBefore(content, period);
  const uses = content.edges.offsets[end] - content.edges.offsets[start];
  const isAveraged = method === 'em' && content.hasFoundNodes && uses < WINDOW_NODES.large;
  return { ...recordOf(CORE_MEASURES, () => 1), CONTENT: isAveraged ? 1.05 : 1, CONTEXT: 0.93 };
}

function calibrationYears(dataset: Dataset, { method }: FitSettings): Period[] {
  const chosen: Period[] = [];
  for (const period of yearRanges(dataset)) {
    const last = chosen.at(-1);
    const growth = last && last.end - last.start >= MOST_PAPERS ? GROWTH.large : GROWTH.small;
    const isDue = period.start >= growth * (last?.start ?? FEWEST_PAPERS[method]);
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

/** A model for a year, from a half's papers before it. */
async function fitHalf(
  half: Half,
  name: HypergraphName,
  period: Period,
  settings: FitSettings,
  fitter: Fitter,
): Promise<HypergraphModel> {
  const papers = half.ownPapers(windowBefore(half.hypergraph, period));
  const { model } = await fitHypergraph(papers, name, settings, { fitter, onlyLastYear: true });
  return { ...model, years: model.years.slice(-1).map((last) => ({ ...last, year: period.year })) };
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
  const periods = calibrationYears(dataset, settings).slice(kept.length);
  if (periods.length === 0) return kept;
  const samples = periods.map((period) => spreadEvenly(period, MOST_PAPERS));
  const scored = new Set(samples.flat());
  const dealing = {
    seed: settings.seed,
    end: periods[periods.length - 1].end,
    isScored: (paper: number) => scored.has(paper),
    mostTextsAYear: MOST_TEXTS_A_YEAR,
  };

  let fitted = 0;
  async function fitHalves(name: HypergraphName) {
    const sides = [];
    for (const [side, half] of (await halvesOf(dataset, name, dealing)).entries()) {
      const models = [];
      for (const period of periods) {
        progress('Calibrating intervals', fitted++, 2 * HYPERGRAPHS.length * periods.length);
        const seed = Math.floor(seededRandom(settings.seed, 'half', side, period.year)() * 2 ** 31);
        models.push(await fitHalf(half, name, period, { ...settings, seed }, fitters[name]));
      }
      sides.push({ sets: half.hypergraph.edges, models });
    }
    return sides;
  }
  const [content, context] = await Promise.all(HYPERGRAPHS.map(fitHalves));

  const calibrations = [...kept];
  for (const [index, { year }] of periods.entries()) {
    const sides = [0, 1].map((side) => {
      const models = { content: content[side].models[index], context: context[side].models[index] };
      const scorer = new RankingScorer(dataset, models, year, shownShares(dataset, periods[index], settings));
      return samples[index].map((paper) =>
        scorer.score({ ...workOf(dataset, paper), concepts: listAt(content[side].sets, paper) }),
      );
    });
    calibrations.push({ year, ...recalibrated(calibrations.at(-1) ?? UNCALIBRATED, sides) });
  }
  return calibrations;
}
