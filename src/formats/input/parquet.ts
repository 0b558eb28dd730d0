import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { messageOf, UserError } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import { type Input, startsWith, wholeFile } from './files.js';
import type { JsonObject } from './json.js';
import { cellText, findHeader, type TableFormat, TableRows, UnknownTable } from './table.js';

const compressors = {
  GZIP: (bytes: Uint8Array) => new Uint8Array(gunzipSync(bytes)),
  BROTLI: (bytes: Uint8Array) => new Uint8Array(brotliDecompressSync(bytes)),
};

export const isParquet = (input: Input): boolean => startsWith(input, 'PAR1');

export interface ParquetFile {
  names: string[];
  /** The rows of each row group in turn, with all columns or only these. */
  rowGroups(columns?: string[]): AsyncGenerator<JsonObject[]>;
}

export async function openParquet(input: Input): Promise<ParquetFile> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } =
    await import('hyparquet');
  async function attempt<Result>(step: () => Promise<Result>): Promise<Result> {
    try {
      return await step();
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(
        `${input.path} cannot be read as Parquet (${messageOf(error)}). Write it again, whole, with Snappy or gzip compression.`,
      );
    }
  }
  return attempt(async () => {
    const file = input.onDisk
      ? await asyncBufferFromFile(input.path)
      : new Uint8Array(await wholeFile(input)).buffer;
    const metadata = await parquetMetadataAsync(file);
    async function* rowGroups(columns?: string[]): AsyncGenerator<JsonObject[]> {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        yield await attempt(() =>
          parquetReadObjects({ file, metadata, compressors, columns, rowStart, rowEnd }),
        );
        rowStart = rowEnd;
      }
    }
    return { names: parquetSchema(metadata).children.map(({ element }) => element.name), rowGroups };
  });
}

/** Reads a Parquet file as the first of `formats` whose columns it has, and returns that format's name. */
export async function readParquet(
  file: ParquetFile,
  formats: TableFormat[],
  reading: Reading,
): Promise<string> {
  const { names } = file;
  const format = findHeader([names], formats, reading)?.format;
  if (!format) throw new UnknownTable([names]);
  const table = new TableRows(format, reading);
  let number = 0;
  table.add(names, number);
  for await (const rows of file.rowGroups())
    for (const row of rows)
      table.add(
        names.map((name) => cellText(row[name])),
        ++number,
      );
  table.end();
  return format.name;
}
