import type { Tables } from './tables.js';

/** Shorter titles, such as "Editorial", are on many papers. */
const LONG_TITLE = 30;

/** What makes records of different sources one paper, the surest first. */
const EVIDENCE = [
  { value: 'pmid' },
  // Where a source has several records with the DOI, the title tells which one the other source means.
  { value: "doi || ' ' || title" },
  { value: 'doi' },
  {
    value: `if(len(title) >= ${LONG_TITLE}, title || ' ' || year || ' ' || author, NULL)`,
    needsOneDoi: true,
  },
];

/**
 * Fills `joined` with each identity that is one paper with another, and a name for that paper.
 * Two ids of one source are never joined.
 */
export async function joinSources(tables: Tables): Promise<void> {
  await tables.run(`
    CREATE TABLE entries AS
    SELECT DISTINCT records.identity, records.identity AS work, source,
      coalesce(newestDoi, doi) AS doi, coalesce(newestPmid, pmid) AS pmid, year, letters(title) AS title, authorKey(authors[1]) AS author
    FROM records ANTI JOIN unused USING (row) LEFT JOIN repeats USING (row) WHERE kind = 'paper'`);
  for (const { value, needsOneDoi } of EVIDENCE) {
    const isOnePaper = `count(DISTINCT source) = count(DISTINCT (source, identity)) ${needsOneDoi ? 'AND count(DISTINCT doi) < 2' : ''}`;
    await tables.run(`
      WITH shared AS (
        SELECT DISTINCT ${value} AS value, work FROM entries WHERE value IS NOT NULL
        QUALIFY min(work) OVER (PARTITION BY value) < max(work) OVER (PARTITION BY value)
      ), targets AS (
        SELECT value, min(work) AS target FROM entries JOIN shared USING (work) GROUP BY value HAVING ${isOnePaper}
      ), moves AS (
        SELECT work, min(target) AS target FROM shared JOIN targets USING (value) GROUP BY work
      ), sound AS (
        SELECT target FROM entries JOIN moves USING (work) GROUP BY target HAVING ${isOnePaper}
      )
      UPDATE entries SET work = target FROM (FROM moves SEMI JOIN sound USING (target)) AS moved WHERE entries.work = moved.work`);
  }
  await tables.run(`
    INSERT INTO joined SELECT DISTINCT identity, work FROM entries
    SEMI JOIN (FROM entries WHERE identity <> work) AS moved USING (work);
    DROP TABLE entries`);
}
