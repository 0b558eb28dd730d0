import { rankText } from '../../words.js';

export type Rank = Record<'adjustedPercentile' | 'adjustedLow' | 'adjustedHigh', number | null>;

export const rangeText = ({ adjustedLow, adjustedHigh }: Rank): string =>
  adjustedLow === null ? '' : [...new Set([adjustedLow, adjustedHigh].map(rankText))].join('–');

/** A percentile and its interval, on a line from 0 to 100. The figures stand beside it, so it is not read out. */
export function RangeBar({ adjustedPercentile, adjustedLow, adjustedHigh }: Rank) {
  if (adjustedPercentile === null) return null;
  return (
    <svg class="range-bar" aria-hidden>
      <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
      <line class="middle" x1="50%" x2="50%" y1="0" y2="100%" />
      {adjustedLow !== null && (
        <line class="range" x1={`${adjustedLow}%`} x2={`${adjustedHigh}%`} y1="50%" y2="50%" />
      )}
      <circle cx={`${adjustedPercentile}%`} cy="50%" r="4" />
    </svg>
  );
}
