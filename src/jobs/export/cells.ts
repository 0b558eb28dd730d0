import { blankRow, type ColumnTypes, type Row, type Table } from './table.js';

/** Some columns of a table, and how to fill them for one paper or author. */
export interface Cells {
  columns: ColumnTypes;
  fill: (row: Row, item: number) => void;
}

export const cell = (
  name: string,
  type: ColumnTypes[string],
  valueOf: (item: number) => Row[string],
): Cells => ({
  columns: { [name]: type },
  fill: (row, item) => void (row[name] = valueOf(item)),
});

export function columnsOf(parts: { columns: ColumnTypes }[]): ColumnTypes {
  const all: ColumnTypes = {};
  for (const [name, type] of parts.flatMap(({ columns }) => Object.entries(columns))) {
    // Measures name their own columns, and a namesake would silently overwrite one.
    if (name in all) throw new Error(`Two columns are named ${name}.`);
    all[name] = type;
  }
  return all;
}

/** One row for each of `items`. */
export function tableOf(items: Int32Array, parts: Cells[]): Table {
  const columns = columnsOf(parts);
  const blank = blankRow(columns);
  function* rows(): Generator<Row> {
    for (const item of items) {
      const row = { ...blank };
      for (const { fill } of parts) fill(row, item);
      yield row;
    }
  }
  return { columns, rows: rows() };
}
