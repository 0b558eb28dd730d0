/** At most `most` of the numbers from `start` up to `end`, at even steps. */
export function spreadEvenly({ start, end }: { start: number; end: number }, most: number): number[] {
  const length = Math.min(most, end - start);
  return Array.from({ length }, (_, at) => start + Math.floor((at * (end - start)) / length));
}
