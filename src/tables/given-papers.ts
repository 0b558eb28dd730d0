import type { Progress } from '../common/progress.js';
import { fieldsOfKind } from '../corpus/records/paper-fields.js';
import type { GivenPapers, Mentioned } from '../corpus/given-papers.js';
import { SYNTHETIC_SOURCE } from '../corpus/records/record.js';
import type { Shelf } from '../corpus/columns/shelf.js';
import { countCitations } from './citation-counts.js';
import type { YearSummary } from './first-change.js';
import {
  AFFILIATION_USES,
  lengthsOf,
  numberedAffiliations,
  numberedLists,
  usesOf,
  type Layout,
} from './given-lists.js';
import { givenReferences } from './given-references.js';
import { givenKeys, givenTexts } from './given-texts.js';

const LISTS = fieldsOfKind('names', 'authors');

function yearOfEachPaper(summaries: YearSummary[], count: number): Int32Array {
  const years = new Int32Array(count);
  let start = 0;
  for (const { year, paperCount } of summaries) years.fill(year, start, (start += paperCount));
  return years;
}

interface Options {
  summaries: YearSummary[];
  /** Its papers before the layout's start are kept as they are. */
  earlier: GivenPapers | undefined;
  shelf: Shelf;
}

/** Turns the view `papers` into columns, and tells how many references each of those papers has. */
export async function layOutPapers(
  layout: Layout,
  { summaries, earlier, shelf }: Options,
  progress: Progress,
): Promise<{ given: GivenPapers; referenceCounts: Int32Array }> {
  const { tables, dictionary, end } = layout;
  let done = 0;
  const advance = (share: number) => progress('Joining references and names', (done += share), 20);
  advance(0);
  const years = yearOfEachPaper(summaries, end);
  const lengths = await lengthsOf(layout, [...LISTS, 'venues', 'citedKeys']);
  advance(2);
  const { contexts, citedWorks } = await givenReferences(layout, lengths, years, earlier);
  await shelf.relieve([contexts, citedWorks, earlier]);
  advance(7);
  const lists = {} as Record<(typeof LISTS)[number], Mentioned>;
  for (const kind of LISTS) {
    const own = lengths[kind].some(Boolean) ? usesOf(kind) : null;
    const uses = kind === 'institutions' ? `${usesOf(kind)} UNION ALL ${AFFILIATION_USES}` : own;
    const mentions = await dictionary.mentions(kind, uses, earlier?.[kind].mentions);
    const ofPaper = await numberedLists(
      layout,
      { column: kind, kind },
      lengths[kind],
      earlier?.[kind].ofPaper,
    );
    lists[kind] = { mentions, ofPaper };
    advance(6 / LISTS.length);
  }
  const affiliations = await numberedAffiliations(layout, lists.authors.ofPaper, earlier?.affiliations);
  await shelf.relieve([lists, earlier]);
  const texts = await givenTexts(layout, earlier?.columns, shelf.keepPage);
  advance(4);
  const columns = {
    ...texts,
    ...(await givenKeys(layout, earlier?.columns)),
    years,
    citedWorks,
    citationCounts: await countCitations(tables, end),
    isSynthetic: await tables.has(
      `(FROM heads WHERE source = '${SYNTHETIC_SOURCE}') SEMI JOIN members USING (row)`,
    ),
    choices: {},
  };
  advance(1);
  return { given: { columns, ...lists, contexts, affiliations }, referenceCounts: lengths.citedKeys };
}
