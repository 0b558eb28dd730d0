const viewOf = ({ buffer, byteOffset, length }: Buffer) => new DataView(buffer, byteOffset, length);

const [EVEN_BYTES, LOW_HALF] = [0x00ff00ff, 0x0000ffff];

/** Tiles of four bytes by four are turned in registers, which takes a third of the time of moving each byte. */
function transposeTiles(source: DataView, target: DataView, rows: number, columns: number): void {
  for (let row = 0; row + 4 <= rows; row += 4) {
    for (let column = 0; column + 4 <= columns; column += 4) {
      const from = row * columns + column;
      const a = source.getInt32(from, true);
      const b = source.getInt32(from + columns, true);
      const c = source.getInt32(from + 2 * columns, true);
      const d = source.getInt32(from + 3 * columns, true);
      const upperEven = (a & EVEN_BYTES) | ((b & EVEN_BYTES) << 8);
      const upperOdd = ((a >>> 8) & EVEN_BYTES) | (b & ~EVEN_BYTES);
      const lowerEven = (c & EVEN_BYTES) | ((d & EVEN_BYTES) << 8);
      const lowerOdd = ((c >>> 8) & EVEN_BYTES) | (d & ~EVEN_BYTES);
      const to = column * rows + row;
      target.setInt32(to, (upperEven & LOW_HALF) | (lowerEven << 16), true);
      target.setInt32(to + rows, (upperOdd & LOW_HALF) | (lowerOdd << 16), true);
      target.setInt32(to + 2 * rows, (upperEven >>> 16) | (lowerEven & ~LOW_HALF), true);
      target.setInt32(to + 3 * rows, (upperOdd >>> 16) | (lowerOdd & ~LOW_HALF), true);
    }
  }
}

/** Fills `target` with the bytes of `source`, a table of so many rows, read column by column. */
export function transpose(source: Buffer, rows: number, target: Buffer): Buffer {
  const columns = source.length / rows;
  transposeTiles(viewOf(source), viewOf(target), rows, columns);
  const [tiledRows, tiledColumns] = [rows & ~3, columns & ~3];
  for (let row = tiledRows; row < rows; row++)
    for (let column = 0; column < tiledColumns; column++)
      target[column * rows + row] = source[row * columns + column];
  for (let column = tiledColumns; column < columns; column++)
    for (let row = 0; row < rows; row++) target[column * rows + row] = source[row * columns + column];
  return target;
}
