import { NONE } from '../corpus/columns/lists.js';
import { recordOfRow } from '../corpus/records/record-row.js';
import type { PaperRecord } from '../corpus/records/record.js';
import { countCitations } from './citation-counts.js';
import { linksOf } from './links.js';
import type { Tables } from './tables.js';

/**
 * Each paper's row as JSON, and after it a row for each of its references, with the context and year that the corpus
 * places it at. One sort can spill to disk, which lists gathered by paper cannot.
 */
const PAPERS_AND_REFERENCES = `
  WITH venues AS (SELECT paper AS citedPaper, venues[1] AS venue, year FROM papers)
  SELECT paper, position, text, year, citedPaper, outsideWork, statesContext FROM (
    SELECT paper, ${NONE} AS position, to_json(whole)::VARCHAR AS text, 0 AS year, NULL AS citedPaper, NULL AS outsideWork, false AS statesContext
    FROM (SELECT * EXCLUDE (venues) REPLACE (venues[1] AS venue) FROM papers) AS whole
    UNION ALL
    SELECT paper, position,
      if(statesContext, NULL, coalesce(citedContext, if(cited.year <= citingYear, cited.venue, NULL))),
      coalesce(citedYear, if(cited.year <= citingYear, cited.year, 0)),
      citedPaper, outsideWork, statesContext
    FROM (${linksOf('papers')}) LEFT JOIN venues AS cited USING (citedPaper)
  ) ORDER BY paper, position`;

type SortedRow = [number, number, string | null, number, number | null, string | null, boolean];

/** A paper of the corpus, or the name of a work outside it. */
type Work = number | string;

/** A paper's row, as its references are placed in order. */
class PlacedPaper {
  private readonly row: Record<string, (string | number | null)[] | number | null>;
  private readonly contexts: (string | null)[];
  private readonly years: (number | null)[] = [];
  private readonly works = new Set<Work>();
  private readonly repeats = new Set<number>();

  constructor(json: string, citationCount: number) {
    this.row = JSON.parse(json) as PlacedPaper['row'];
    this.row.citationCount = citationCount === NONE ? null : citationCount;
    const contexts = this.row.citedContexts as (string | null)[] | null;
    this.contexts = this.row.citedContexts = contexts ?? [];
    this.row.citedYears = this.years;
  }

  /** A work that two tables name is one reference, unless it states its context twice. */
  place(position: number, context: string | null, year: number, work: Work | null, statesContext: boolean) {
    if (!statesContext) this.contexts[position] = context;
    this.years[position] = year || null;
    if (work === null) return;
    if (!statesContext && this.works.has(work)) this.repeats.add(position);
    this.works.add(work);
  }

  record(): PaperRecord {
    const record = recordOfRow(this.row);
    if (this.repeats.size > 0)
      record.references = record.references?.filter((_, at) => !this.repeats.has(at));
    return record;
  }
}

/** Each of `papers` as one record, with its references placed. It imports again as the same paper without its parts. */
export async function* wholeRecords(tables: Tables, paperCount: number): AsyncGenerator<PaperRecord[]> {
  const citationCounts = await countCitations(tables, paperCount);
  let placed: PlacedPaper | undefined;
  for await (const [rows, paper, position, text, year, cited, outside, states] of tables.stream<SortedRow>(
    PAPERS_AND_REFERENCES,
  )) {
    const records = [];
    for (let row = 0; row < rows; row++) {
      const at = position.getItem(row);
      const work = cited.getItem(row) ?? outside.getItem(row);
      if (at !== NONE) placed?.place(at, text.getItem(row), year.getItem(row), work, states.getItem(row));
      else {
        if (placed) records.push(placed.record());
        placed = new PlacedPaper(text.getItem(row) as string, citationCounts[paper.getItem(row)]);
      }
    }
    yield records;
  }
  if (placed) yield [placed.record()];
}
