import type { Cell } from '../input/columns.js';
import type { RowReader } from '../input/table.js';
import type { Reading } from '../reading.js';

/** Reads a table that has many rows for each work, and hands over each run of consecutive ones at once. */
export function runsOf(
  idOf: Cell,
  reading: Reading,
  visit: (id: string, rows: string[][]) => void,
): RowReader {
  let currentId = '';
  let rows: string[][] = [];
  function end(): void {
    if (rows.length > 0) visit(currentId, rows);
    rows = [];
  }
  return {
    row(row) {
      const id = idOf(row);
      if (!id) return reading.skip('no id: each row must name its paper or patent');
      if (id !== currentId) end();
      currentId = id;
      rows.push(row);
    },
    end,
  };
}
