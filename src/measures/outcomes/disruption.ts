import { derived } from '../../common/derived.js';
import type { Dataset } from '../../corpus/dataset.js';
import { DisruptionCounter, type DisruptionCounts } from './disruption-counter.js';
import { windowOf } from './windows.js';

/** Papers are mostly asked for year by year, so the last window's counter is worth keeping. */
const lastCounter = derived<Dataset, { key?: string; counter?: DisruptionCounter }>(() => ({}));

/** Null where the window is incomplete or holds no citation links. */
export function disruptionCountsOf(dataset: Dataset, paper: number, years: number): DisruptionCounts | null {
  const window = windowOf(dataset, 'DISRUPTION', dataset.years[paper], years);
  if (typeof window === 'string') return null;
  const last = lastCounter(dataset);
  const key = `${window.start} ${window.end}`;
  if (!last.counter || last.key !== key) {
    last.counter = new DisruptionCounter(dataset, window);
    last.key = key;
  }
  return last.counter.count(paper);
}
