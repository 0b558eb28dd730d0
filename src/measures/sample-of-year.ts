import { yearRange, type Dataset } from '../corpus/dataset.js';

/** Evenly spread papers of a year. */
export function sampleOfYear(dataset: Dataset, year: number, most: number): number[] {
  const { start, end } = yearRange(dataset, year);
  const length = Math.min(most, end - start);
  return Array.from({ length }, (_, at) => start + Math.floor((at * (end - start)) / length));
}
