// Records are kept as they were read, in Parquet files that never change. An import only adds files.
import { rmSync } from 'node:fs';
import { awaitedLater } from '../common/awaited-later.js';
import { PAPER_FIELD_NAMES } from '../corpus/records/paper-fields.js';
import { columnsOfField, type RecordRow } from '../corpus/records/record-row.js';
import { RowSpool, type SpooledRows } from './row-spool.js';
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

/** Writes one import's rows. DuckDB turns each full file into Parquet while the next is being read. */
export class RecordWriter {
  readonly folder: string;
  private readonly files: RecordFile[] = [];
  private readonly spool: RowSpool;
  private converting = Promise.resolve();

  constructor(
    private readonly tables: Tables,
    private nextRow: number,
    private readonly batch: { number: number; replaces: boolean },
  ) {
    this.folder = tables.folder;
    this.spool = new RowSpool(this.folder, (file) => this.convert(file));
  }

  /** A row is of this import unless it has a `batch` of its own. */
  write(row: RecordRow): void {
    this.spool.write(row);
  }

  /** Takes rows that another thread has written, after those so far. */
  add(file: SpooledRows): void {
    this.spool.endFile();
    this.convert(file);
  }

  async finish(): Promise<RecordFile[]> {
    this.spool.endFile();
    await this.converting;
    return this.files;
  }

  private convert({ path: spooled, rowCount, hasParts, longestLine }: SpooledRows): void {
    const [path, start] = [`${spooled}.parquet`, this.nextRow];
    const types = Object.entries(WRITTEN_COLUMNS).map(([name, type]) => `${name}: '${type}'`);
    const { number, replaces } = this.batch;
    const statement = `COPY (
      SELECT * REPLACE (row + ${start} AS row, coalesce(batch, ${number}) AS batch, ${replaces} AS replaces), ${COMPUTED_COLUMNS}
      FROM read_json(${sqlText(spooled)}, format = 'newline_delimited', hive_partitioning = false,
        columns = {${types.join(', ')}}, maximum_object_size = ${Math.max(1 << 24, 4 * longestLine)})
    ) TO ${sqlText(path)} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, ROW_GROUP_SIZE_BYTES '64MB')`;
    this.converting = awaitedLater(
      this.converting.then(() => this.tables.run(statement)).then(() => rmSync(spooled)),
    );
    this.files.push({ path, start, end: (this.nextRow += rowCount), hasParts });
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
