import type { PaperRecord } from '../../corpus/records/record.js';
import { paperLine } from '../../formats/json-lines.js';
import { PAPER_COLUMNS, paperRow } from '../../formats/paper-table.js';
import { BundleReader } from '../../store/bundles.js';
import type { Database } from '../../store/database.js';
import { mergedRecords } from '../../tables/merge-records.js';
import { withLocalFiles, type StoredLedger } from '../stored-records.js';
import { withTables } from '../with-tables.js';
import type { StreamedTable } from './table.js';

/** Gives `write` every paper as one whole record, with names as its source gave them. */
export async function withPaperTable(
  database: Database,
  corpus: string,
  ledger: StoredLedger,
  write: (table: StreamedTable) => Promise<void>,
): Promise<void> {
  const { files } = await withLocalFiles(new BundleReader(database, corpus), ledger);
  const columns = Object.entries(PAPER_COLUMNS).map(
    ([name, type]) => [name, type === 'integer' ? 'INT32' : 'STRING'] as const,
  );
  await withTables((tables) => {
    function* each<Output>(records: PaperRecord[], convert: (record: PaperRecord) => Output) {
      for (const record of records) yield convert(record);
    }
    async function* parts() {
      for await (const records of mergedRecords(tables, files))
        yield { rows: each(records, paperRow), lines: each(records, paperLine) };
    }
    return write({ columns: Object.fromEntries(columns), parts: parts() });
  });
}
