import { formatCount } from '../../common/format.js';
import type { Exclusion, Sample } from './sample.js';

const REASONS: Record<Exclusion['reason'], string> = {
  UNSCORED: 'without a score',
  UNRANKED: 'with too few comparable papers to be ranked',
  UNKNOWN_CITATIONS: 'without a citation count',
  UNRANKED_CITATIONS: 'with too few comparable citation counts',
  NO_OUTCOME: 'without a rank by the outcome',
  TOO_RECENT: 'too recent to have gathered citations',
  NO_VENUE: 'without a venue',
  NO_GROUP: 'in no group',
  TOO_FEW_NODES: 'with too few concepts or cited contexts',
  NO_CONTRAST: 'of a year or type in which all papers are hits, or none',
  NOT_SAMPLED: 'outside an even sample',
};

/** The papers that a result leaves out, in a sentence. Empty if there are none. */
export function exclusionsText({ exclusions }: Sample): string {
  const counts = new Map<string, number>();
  for (const { reason, paperCount } of exclusions)
    counts.set(REASONS[reason], (counts.get(REASONS[reason]) ?? 0) + paperCount);
  const parts = [...counts].map(([reason, count]) => `${formatCount(count)} ${reason}`);
  return parts.length > 0 ? `Left out: ${parts.join('; ')}.` : '';
}
