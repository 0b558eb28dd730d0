import type { Tables } from './tables.js';

/** Makes `parts`, the rows of side tables that are in use. A table's rows for a work give way to a later import's. Citations add up. */
export const partsIn = (condition: string): string => `
  CREATE TABLE parts AS
  SELECT row, batch, kind, source, id, key, doi, pmid, year, venue, citationCount, digest FROM records WHERE ${condition}
  QUALIFY row = max(row) OVER (PARTITION BY source, key, digest)
    AND (kind = 'citations' OR batch = max(batch) OVER (PARTITION BY source, key))`;

/** Makes `places`, which tells where `parts` say that cited works appeared. */
export const PLACES = `
  CREATE TABLE places AS
  SELECT key, arg_max(venue, (batch, digest)) AS venue, arg_max(year, (batch, digest)) AS year, max(batch) AS batch
  FROM (SELECT unnest([key, doi, 'pmid:' || pmid]) AS key, venue, year, batch, digest FROM parts WHERE kind = 'part')
  WHERE key IS NOT NULL AND (venue IS NOT NULL OR year IS NOT NULL) GROUP BY key`;

/** Also makes `attached`, which ties parts to papers, and `works`, the first paper of each key. */
export const attachParts = (tables: Tables): Promise<void> =>
  tables.run(`
    ${partsIn("kind IN ('part', 'citations')")};
    ${PLACES};
    CREATE TABLE attached AS SELECT DISTINCT row, paper FROM keys JOIN parts USING (key);
    CREATE TABLE works AS SELECT key, min(paper) AS paper FROM keys GROUP BY key`);

/** Rows of one table that name no paper of the corpus. */
export interface Unmatched {
  table: string;
  count: number;
  /** The first few. */
  ids: string[];
}

/** Those of one import. A part with a venue is there to place a cited work, which need not be in the corpus. */
export const unmatchedRows = (tables: Tables, batch: number): Promise<Unmatched[]> =>
  tables.rows(`
    SELECT source AS "table", count(DISTINCT key)::INTEGER AS count, min(DISTINCT id, 8) AS ids
    FROM (
      SELECT source, id, key FROM parts ANTI JOIN attached USING (row) WHERE batch = ${batch} AND venue IS NULL
      UNION ALL
      SELECT 'the list of papers to remove', id, key FROM orders
      WHERE batch = ${batch} AND kind = 'removal' AND key NOT IN (
        SELECT key FROM (SELECT unnest(keysOf(key, doi, pmid)) AS key FROM copies) WHERE key IS NOT NULL)
    ) GROUP BY source ORDER BY source`);
