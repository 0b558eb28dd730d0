import { PAPER_FIELD_NAMES, PAPER_FIELDS, type PaperField } from '../corpus/records/paper-fields.js';
import { columnsOfField } from '../corpus/records/record-row.js';
import { tableOrView, type Tables } from './tables.js';

/** Lists are gathered in memory, so this many papers are merged at a time. */
const PAPERS_AT_ONCE = 50_000;

/** Citation counts are worked out apart, since any import may change any paper's. */
const FIELDS = PAPER_FIELD_NAMES.filter((field) => field !== 'citationCount');

const columnsOf = (field: PaperField) => Object.keys(columnsOfField(field));
const isList = (field: PaperField) => ['names', 'authors', 'references'].includes(PAPER_FIELDS[field]);
const sizeOf = (field: PaperField) => `coalesce(len(${columnsOf(field)[0]}), 0)`;

/** How much a copy's list says: first how many items it has, and then how much it tells of them. */
function fullnessOf(field: PaperField): string {
  if (field === 'references')
    return `greatest(list_count(citedKeys), coalesce(list_count(citedContexts), 0)), source <> 'scopus'`;
  return `${sizeOf(field)}, ${field === 'authors' ? "len(array_to_string(authors || affiliations, ''))" : 0}`;
}

/** Of each source's copies only the newest that have the list count, so that a list can be corrected. */
const standingOf = (field: PaperField) => `
  if(rank IS NOT NULL AND ${sizeOf(field)} > 0 AND (currency, batch) =
      max((currency, batch)) FILTER (rank IS NOT NULL AND ${sizeOf(field)} > 0) OVER (PARTITION BY paper, source),
    (${fullnessOf(field)}, -rank), NULL) AS ${field}Standing`;

/** Gathers a group's values. `list(… ORDER BY …)` would take a large buffer for each paper, and run out of memory. */
const inOrder = (value: string, order: string, condition: string) =>
  `list_transform(list_sort(list({place: ${order}, value: ${value}}) FILTER (${condition})), lambda item: item.value)`;

/** A list is that of the fullest copy, and then what the parts add. Anything else comes from the best copy that has it. */
function mergedColumns(field: PaperField): string[] {
  if (!isList(field)) return [`arg_min(${field}, rank) AS ${field}`];
  return Object.entries(columnsOfField(field)).map(([column, type]) => {
    const padded = `list_resize(coalesce(${column}, []::${type}), ${sizeOf(field)})`;
    const ofParts = inOrder(padded, '(batch, source, row)', `rank IS NULL AND ${sizeOf(field)} > 0`);
    return `list_concat(arg_max(${padded}, ${field}Standing), flatten(${ofParts})) AS ${column}`;
  });
}

/** Every spelling of the venue is kept, but not one that its own source has since corrected. */
const VENUES = `coalesce(
  ${inOrder('venue', 'rank', 'rank = venueRank')},
  ${inOrder('venue', '(-batch, source, row)', 'rank IS NULL AND venue IS NOT NULL')}[1:1]) AS venues`;

/** Makes the view `papers`: one row for each paper from `start` on, with its copies and parts merged field by field. */
export async function mergePapers(tables: Tables, start: number, end: number): Promise<void> {
  const columns = FIELDS.flatMap(columnsOf).join(', ');
  const createPapers = `CREATE ${tableOrView(end - start)} papers AS`;
  await tables.run(`
    CREATE TABLE composite AS
    SELECT paper FROM members WHERE rank = 2 AND paper >= ${start} UNION SELECT paper FROM attached WHERE paper >= ${start};
    CREATE TABLE single AS SELECT row, paper FROM members ANTI JOIN composite USING (paper) WHERE paper >= ${start};
    CREATE VIEW singlePapers AS
    SELECT paper, ${columns}, if(venue IS NULL, NULL, [venue]) AS venues FROM records JOIN single USING (row)`);
  if (!(await tables.has('composite'))) return tables.run(`${createPapers} FROM singlePapers`);

  await tables.run(`
    CREATE TABLE pieces AS
    SELECT paper, rank, coalesce(currency, 0) AS currency, row, batch, ${columns} FROM records JOIN (
      SELECT row, paper, members.rank, currency FROM members SEMI JOIN composite USING (paper) LEFT JOIN copies USING (row)
      UNION ALL SELECT row, paper, NULL, NULL FROM attached WHERE paper >= ${start}
    ) USING (row) ORDER BY paper;
    CREATE TABLE mergedPapers AS FROM singlePapers LIMIT 0`);
  for (let from = start; from < end; from += PAPERS_AT_ONCE) {
    await tables.run(`
      INSERT INTO mergedPapers BY NAME
      SELECT paper, ${FIELDS.flatMap(mergedColumns).join(', ')}, ${VENUES} FROM (
        SELECT *, min(rank) FILTER (venue IS NOT NULL) OVER (PARTITION BY paper, source) AS venueRank,
          ${FIELDS.filter(isList).map(standingOf).join(', ')}
        FROM pieces WHERE paper >= ${from} AND paper < ${from + PAPERS_AT_ONCE}
      ) GROUP BY paper`);
  }
  await tables.run(`DROP TABLE pieces; ${createPapers} FROM singlePapers UNION ALL FROM mergedPapers`);
}
