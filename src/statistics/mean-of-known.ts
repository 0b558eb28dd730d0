/** The mean of a column at some positions, leaving out missing values. Null if all are missing. */
export function meanOfKnown(column: ArrayLike<number>, positions: Int32Array): number | null {
  let sum = 0;
  let count = 0;
  for (const at of positions) {
    if (Number.isNaN(column[at])) continue;
    sum += column[at];
    count++;
  }
  return count === 0 ? null : sum / count;
}
