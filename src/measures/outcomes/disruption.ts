import { derived } from '../../common/derived.js';
import { NONE } from '../../corpus/columns/lists.js';
import { yearRange, type Dataset } from '../../corpus/dataset.js';
import type { PaperRange } from '../paper-range.js';
import { DisruptionCounter, type DisruptionCounts } from './disruption-counter.js';
import { windowOf } from './windows.js';

/** Counts each paper of one year at most once, since its score and its counts are mostly wanted together. */
class YearCounter extends DisruptionCounter {
  private readonly start: number;
  private readonly counted: Int32Array;

  constructor(dataset: Dataset, year: number, window: PaperRange) {
    super(dataset, window);
    const { start, end } = yearRange(dataset, year);
    this.start = start;
    this.counted = new Int32Array(3 * (end - start)).fill(NONE);
  }

  override count(paper: number, famous?: number): DisruptionCounts {
    const { counted } = this;
    const at = 3 * (paper - this.start);
    if (counted[at] !== NONE)
      return {
        onlyPaperCount: counted[at],
        bothCount: counted[at + 1],
        onlyReferencesCount: counted[at + 2],
      };
    const counts = super.count(paper, famous);
    counted[at] = counts.onlyPaperCount;
    counted[at + 1] = counts.bothCount;
    counted[at + 2] = counts.onlyReferencesCount;
    return counts;
  }
}

/** Papers are mostly asked for year by year, so the last year's counter is worth keeping. */
const lastCounter = derived<Dataset, { key?: string; counter?: YearCounter }>(() => ({}));

/** The counter for the papers of `year`, and of no other. */
export function disruptionCounterOf(dataset: Dataset, year: number, window: PaperRange): DisruptionCounter {
  const last = lastCounter(dataset);
  const key = `${year} ${window.end}`;
  if (!last.counter || last.key !== key) {
    last.counter = new YearCounter(dataset, year, window);
    last.key = key;
  }
  return last.counter;
}

/** Null where the window is incomplete or holds no citation links. */
export function disruptionCountsOf(dataset: Dataset, paper: number, years: number): DisruptionCounts | null {
  const year = dataset.years[paper];
  const window = windowOf(dataset, 'DISRUPTION', year, years);
  return typeof window === 'string' ? null : disruptionCounterOf(dataset, year, window).count(paper);
}
