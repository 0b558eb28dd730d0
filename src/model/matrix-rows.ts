/** The chosen rows of a matrix that is stored row by row. */
export function gatherRows(matrix: Float32Array, rows: Int32Array, width: number): Float32Array {
  const part = new Float32Array(rows.length * width);
  rows.forEach((row, index) => part.set(matrix.subarray(row * width, (row + 1) * width), index * width));
  return part;
}

/** Puts back what `gatherRows` took. */
export function scatterRows(part: Float32Array, rows: Int32Array, matrix: Float32Array): void {
  const width = part.length / rows.length;
  rows.forEach((row, index) => matrix.set(part.subarray(index * width, (index + 1) * width), row * width));
}
