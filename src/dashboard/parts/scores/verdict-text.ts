import { rankText, type Measure } from '../../words.js';
import { rangeText } from './range-bar.js';
import { whyUnranked, type Score, type Scores } from './scores.js';

const SUBJECTS: Record<Measure, string> = {
  CONTENT: 'its mix of keywords',
  CONTEXT: 'its mix of cited journals',
  CAREER: 'the range of each author’s earlier venues',
  TEAM: 'the range of its team’s earlier venues',
  EXPEDITION: 'its authors’ move to this venue',
};

/** Only the interval's ends make a claim sure, so without them none is. */
export function standingOf(percentile: number, low = NaN, high = NaN): string {
  if (low >= 75) return 'clearly surprising';
  if (high <= 25) return 'clearly conventional';
  if (low > 50) return 'more surprising than most';
  if (high < 50) return 'more conventional than most';
  if (percentile >= 70) return 'perhaps surprising';
  if (percentile <= 30) return 'perhaps conventional';
  return high - low > 50 ? 'hard to place' : 'about as surprising as most';
}

const standing = ({ adjustedPercentile, adjustedLow, adjustedHigh }: Score) =>
  standingOf(adjustedPercentile ?? NaN, adjustedLow ?? undefined, adjustedHigh ?? undefined);

function reason(measure: Measure, { explanation, adjustedPercentile }: Score): string {
  const pair = explanation?.mostDistantPair;
  if (!pair) return '';
  const [from, to] = [`“${pair.from.name}”`, `“${pair.to.name}”`];
  if (measure === 'EXPEDITION') return `, and the longest step is from ${from} to ${to}`;
  return (adjustedPercentile ?? 0) > 50
    ? `, joining things as far apart as ${from} and ${to}`
    : `, joining nothing further apart than ${from} and ${to}`;
}

/** How surprising a work is by one measure, how sure that is, and why. */
export function verdictText(scores: Scores, measure: Measure): string {
  const score = scores[measure];
  const { adjustedPercentile, adjustedLow } = score;
  if (adjustedPercentile === null) return `There is no rank for ${SUBJECTS[measure]}. ${whyUnranked(score)}`;
  const range = adjustedLow === null ? '' : ` (likely ${rangeText(score)}%)`;
  return `By ${SUBJECTS[measure]} it is ${standing(score)}: it ranks above ${rankText(adjustedPercentile)}% of comparable papers${range}${reason(measure, score)}.`;
}

/** Content and context often differ, so a verdict on one never stands alone. */
export const otherVerdictsText = (scores: Scores, measure: Measure): string =>
  (['CONTENT', 'CONTEXT'] as const)
    .filter((other) => other !== measure && scores[other].adjustedPercentile !== null)
    .map((other) => `By ${SUBJECTS[other]} it is ${standing(scores[other])}.`)
    .join(' ');
