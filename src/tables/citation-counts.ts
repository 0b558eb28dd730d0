import { NONE } from '../corpus/columns/lists.js';
import type { Tables } from './tables.js';

/** Absence from a table means 0 only for a source whose papers the table cites. For others the count is unknown. */
const IN_TABLES = `
  WITH cited AS (
    SELECT key AS citing, unnest(citedKeys) AS key FROM records SEMI JOIN parts USING (row) WHERE kind = 'citations'
  ), counts AS (
    SELECT paper, count(DISTINCT citing) AS count FROM cited JOIN works USING (key) GROUP BY paper
  ), sources AS (
    SELECT paper, source FROM heads JOIN members USING (row)
  )
  SELECT paper, coalesce(count, 0)::INTEGER FROM sources
  SEMI JOIN (SELECT DISTINCT source FROM sources SEMI JOIN counts USING (paper)) USING (source) LEFT JOIN counts USING (paper)`;

/** The newest, and of those the highest. An outdated version's count stands only where there is no other. */
const STATED = `
  SELECT paper, arg_max(citationCount, (currency, batch, citationCount)) FROM (
    SELECT paper, coalesce(currency, 0) AS currency, heads.batch, heads.citationCount
    FROM heads JOIN members USING (row) LEFT JOIN copies USING (row) WHERE heads.citationCount IS NOT NULL
    UNION ALL SELECT paper, 0, batch, citationCount FROM attached JOIN parts USING (row) WHERE citationCount IS NOT NULL
  ) GROUP BY paper`;

/** Each paper's stated count; failing that, its count in the citation tables; failing that, `NONE`. */
export async function countCitations(tables: Tables, paperCount: number): Promise<Int32Array> {
  const counts = new Int32Array(paperCount).fill(NONE);
  const hasTables = await tables.has("parts WHERE kind = 'citations'");
  for (const query of hasTables ? [IN_TABLES, STATED] : [STATED]) {
    for await (const [rows, paper, count] of tables.stream<[number, number]>(query))
      for (let row = 0; row < rows; row++) counts[paper.getItem(row)] = count.getItem(row);
  }
  return counts;
}
