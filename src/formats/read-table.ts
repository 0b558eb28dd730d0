import { readDelimited } from './input/delimited.js';
import { type Input, isWorkbook } from './input/files.js';
import { isParquet, openParquet, readParquet } from './input/parquet.js';
import type { TableFormat } from './input/table.js';
import { textOf } from './input/text.js';
import { readWorkbook } from './input/workbook.js';
import type { Reading } from './reading.js';

/** Reads delimited text, xlsx or Parquet as the first of `formats` that fits, and returns that format's name. */
export async function readTable(input: Input, formats: TableFormat[], reading: Reading): Promise<string> {
  if (isWorkbook(input)) return readWorkbook(input, formats, reading);
  if (isParquet(input)) return readParquet(await openParquet(input), formats, reading);
  return readDelimited(textOf(input), formats, reading);
}
