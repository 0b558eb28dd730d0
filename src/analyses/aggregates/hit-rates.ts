import { UserError } from '../../common/errors.js';
import { seededRandom } from '../../common/random.js';
import type { Measure } from '../../measures/measure.js';
import { Bins } from '../../statistics/bins.js';
import { figures } from '../../statistics/figures.js';
import {
  bootstrapBand,
  fitRates,
  predict,
  termName,
  termsAt,
  type Trials,
  type Powers,
} from '../../statistics/fits.js';
import { distinctMeasures, inRange } from '../arguments.js';
import type { CorpusView } from '../model/view.js';
import { judgedSelection, type Question } from './requirements.js';
import { byYear } from './sample.js';
import { rankColumnsOf, tallyBins, total, type Tally } from './tally.js';

const CUBIC: Powers[] = [[0], [1], [2], [3]];
const CUBIC_SURFACE = [0, 1, 2, 3].flatMap((degree) =>
  Array.from({ length: degree + 1 }, (_, ofY) => [degree - ofY, ofY]),
);
const ALL_PRODUCTS = [0, 1].flatMap((z) => [0, 1].flatMap((y) => [0, 1].map((x) => [x, y, z])));

/** By the number of axes. */
const GRIDS: Partial<Record<number, { terms: Powers[]; usualBins: number; mostBins: number }>> = {
  2: { terms: CUBIC_SURFACE, usualBins: 30, mostBins: 100 },
  3: { terms: ALL_PRODUCTS, usualBins: 20, mostBins: 20 },
};

const asRate = (value: number) => Math.min(1, Math.max(0, value));

const trialsOf = (tallies: Tally[]): Trials[] =>
  tallies.flatMap(({ paperCount, hitCount }, row) =>
    paperCount > 0 ? { row, successes: hitCount, trials: paperCount } : [],
  );

/** Fits hits to the centres of `cells`, each of which is a bin on every axis. */
function fitCells(terms: Powers[], bins: Bins, cells: number[][], tallies: Tally[]) {
  const centreOf = (cell: number[]) => cell.map((bin) => (bin + 0.5) / bins.count);
  const design = cells.map((cell) => termsAt(terms, centreOf(cell)));
  const trials = trialsOf(tallies);
  const coefficients = fitRates(design, trials);
  const spans = cells[0].map((_, axis) => {
    const held = [...new Set(trials.map(({ row }) => cells[row][axis]))];
    return { first: Math.min(...held), last: Math.max(...held) };
  });
  // A polynomial says nothing beyond its data.
  const isWithinData = (cell: number[]) =>
    cell.every((bin, axis) => bin >= spans[axis].first && bin <= spans[axis].last);
  return {
    design,
    fit: coefficients?.map((coefficient, term) => ({ term: termName(terms[term]), coefficient })) ?? null,
    fitted: cells.map((cell, row) =>
      coefficients && isWithinData(cell) ? asRate(predict(coefficients, design[row])) : NaN,
    ),
  };
}

export function hitCurve(
  view: CorpusView,
  measure: Measure,
  question: Question & { bins: number; seed: number },
) {
  const bins = new Bins(inRange('bins', question.bins, 2, 100));
  const columns = rankColumnsOf(view, measure, question);
  const { papers, sample } = judgedSelection(view, [measure], question);
  const years = byYear(view, papers).map(({ year, papers: ofYear }) => ({
    year,
    tallies: tallyBins(columns, ofYear, { bins, axes: [columns.percentiles] }),
  }));
  const pooled = bins.map((bin) => total(years.map(({ tallies }) => tallies[bin])));

  const cells = bins.map((bin) => [bin]);
  const { design, fit, fitted } = fitCells(CUBIC, bins, cells, pooled);
  const points = years.flatMap(({ tallies }) => trialsOf(tallies));
  const band = bootstrapBand(design, points, seededRandom(question.seed, 'hit curve'));

  const rowsOf = (tallies: Tally[], year: number | null) => {
    const baseRate = total(tallies).hitRate;
    return tallies.map((tally, bin) => ({
      year,
      isRecent: year === null ? null : sample.recentYears.includes(year),
      ...bins.edgesOf(bin),
      ...tally.hits(baseRate),
      ...figures({
        meanPercentile: tally.meanPercentile,
        meanSize: tally.meanSize,
        fittedHitRate: fitted[bin],
        fittedLow: Number.isNaN(fitted[bin]) ? NaN : asRate(band[bin].low),
        fittedHigh: Number.isNaN(fitted[bin]) ? NaN : asRate(band[bin].high),
      }),
    }));
  };
  return {
    rows: rowsOf(pooled, null),
    yearRows: years.flatMap(({ year, tallies }) => rowsOf(tallies, year)).filter((row) => row.paperCount > 0),
    fit,
    sample,
    ranking: question.ranking,
  };
}

export function hitGrid(
  view: CorpusView,
  measures: Measure[],
  question: Question & { bins?: number | null },
) {
  const grid = GRIDS[distinctMeasures(measures).length];
  if (!grid) throw new UserError('A grid takes two or three `measures`. For one, ask `hitCurve`.');
  const { terms, usualBins, mostBins } = grid;
  const bins = new Bins(inRange('bins', question.bins ?? usualBins, 2, mostBins));
  const columns = measures.map((measure) => rankColumnsOf(view, measure, question));
  const { papers, sample } = judgedSelection(view, measures, question);
  const cells = measures.reduce<number[][]>(
    (heads) => heads.flatMap((head) => bins.map((bin) => [...head, bin])),
    [[]],
  );
  const axes = columns.map(({ percentiles }) => percentiles);
  const [xs, ys, zs] = columns.map((ofMeasure) => tallyBins(ofMeasure, papers, { bins, axes }));

  const { fit, fitted } = fitCells(terms, bins, cells, xs);
  const baseRate = total(xs).hitRate;
  const rows = cells.map((cell, row) => {
    const [x, y, z] = cell.map((bin) => bins.edgesOf(bin));
    return {
      xFrom: x.from,
      xTo: x.to,
      yFrom: y.from,
      yTo: y.to,
      zFrom: z?.from,
      zTo: z?.to,
      ...figures({
        xMeanSize: xs[row].meanSize,
        yMeanSize: ys[row].meanSize,
        zMeanSize: zs?.[row].meanSize ?? NaN,
        fittedHitRate: fitted[row],
      }),
      ...xs[row].hits(baseRate),
    };
  });
  return { rows, fit, sample, ranking: question.ranking };
}
