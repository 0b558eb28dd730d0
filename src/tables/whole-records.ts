import { NONE } from '../corpus/columns/lists.js';
import { recordOfRow } from '../corpus/records/record-row.js';
import type { PaperRecord } from '../corpus/records/record.js';
import { countCitations } from './citation-counts.js';
import { linksOf } from './links.js';
import type { Tables } from './tables.js';

const PAPERS_AT_ONCE = 20_000;

/** What the corpus adds to one reference. */
interface Placed {
  position: number;
  context: string | null;
  year: number | null;
  /** A work that two tables name is one reference, unless it states its context twice. */
  isRepeat: boolean;
}

interface Row {
  paper: number;
  citedContexts: (string | null)[] | null;
  citedYears: (number | null)[] | null;
  placed: Placed[] | null;
}

function recordOf({ placed, ...row }: Row, citationCount: number): PaperRecord {
  const [citedContexts, citedYears] = [row.citedContexts ?? [], row.citedYears ?? []];
  const repeats = new Set<number>();
  for (const { position, context, year, isRepeat } of placed ?? []) {
    citedContexts[position] = context;
    citedYears[position] = year;
    if (isRepeat) repeats.add(position);
  }
  const record = recordOfRow({
    ...row,
    citedContexts,
    citedYears,
    citationCount: citationCount === NONE ? null : citationCount,
  });
  return { ...record, references: record.references?.filter((_, position) => !repeats.has(position)) };
}

/** Each of `papers` as one record, with its references placed. It imports again as the same paper without its parts. */
export async function* wholeRecords(tables: Tables, paperCount: number): AsyncGenerator<PaperRecord[]> {
  const citationCounts = await countCitations(tables, paperCount);
  await tables.run('CREATE TABLE venues AS SELECT paper AS citedPaper, venues[1] AS venue, year FROM papers');
  for (let from = 0; from < paperCount; from += PAPERS_AT_ONCE) {
    const some = `(FROM papers WHERE paper >= ${from} AND paper < ${from + PAPERS_AT_ONCE})`;
    const query = `
      WITH links AS (
        SELECT *, NOT statesContext AND coalesce(citedPaper::VARCHAR, outsideWork) IS NOT NULL
          AND position > min(position) OVER (PARTITION BY paper, citedPaper, outsideWork) AS isRepeat
        FROM (${linksOf(some)})
      ), additions AS (
        SELECT paper, list(struct_pack(position, isRepeat,
          context := coalesce(citedContext, if(cited.year <= own.year, cited.venue, NULL)),
          year := coalesce(citedYear, if(cited.year <= own.year, cited.year, NULL)))) AS placed
        FROM links LEFT JOIN venues AS cited USING (citedPaper) JOIN venues AS own ON own.citedPaper = paper GROUP BY paper
      )
      SELECT to_json(whole)::VARCHAR FROM (
        SELECT * EXCLUDE (venues) REPLACE (venues[1] AS venue) FROM ${some} LEFT JOIN additions USING (paper)
      ) AS whole ORDER BY paper`;
    for await (const [rows, json] of tables.stream<[string]>(query)) {
      yield Array.from({ length: rows }, (_, at) => {
        const row = JSON.parse(json.getItem(at)) as Row;
        return recordOf(row, citationCounts[row.paper]);
      });
    }
  }
}
