import { recordOf } from '../common/record-of.js';
import { rankerOfScores, type Ranks } from './ranker.js';
import type { IntervalScales } from './ranking-scorer.js';
import { CORE_MEASURES, type CoreMeasure, type Score } from './score.js';

export const COVERAGE = 0.9;

/** The scales of intervals from one year on, as measured on that year's papers and earlier ones. */
export interface Calibration {
  year: number;
  scales: IntervalScales;
  /** How many papers each scale rests on, of which those of earlier calibrations count less. */
  weights: Record<CoreMeasure, number>;
}

/** The scales that real corpora usually come to. They stand until a corpus is large enough to measure its own. */
export const UNCALIBRATED: Calibration = {
  year: -Infinity,
  scales: { CONTENT: 0.38, CONTEXT: 0.41, CAREER: 0.22, TEAM: 0.24, EXPEDITION: 1.25 },
  weights: recordOf(CORE_MEASURES, () => 400),
};

/** What an earlier calibration still counts for at the next. */
const CARRIED_WEIGHT = 0.5;
const FEWEST_PAIRS = 30;
const SEARCH = { least: 0.02, most: 50, steps: 10 };

/** NaN for a model without intervals, whose calibrations are null. */
export const scalesIn = (calibrations: Calibration[] | null, year: number): IntervalScales =>
  calibrations
    ? (calibrations.findLast((calibration) => calibration.year <= year) ?? UNCALIBRATED).scales
    : recordOf(CORE_MEASURES, () => NaN);

type Interval = Pick<Ranks, 'ADJUSTED' | 'adjustedLow' | 'adjustedHigh'>;

/** Whether two independent ranks of a paper differ by no more than their intervals allow. */
export const areCompatible = (a: Interval, b: Interval): boolean =>
  Math.abs(a.ADJUSTED - b.ADJUSTED) <=
  Math.hypot(a.adjustedHigh - a.adjustedLow, b.adjustedHigh - b.adjustedLow) / 2;

/** The factor on the margins at which two models' scores of the same papers are compatible as often as promised. */
function measureScale(sides: Score[][]): { scale: number; weight: number } {
  const [rankA, rankB] = sides.map(rankerOfScores);
  // A score without a margin is 0 by definition. It is always covered, and says nothing of the scale.
  const pairs = sides[0]
    .map((a, at) => [a, sides[1][at]])
    .filter(([a, b]) => (a.margin || b.margin) && !Number.isNaN(rankA(a).ADJUSTED + rankB(b).ADJUSTED));
  if (pairs.length < FEWEST_PAIRS) return { scale: 1, weight: 0 };
  let { least, most } = SEARCH;
  // A pair that is covered at `least`, or not at `most`, stays so at every scale between.
  let undecided = pairs;
  let surelyCovered = 0;
  for (let step = 0; step < SEARCH.steps; step++) {
    const scale = Math.sqrt(least * most);
    const widened = ({ score, size, adjusted, margin = 0 }: Score): Score => ({
      score,
      size,
      unscoredReason: null,
      adjusted,
      margin: scale * margin,
    });
    const areCovered = undecided.map(([a, b]) => areCompatible(rankA(widened(a)), rankB(widened(b))));
    const covered = surelyCovered + areCovered.filter(Boolean).length;
    const isEnough = covered >= COVERAGE * pairs.length;
    undecided = undecided.filter((_, at) => areCovered[at] === isEnough);
    if (isEnough) most = scale;
    else [least, surelyCovered] = [scale, covered];
  }
  return { scale: Math.sqrt(least * most), weight: pairs.length };
}

/** Moves the scales toward those that two models show, which learned from different papers and scored the same ones. */
export function recalibrated(
  before: Calibration,
  sides: Record<CoreMeasure, Score>[][],
): Pick<Calibration, 'scales' | 'weights'> {
  const scales = { ...before.scales };
  const weights = { ...before.weights };
  for (const measure of CORE_MEASURES) {
    const { scale, weight } = measureScale(sides.map((side) => side.map((scores) => scores[measure])));
    if (weight === 0) continue;
    weights[measure] = CARRIED_WEIGHT * weights[measure] + weight;
    scales[measure] *= (scale / scales[measure]) ** (weight / weights[measure]);
  }
  return { scales, weights };
}
