import { type Input, isWorkbook, startsWith } from './input/files.js';
import { readParquet } from './input/parquet.js';
import type { TableFormat } from './input/table.js';
import { readDelimited } from './input/delimited.js';
import { textOf } from './input/text.js';
import { readWorkbook } from './input/workbook.js';
import type { Reading } from './reading.js';

export const isParquet = (input: Input): boolean => startsWith(input, 'PAR1');

/** Reads delimited text, xlsx or Parquet as the first of `formats` that fits, and returns that format's name. */
export function readTable(input: Input, formats: TableFormat[], reading: Reading): Promise<string> {
  if (isWorkbook(input)) return readWorkbook(input, formats, reading);
  if (isParquet(input)) return readParquet(input, formats, reading);
  return readDelimited(textOf(input), formats, reading);
}
