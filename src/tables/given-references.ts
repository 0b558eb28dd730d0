import type { GivenContexts, GivenPapers } from '../corpus/given-papers.js';
import { listsToFill, NONE, type Lists } from '../corpus/columns/lists.js';
import { numberedLists, usesOf, type Layout } from './given-lists.js';
import { linksOf } from './links.js';

interface References {
  contexts: GivenContexts;
  citedWorks: Lists;
}

/** After a paper's own venues, so that those are numbered first. */
const FIRST_CITED_POSITION = 1000;

const CONTEXT_USES = `${usesOf('venues')} UNION ALL SELECT paper, position + ${FIRST_CITED_POSITION}, citedContext FROM links`;

function withRoom<Items extends Int32Array | Int16Array>(
  room: Items,
  earlier: Items | undefined,
  kept: number,
): Items {
  if (earlier) room.set(earlier.subarray(0, kept));
  return room;
}

/**
 * Drops repeats and what names nothing, and looks up the context and year of a cited paper where the reference gives
 * none. `contexts` holds every reference on the way in, and only those with a context on the way out.
 */
function settleReferences(
  { contexts, citedWorks }: References,
  statesContext: Uint8Array,
  { start, paperYears, outsideCount }: { start: number; paperYears: Int32Array; outsideCount: number },
): References {
  const { ofPaper, works, years, venues } = contexts;
  const { offsets, items } = ofPaper;
  const firstWork = NONE - outsideCount;
  const lastCiter = new Int32Array(paperYears.length - firstWork).fill(NONE);
  const first = offsets[start];
  let placed = first;
  let distinct = citedWorks.offsets[start];
  for (let paper = start, at = first; paper < paperYears.length; paper++) {
    for (; at < offsets[paper + 1]; at++) {
      const work = works[at];
      if (work !== NONE && lastCiter[work - firstWork] !== paper) {
        lastCiter[work - firstWork] = paper;
        if (work !== paper) citedWorks.items[distinct++] = work;
        // A work may be named by its PMID in one table and by its DOI in another.
      } else if (work !== NONE && !statesContext[at - first]) continue;
      const isEarlierPaper = work >= 0 && paperYears[work] <= paperYears[paper];
      const hasVenue = isEarlierPaper && venues.offsets[work] < venues.offsets[work + 1];
      const context = items[at] === NONE && hasVenue ? venues.items[venues.offsets[work]] : items[at];
      if (context === NONE) continue;
      items[placed] = context;
      works[placed] = work;
      years[placed++] = years[at] === 0 && isEarlierPaper ? paperYears[work] : years[at];
    }
    offsets[paper + 1] = placed;
    citedWorks.offsets[paper + 1] = distinct;
  }
  const [placedWorks, distinctWorks] = [works.subarray(0, placed), citedWorks.items.subarray(0, distinct)];
  // Where every reference is a distinct paper with a venue, one array serves as both.
  const areSame = placed === distinct && placedWorks.every((work, at) => work === distinctWorks[at]);
  return {
    contexts: {
      ...contexts,
      ofPaper: { offsets, items: items.subarray(0, placed) },
      works: placedWorks,
      years: years.subarray(0, placed),
    },
    citedWorks: { offsets: citedWorks.offsets, items: areSame ? placedWorks : distinctWorks },
  };
}

/** The venues and references of `papers`, as columns. */
export async function givenReferences(
  layout: Layout,
  lengths: Record<'venues' | 'citedKeys', Int32Array>,
  paperYears: Int32Array,
  earlier: GivenPapers | undefined,
): Promise<References> {
  const { tables, dictionary, start } = layout;
  await tables.run(`CREATE TABLE links AS SELECT * EXCLUDE (citingYear) FROM (${linksOf('papers')})`);
  const mentions = await dictionary.mentions('contexts', CONTEXT_USES, earlier?.contexts.mentions);
  await dictionary.add('outsideWorks', 'SELECT paper, position, outsideWork AS mention FROM links');
  // A later import may bring the paper that one of these names.
  await dictionary.add('otherNames', 'SELECT paper, position, otherName AS mention FROM links');
  const venues = await numberedLists(
    layout,
    { column: 'venues', kind: 'contexts' },
    lengths.venues,
    earlier?.contexts.venues,
  );

  const ofPaper = listsToFill(earlier?.contexts.ofPaper, start, lengths.citedKeys);
  const { offsets, items } = ofPaper;
  const first = offsets[start];
  const works = withRoom<Int32Array>(new Int32Array(items.length), earlier?.contexts.works, first);
  const years = withRoom<Int16Array>(new Int16Array(items.length), earlier?.contexts.years, first);
  const statesContext = new Uint8Array(items.length - first);
  const query = `
    SELECT paper, position, coalesce(citedPaper, ${NONE - 1} - outside.item, ${NONE}), coalesce(context.item, ${NONE}),
      coalesce(citedYear, 0), statesContext::INTEGER
    FROM links LEFT JOIN ${dictionary.of('outsideWorks')} AS outside ON outside.mention = outsideWork
    LEFT JOIN ${dictionary.of('contexts')} AS context ON context.mention = citedContext`;
  for await (const [rows, paper, position, work, context, year, states] of tables.stream<number[]>(query)) {
    for (let row = 0; row < rows; row++) {
      const at = offsets[paper.getItem(row)] + position.getItem(row);
      works[at] = work.getItem(row);
      items[at] = context.getItem(row);
      years[at] = year.getItem(row);
      statesContext[at - first] = states.getItem(row);
    }
  }
  await tables.run('DROP TABLE links');
  const citedWorks = listsToFill(earlier?.columns.citedWorks, start, lengths.citedKeys);
  const outsideCount = await tables.count(dictionary.of('outsideWorks'));
  const contexts = { mentions, ofPaper, works, years, venues };
  return settleReferences({ contexts, citedWorks }, statesContext, { start, paperYears, outsideCount });
}
