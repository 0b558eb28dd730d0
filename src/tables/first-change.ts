// Finds how much of the last import's work still holds.
import { release } from '../common/release.js';
import type { GivenPapers } from '../corpus/given-papers.js';
import { savedAt } from './dictionary.js';
import type { Tables } from './tables.js';

/** One year's papers. `digest` covers the records that they are made from. */
export interface YearSummary {
  year: number;
  paperCount: number;
  digest: string;
}

export const summariseYears = (tables: Tables): Promise<YearSummary[]> =>
  tables.rows(`
    SELECT year, count(*) FILTER (rank = 1)::INTEGER AS paperCount, '${release} ' || sum(digest) AS digest FROM (
      SELECT year, rank, digest FROM members
      UNION ALL
      SELECT members.year, NULL, hash(parts.digest, batch, members.digest)
      FROM members JOIN attached USING (paper) JOIN parts ON parts.row = attached.row WHERE rank = 1
    ) GROUP BY year ORDER BY year`);

interface Earlier {
  years: YearSummary[];
  given: GivenPapers;
  dictionary: string;
}

/** The first paper whose references name a work that was outside the corpus, and is now in it or placed anew. */
async function firstToGainLinks(tables: Tables, dictionary: string, changed: number, batch: number) {
  const [{ paper }] = await tables.rows<{ paper: number | null }>(`
    SELECT min(firstPaper) AS paper FROM ${savedAt(dictionary)} SEMI JOIN (
      SELECT key AS mention FROM works WHERE paper >= ${changed}
      UNION ALL SELECT locator FROM locators WHERE paper >= ${changed}
      UNION ALL SELECT key FROM parts WHERE batch = ${batch} AND kind = 'part'
      UNION ALL SELECT key FROM places WHERE batch = ${batch}
    ) USING (mention) WHERE kind IN ('outsideWorks', 'otherNames')`);
  return paper ?? Infinity;
}

/** The first paper that cites one from `changed` on, whose number may now be another's. */
function firstToCiteAhead({ columns }: GivenPapers, changed: number): number {
  const { offsets, items } = columns.citedWorks;
  for (let paper = 0, at = 0; paper < changed; paper++)
    for (const end = offsets[paper + 1]; at < end; at++) if (items[at] >= changed) return paper;
  return Infinity;
}

/** How many papers are exactly as the last import left them. They are those of all the years before some year. */
export async function countUnchanged(
  tables: Tables,
  years: YearSummary[],
  earlier: Earlier,
  batch: number,
): Promise<number> {
  const starts = [0];
  for (const [at, { year, paperCount, digest }] of years.entries()) {
    const before = earlier.years.at(at);
    if (before?.year !== year || before.paperCount !== paperCount || before.digest !== digest) break;
    starts.push(starts[at] + paperCount);
  }
  const changed = starts[starts.length - 1];
  if (changed === 0) return 0;
  const affected = Math.min(
    firstToCiteAhead(earlier.given, changed),
    await firstToGainLinks(tables, earlier.dictionary, changed, batch),
  );
  return starts.findLast((start) => start <= affected) ?? 0;
}
