// Decides which records are in the corpus, and which of them are copies of one paper.
// Most papers have one record, so all the work here is done on the few others.
import type { Intake } from '../corpus/records/intake.js';
import { checkDistinctIds } from './distinct-ids.js';
import { joinSources } from './same-paper.js';
import type { Tables } from './tables.js';

export interface MergeCounts {
  /** Paper records in this import, copies included. */
  read: number;
  added: number;
  replaced: number;
  /** Records that are one paper with another of this import, or with a stored one of a higher version. */
  copies: number;
  /** Papers that this import took out, or that it brought again after they had been taken out. */
  deleted: number;
  /** Rows of tables that add to papers: labels, citations, classes and the like. */
  parts: number;
}

const HEAD = 'row, batch, source, id, key, identity, doi, pmid, year, version, citationCount, isThin, digest';

/** `unused` has the rows that a later import gave again or replaced whole, and those that their source deleted. */
const FIND_UNUSED = `
  CREATE VIEW written AS SELECT ${HEAD}, replaces FROM records WHERE kind = 'paper';
  CREATE TABLE repeats AS
    WITH repeated AS (
      SELECT *, (coalesce(version, 'inf'), batch, digest) AS recency,
        coalesce(batch < max(batch) FILTER (replaces) OVER (PARTITION BY source, identity), false) AS isReplaced
      FROM written SEMI JOIN (SELECT identity FROM written GROUP BY identity HAVING count(*) > 1) USING (identity)
    )
    SELECT row, identity, isReplaced OR row < max(row) OVER (PARTITION BY source, identity, digest) AS isDropped,
      -- A row that replaced others must stay in its file, or they would count again.
      isReplaced OR (isDropped AND replaces IS NOT TRUE) AS isForgettable,
      arg_max(doi, recency) FILTER (NOT isReplaced) OVER own AS newestDoi,
      arg_max(pmid, recency) FILTER (NOT isReplaced) OVER own AS newestPmid
    FROM repeated WINDOW own AS (PARTITION BY source, identity);
  -- A DOI or PMID that was corrected names the paper no longer.
  CREATE VIEW heads AS
    SELECT written.* REPLACE (coalesce(newestDoi, doi) AS doi, coalesce(newestPmid, pmid) AS pmid)
    FROM written LEFT JOIN repeats USING (row);
  CREATE TABLE orders AS SELECT kind, source, id, key, batch FROM records WHERE kind IN ('deletion', 'removal', 'restoration');
  CREATE MACRO keysOf(key, doi, pmid) AS [key, doi, 'pmid:' || pmid, pmid];
  CREATE TABLE ordered (row BIGINT, identity VARCHAR, kind VARCHAR, batch INTEGER);
  CREATE VIEW deleted AS
    SELECT row, identity, max(batch) AS batch FROM ordered WHERE kind <> 'removal' GROUP BY ALL
    HAVING arg_max(kind, (batch, kind)) = 'deletion';
  CREATE VIEW unused AS SELECT row FROM repeats WHERE isDropped UNION ALL SELECT row FROM deleted;
  CREATE TABLE joined (identity VARCHAR, work VARCHAR)`;

/** `ordered` has each record that a deletion, removal or restoration names. */
const MATCH_ORDERS = `
  INSERT INTO ordered
  SELECT row, identity, kind, orders.batch
  FROM (SELECT row, identity, source, id, key AS ownKey, pmid, unnest(keysOf(key, doi, pmid)) AS key FROM heads) AS named
  JOIN (
    SELECT orders.*, own.key IS NOT NULL AS isOwnId
    FROM orders LEFT JOIN (SELECT DISTINCT key FROM heads SEMI JOIN orders USING (key)) AS own USING (key)
  ) AS orders USING (key)
  WHERE CASE WHEN kind = 'deletion' THEN orders.id = named.id AND coalesce(orders.source = named.source, true)
    -- A bare number names a paper's PMID, unless it is some paper's own id.
    ELSE NOT (isOwnId AND key <> ownKey AND key IS NOT DISTINCT FROM pmid) END`;

/** `copies` has every record of each paper that is not simply one record. Among those in use, rank 1 is the best. */
const RANK_COPIES = `
  CREATE TABLE copies AS
  WITH involved AS (
    SELECT ${HEAD}, coalesce(work, identity) AS work FROM heads
    SEMI JOIN (SELECT identity FROM repeats UNION SELECT identity FROM joined UNION SELECT identity FROM ordered) USING (identity)
    LEFT JOIN joined USING (identity)
  ), removed AS (
    SELECT work, max(ordered.batch) AS takenOutIn FROM involved JOIN ordered USING (row) WHERE kind <> 'deletion'
    GROUP BY work HAVING arg_max(kind, (ordered.batch, kind)) = 'removal'
  ), judged AS (
    SELECT involved.*, coalesce(removed.takenOutIn, deleted.batch) AS takenOutIn,
      removed.work IS NULL AND dropped.row IS NULL AS isUsed,
      -- A copy without a version is as current as any.
      coalesce(version - max(version) FILTER (isUsed) OVER (PARTITION BY work, source), 0) AS currency
    FROM involved LEFT JOIN removed USING (work) LEFT JOIN deleted USING (row)
    LEFT JOIN (SELECT DISTINCT row FROM unused) AS dropped USING (row)
  )
  SELECT *, row_number() OVER (
    PARTITION BY work
    ORDER BY isUsed DESC, currency DESC, isThin AND version IS NULL, batch DESC, citationCount DESC NULLS LAST, digest
  )::INTEGER AS rank FROM judged`;

/** `members` has each record in use with its paper, and `keys` each id, DOI and PMID. Papers go by year, then id. */
const NUMBER_PAPERS = `
  CREATE TABLE members AS
  SELECT row, (row_number() OVER (ORDER BY year, id) - 1)::INTEGER AS paper, year, 1 AS rank, digest
  FROM heads ANTI JOIN (FROM copies WHERE rank > 1 OR NOT isUsed) USING (row);
  INSERT INTO members
  SELECT other.row, paper, members.year, other.rank, hash(other.digest, other.batch, other.rank, best.batch, members.digest)
  FROM members JOIN copies AS best USING (row) JOIN (FROM copies WHERE isUsed AND rank > 1) AS other USING (work);
  CREATE TABLE keys AS
  WITH named AS NOT MATERIALIZED (
    SELECT paper, unnest([key, nullif(doi, key), nullif('pmid:' || pmid, key)]) AS key
    FROM heads JOIN members USING (row)
  )
  SELECT paper, key, false AS isBare FROM named WHERE key IS NOT NULL;
  -- A bare number names a paper's PMID, unless it is some paper's own id.
  INSERT INTO keys
  SELECT paper, bare, true FROM (SELECT paper, key[6:] AS bare FROM keys WHERE prefix(key, 'pmid:'))
  ANTI JOIN (FROM keys WHERE key[1] BETWEEN '0' AND '9') AS own ON own.key = bare`;

async function countMerges(tables: Tables, batch: number, { rowCounts }: Intake): Promise<MergeCounts> {
  const [counts] = await tables.rows<Record<'added' | 'replaced' | 'deleted' | 'involved' | 'lost', number>>(`
    WITH works AS (
      SELECT bool_or(isUsed) AS isUsed, min(batch) = ${batch} AS isNew, count(*) FILTER (batch = ${batch}) AS newCount,
        bool_or(batch = ${batch} AND isUsed AND currency = 0) AS isRenewed, bool_or(takenOutIn = ${batch}) AS isTakenOutNow
      FROM copies GROUP BY work
    )
    SELECT count(*) FILTER (isUsed AND isNew)::INTEGER AS added,
      count(*) FILTER (isRenewed AND NOT isNew)::INTEGER AS replaced,
      count(*) FILTER (NOT isUsed AND (isTakenOutNow OR newCount > 0))::INTEGER AS deleted,
      count(*) FILTER (NOT isUsed AND newCount > 0)::INTEGER AS lost,
      coalesce(sum(newCount), 0)::INTEGER AS involved
    FROM works`);
  const { added, replaced, deleted, involved, lost } = counts;
  const read = rowCounts.paper ?? 0;
  const parts = (rowCounts.part ?? 0) + (rowCounts.citations ?? 0);
  return {
    read,
    added: read - involved + added,
    replaced,
    copies: involved - added - replaced - lost,
    deleted,
    parts,
  };
}

/** From the view `records`, makes `members` and `keys`. `batch` is the import whose changes are checked and counted. */
export async function settleCopies(tables: Tables, batch: number, intake: Intake): Promise<MergeCounts> {
  await tables.run(FIND_UNUSED);
  if (await tables.has('orders')) await tables.run(MATCH_ORDERS);
  if (await tables.has('repeats')) await checkDistinctIds(tables, batch, intake);
  if ((await tables.count('(SELECT DISTINCT source FROM heads)')) > 1) await joinSources(tables);
  await tables.run(RANK_COPIES);
  await tables.run(NUMBER_PAPERS);
  return countMerges(tables, batch, intake);
}
