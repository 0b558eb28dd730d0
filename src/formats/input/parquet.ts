import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { messageOf, UserError } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import { type Input, wholeFile } from './files.js';
import { cellText, findHeader, type TableFormat, TableRows, unknownTable } from './table.js';

const compressors = {
  GZIP: (bytes: Uint8Array) => new Uint8Array(gunzipSync(bytes)),
  BROTLI: (bytes: Uint8Array) => new Uint8Array(brotliDecompressSync(bytes)),
};

/** The column names, and then the rows, one row group at a time. */
async function* rowGroups(input: Input): AsyncGenerator<string[][]> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } =
    await import('hyparquet');
  try {
    const file = input.onDisk
      ? await asyncBufferFromFile(input.path)
      : new Uint8Array(await wholeFile(input)).buffer;
    const metadata = await parquetMetadataAsync(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    yield [names];
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
      yield rows.map((row) => names.map((name) => cellText(row[name])));
      rowStart = rowEnd;
    }
  } catch (error) {
    throw new UserError(
      `${input.path} cannot be read as Parquet (${messageOf(error)}). Write it again, whole, with Snappy or gzip compression.`,
    );
  }
}

/** Reads a Parquet file as the first of `formats` whose columns it has, and returns that format's name. */
export async function readParquet(input: Input, formats: TableFormat[], reading: Reading): Promise<string> {
  const groups = rowGroups(input);
  const header = (await groups.next()).value as string[][];
  const format = findHeader(header, formats, reading)?.format;
  if (!format) throw unknownTable(header);
  const table = new TableRows(format, reading);
  let number = 0;
  table.add(header[0], number);
  for await (const rows of groups) for (const row of rows) table.add(row, ++number);
  table.end();
  return format.name;
}
