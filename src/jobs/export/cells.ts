import type { Columns, Row, Table } from './table.js';

/** Some columns of a table, and how to fill them for one paper or author. */
export interface Cells {
  columns: Columns;
  fill: (row: Row, item: number) => void;
}

export const cell = (name: string, type: Columns[string], valueOf: (item: number) => Row[string]): Cells => ({
  columns: { [name]: type },
  fill: (row, item) => void (row[name] = valueOf(item)),
});

export const columnsOf = (parts: { columns: Columns }[]): Columns =>
  Object.fromEntries(parts.flatMap(({ columns }) => Object.entries(columns)));

/** One row for each of `items`. */
export function tableOf(items: Int32Array, parts: Cells[]): Table {
  function* rows(): Generator<Row> {
    for (const item of items) {
      const row: Row = {};
      for (const { fill } of parts) fill(row, item);
      yield row;
    }
  }
  return { columns: columnsOf(parts), rows: rows() };
}
