import type { Progress } from '../../../common/progress.js';
import { paperCount, yearRanges, type Dataset, type Period } from '../../../corpus/dataset.js';

/** Each year that has papers, in order, telling how far the measure has come. */
export function* eachYear(dataset: Dataset, measure: string, progress: Progress): Generator<Period> {
  for (const range of yearRanges(dataset)) {
    progress(`Computing ${measure}`, range.start, paperCount(dataset));
    yield range;
  }
}
