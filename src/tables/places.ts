import { decodeContext } from '../corpus/records/mentions.js';
import type { Reference } from '../corpus/records/record.js';
import { PLACES, partsIn } from './parts.js';
import { openRecords, type RecordFile } from './record-files.js';
import { sqlText, type Tables } from './tables.js';

/** Where the parts among these files say that the works of these keys appeared. */
export async function placesOf(
  tables: Tables,
  files: RecordFile[],
  keys: string[],
): Promise<Map<string, Reference>> {
  await openRecords(tables, files);
  const wanted = `(SELECT unnest([${keys.map(sqlText).join(', ')}]))`;
  await tables.run(
    `${partsIn(`kind = 'part' AND (key IN ${wanted} OR doi IN ${wanted} OR 'pmid:' || pmid IN ${wanted})`)}; ${PLACES}`,
  );
  const rows = await tables.rows<{ key: string; venue: string | null; year: number | null }>(
    'SELECT key, venue, year FROM places',
  );
  return new Map(
    rows.map(({ key, venue, year }) => [
      key,
      { context: venue ? decodeContext(venue) : undefined, year: year ?? undefined },
    ]),
  );
}
