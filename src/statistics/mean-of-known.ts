/** The mean of a column at some positions, leaving out missing values. Null if all are missing. */
export function meanOfKnown(column: ArrayLike<number>, positions: Int32Array): number | null {
  const known = positions.filter((at) => !Number.isNaN(column[at]));
  return known.length === 0 ? null : known.reduce((sum, at) => sum + column[at], 0) / known.length;
}
