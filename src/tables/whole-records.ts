import { NONE } from '../corpus/lists.js';
import { recordOfRow } from '../corpus/record-row.js';
import type { PaperRecord } from '../corpus/record.js';
import { countCitations } from './citation-counts.js';
import { linksOf } from './links.js';
import type { Tables } from './tables.js';

const PAPERS_AT_ONCE = 500_000;

/** Each of `papers` as one record, with its references placed. It imports again as the same paper without its parts. */
export async function* wholeRecords(tables: Tables, paperCount: number): AsyncGenerator<PaperRecord[]> {
  const citationCounts = await countCitations(tables, paperCount);
  await tables.run('CREATE TABLE venues AS SELECT paper AS citedPaper, venues[1] AS venue, year FROM papers');
  for (let from = 0; from < paperCount; from += PAPERS_AT_ONCE) {
    const some = `(FROM papers WHERE paper >= ${from} AND paper < ${from + PAPERS_AT_ONCE})`;
    const query = `
      WITH placed AS (
        SELECT paper,
          list(coalesce(citedContext, if(cited.year <= own.year, cited.venue, NULL)) ORDER BY position) AS contexts,
          list(coalesce(citedYear, if(cited.year <= own.year, cited.year, NULL)) ORDER BY position) AS years,
          -- A work that two tables name is one reference, unless it states its context twice.
          list(isRepeat ORDER BY position) AS repeats
        FROM (
          SELECT *, NOT statesContext AND coalesce(citedPaper::VARCHAR, outsideWork) IS NOT NULL
            AND position > min(position) OVER (PARTITION BY paper, citedPaper, outsideWork) AS isRepeat
          FROM (${linksOf(some)})
        ) LEFT JOIN venues AS cited USING (citedPaper) JOIN venues AS own ON own.citedPaper = paper GROUP BY paper
      )
      SELECT to_json(whole)::VARCHAR FROM (
        SELECT * EXCLUDE (contexts, years, venues) REPLACE (venues[1] AS venue, contexts AS citedContexts, years AS citedYears)
        FROM ${some} LEFT JOIN placed USING (paper)
      ) AS whole ORDER BY paper`;
    for await (const [rows, json] of tables.stream<[string]>(query)) {
      yield Array.from({ length: rows }, (_, at) => {
        const row = JSON.parse(json.getItem(at)) as { paper: number; repeats: never[] | null };
        const count = citationCounts[row.paper];
        const record = recordOfRow({ ...row, citationCount: count === NONE ? null : count });
        return { ...record, references: record.references?.filter((_, place) => !row.repeats?.[place]) };
      });
    }
  }
}
