import { UserError } from '../common/errors.js';
import type { Intake } from '../corpus/records/intake.js';
import type { Tables } from './tables.js';

interface Clash {
  id: string;
  count: number;
  isDifferent: boolean;
  haveTwoDois: boolean;
  first: string;
  second: string;
}

/**
 * Refuses one id on two papers, as when two tables each number their rows from 1. A corrected title or a new
 * version is the same paper. It compares each record in `repeats` with the one before it.
 */
export async function checkDistinctIds(tables: Tables, batch: number, intake: Intake): Promise<void> {
  const clashes = await tables.rows<Clash>(`
    WITH described AS (
      SELECT identity, batch, row, struct_pack(
        id, batch, year, doi, pmid, version, name := letters(title), author := authorKey(authors[1]),
        lists := [concepts, authors, citedKeys, citedContexts],
        shown := coalesce('"' || left(title, 80) || '"', 'one') || ' of ' || year
      ) AS record
      FROM records SEMI JOIN (FROM repeats WHERE NOT isDropped) USING (row)
      WHERE title IS NOT NULL OR NOT isThin
    ), pairs AS (
      SELECT record AS b, lag(record) OVER (PARTITION BY identity ORDER BY row) AS a FROM described
    ), judged AS (
      SELECT *, list_transform(list_zip(a.lists, b.lists), lambda two:
          if(list_count(two[1]) * list_count(two[2]) > 0, list_has_any(two[1], two[2]), NULL)) AS sharing,
        coalesce(a.doi <> b.doi AND a.name <> b.name, false) AS haveTwoDois,
        haveTwoDois OR coalesce(CASE
          WHEN a.doi = b.doi OR a.pmid = b.pmid OR a.version <> b.version THEN false
          WHEN a.year = b.year AND a.author = b.author THEN false
          WHEN a.name IS NULL OR b.name IS NULL
            THEN NOT list_bool_or(sharing) AND (list_count(sharing) > 1 OR a.year <> b.year OR a.doi <> b.doi OR a.pmid <> b.pmid)
          WHEN a.year = b.year AND least(len(a.name), len(b.name)) >= 20 AND (prefix(a.name, b.name) OR prefix(b.name, a.name)) THEN false
          ELSE levenshtein(left(a.name, 300), left(b.name, 300)) > if(a.year = b.year, least(len(a.name), 300) // 15, 0)
        END, false) AS isDifferent
      FROM pairs WHERE b.batch = ${batch} AND a IS NOT NULL
    )
    SELECT isDifferent, count(*)::INTEGER AS count, min(b.id) AS id, arg_min(haveTwoDois, b.id) AS haveTwoDois,
      arg_min(a.shown, b.id) AS first, arg_min(b.shown, b.id) AS second
    FROM judged WHERE isDifferent OR a.name <> b.name GROUP BY isDifferent`);
  for (const { isDifferent, haveTwoDois, count, id, first, second } of clashes) {
    if (!isDifferent)
      intake.tally('Records taken for one paper by their id, though their titles differ', count);
    else {
      throw new UserError(
        `The id "${id}" is on two papers${haveTwoDois ? ' with different DOIs' : ''}: ${first} and ${second}. ` +
          'Give each paper its own id: import each table by itself with another --id-prefix, or use --map id=doi. ' +
          'If the new record is meant to take the place of the stored one, add --replace. Nothing was stored.',
      );
    }
  }
}
