import type { ParquetFile } from '../input/parquet.js';
import type { Reading } from '../reading.js';
import { openAlexWorks, WORK_KEYS } from './work.js';

/** The id of the first row of a file whose columns are those of OpenAlex's entities, nested as in its JSON. */
export async function firstEntityId(file: ParquetFile): Promise<unknown> {
  const telling = ['authorships', 'primary_location', 'referenced_works', 'works_count', 'works_api_url'];
  if (!file.names.includes('id') || !telling.some((name) => file.names.includes(name))) return undefined;
  for await (const [first] of file.rowGroups(['id'])) if (first) return first.id;
  return undefined;
}

/** Only the columns that are read are unpacked, which leaves out most of a file. */
export async function readOpenAlexParquet(file: ParquetFile, reading: Reading): Promise<string> {
  const readWork = openAlexWorks.reader(reading);
  for (const name of file.names) if (!WORK_KEYS.includes(name)) reading.unread.add(name);
  for await (const works of file.rowGroups(file.names.filter((name) => WORK_KEYS.includes(name)))) {
    for (const work of works) {
      reading.line = ++reading.records;
      readWork(work);
    }
  }
  return 'OpenAlex Parquet';
}
