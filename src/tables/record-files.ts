// Records are kept as they were read, in Parquet files that never change. An import only adds files.
import { randomUUID } from 'node:crypto';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PAPER_FIELD_NAMES } from '../corpus/records/paper-fields.js';
import { columnsOfField, type RecordRow } from '../corpus/records/record-row.js';
import { sqlText, tableOrView, type Tables } from './tables.js';

export interface RecordFile {
  path: string;
  /** Rows are numbered through all the files of a corpus. It has those from `start` up to `end`. */
  start: number;
  end: number;
  /** Whether it holds parts, which may place cited works. */
  hasParts: boolean;
}

const FIELD_COLUMNS = Object.fromEntries(
  PAPER_FIELD_NAMES.flatMap((field) => Object.entries(columnsOfField(field))),
);

/** `batch` numbers the import. One that `replaces` takes nothing from its source's earlier copies. */
const WRITTEN_COLUMNS = {
  row: 'BIGINT',
  batch: 'INTEGER',
  replaces: 'BOOLEAN',
  kind: 'VARCHAR',
  key: 'VARCHAR',
  ...FIELD_COLUMNS,
};

// A DOI used as an id is the same in any case. A thin record says nothing that a score is computed from.
const COMPUTED_COLUMNS = `
  if(key = doi, key, id) AS identity,
  coalesce(len(concepts), 0) + coalesce(len(citedKeys), 0) + coalesce(len(authors), 0) = 0 AS isThin,
  hash(kind, ${Object.keys(FIELD_COLUMNS).join(', ')}) AS digest`;

const CHARACTERS_A_WRITE = 1 << 20;
const CHARACTERS_A_FILE = 1 << 27;
const LONE_SURROGATE = /(?<!\\)((?:\\\\)*)\\ud[89a-f][0-9a-f]{2}/g;

/** Writes one import's rows. DuckDB turns each full file into Parquet while the next is being read. */
export class RecordWriter {
  private readonly files: RecordFile[] = [];
  private file: RecordFile;
  private lines = '';
  private written = 0;
  private longestLine = 0;
  private converting = Promise.resolve();

  constructor(
    private readonly tables: Tables,
    firstRow: number,
  ) {
    this.file = this.newFile(firstRow);
  }

  write(row: RecordRow, batch: number, replaces?: boolean): void {
    row.row = this.file.end++;
    row.batch = batch;
    row.replaces = replaces;
    this.file.hasParts ||= row.kind === 'part';
    const line = JSON.stringify(row);
    this.longestLine = Math.max(this.longestLine, line.length);
    // Half of a surrogate pair is not UTF-8, and DuckDB would refuse the whole file.
    this.lines += `${line.includes('\\ud') ? line.replace(LONE_SURROGATE, '$1\ufffd') : line}\n`;
    if (this.lines.length >= CHARACTERS_A_WRITE) this.flush();
    if (this.written >= CHARACTERS_A_FILE) this.endFile();
  }

  async finish(): Promise<RecordFile[]> {
    if (this.file.end > this.file.start) this.endFile();
    await this.converting;
    return this.files;
  }

  private newFile(start: number): RecordFile {
    return { path: join(this.tables.folder, `${randomUUID()}.parquet`), start, end: start, hasParts: false };
  }

  private flush(): void {
    appendFileSync(`${this.file.path}.jsonl`, this.lines);
    this.written += this.lines.length;
    this.lines = '';
  }

  private endFile(): void {
    this.flush();
    const { path, end } = this.file;
    const types = Object.entries(WRITTEN_COLUMNS).map(([name, type]) => `${name}: '${type}'`);
    const convert = `COPY (
      SELECT *, ${COMPUTED_COLUMNS}
      FROM read_json(${sqlText(`${path}.jsonl`)}, format = 'newline_delimited', hive_partitioning = false,
        columns = {${types.join(', ')}}, maximum_object_size = ${Math.max(1 << 24, 4 * this.longestLine)})
    ) TO ${sqlText(path)} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, ROW_GROUP_SIZE_BYTES '64MB')`;
    this.converting = this.converting
      .then(() => this.tables.run(convert))
      .then(() => rmSync(`${path}.jsonl`));
    // `finish` reports a failure. Until then it must not count as unhandled.
    this.converting.catch(() => undefined);
    this.files.push(this.file);
    this.file = this.newFile(end);
    this.written = this.longestLine = 0;
  }
}

/** Makes `records`. A field that is newer than a file is null in its rows. */
export function openRecords(tables: Tables, files: RecordFile[]): Promise<void> {
  const blank = Object.entries(WRITTEN_COLUMNS).map(([name, type]) => `NULL::${type} AS ${name}`);
  const paths = files.map(({ path }) => sqlText(path)).join(', ');
  return tables.run(`
    CREATE ${tableOrView(files.at(-1)?.end ?? 0)} records AS SELECT *, ${COMPUTED_COLUMNS} FROM (SELECT ${blank.join(', ')}) WHERE false
    ${paths && `UNION ALL BY NAME FROM read_parquet([${paths}], union_by_name = true, hive_partitioning = false)`}`);
}
