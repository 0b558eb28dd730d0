import type { Progress } from '../../../common/progress.js';
import { paperCount, yearRanges, type Dataset } from '../../../corpus/dataset.js';
import type { PaperRange } from '../../paper-range.js';

export interface Year extends PaperRange {
  year: number;
}

/** Each year that has papers, in order, telling how far the measure has come. */
export function* eachYear(dataset: Dataset, measure: string, progress: Progress): Generator<Year> {
  for (const range of yearRanges(dataset)) {
    progress(`Computing ${measure}`, range.start, paperCount(dataset));
    yield range;
  }
}
