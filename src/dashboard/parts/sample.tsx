import { counted, formatCount } from '../../common/format.js';
import { reasonText } from '../words.js';

export const SAMPLE_FIELDS = 'paperCount excludedCount exclusions { reason unscoredReason paperCount }';

export const SAMPLE = `sample { ${SAMPLE_FIELDS} }`;

export interface Sample {
  paperCount: number;
  excludedCount: number;
  exclusions: { reason: string; unscoredReason: string | null; paperCount: number }[];
}

/** Which papers a figure stands on, and why the others are left out. */
export function SampleNote({ sample }: { sample: Sample }) {
  const counts = new Map<string, number>();
  for (const { reason, unscoredReason, paperCount } of sample.exclusions) {
    const text = reasonText(unscoredReason ?? reason);
    counts.set(text, (counts.get(text) ?? 0) + paperCount);
  }
  const reasons = [...counts].map(([text, count]) => `${text} (${formatCount(count)})`).join(', ');
  return (
    <span class="sample">
      {counted(sample.paperCount, 'paper')}.
      {sample.excludedCount > 0 && ` ${formatCount(sample.excludedCount)} left out: ${reasons}.`}
    </span>
  );
}
