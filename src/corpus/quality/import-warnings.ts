import { storedIndex } from '../../common/derived.js';
import { counted, formatCount, formatShare } from '../../common/format.js';
import { yearSpans } from '../../common/year-spans.js';
import { type Dataset, type Facet, nodeCount, paperCount, yearRanges } from '../dataset.js';
import { listLength, type Lists, NONE } from '../columns/lists.js';
import { foldName } from '../records/names.js';
import { stringAt } from '../columns/strings.js';

/** What looks wrong in a corpus, each with its likely cause and its fix. A sound corpus gets none. */
export const importWarnings = storedIndex('warnings', (dataset: Dataset): string[] =>
  [cutReferences(dataset), ...oddNames(dataset), ...collapses(dataset)].filter(
    (warning) => warning !== undefined,
  ),
);

const SHORTEST_CUT = 5;
const FEWEST_CUT_LISTS = 5;

/** Lists that were cut pile up at one length, far above its neighbours. Other exports beside them may be whole. */
function cutReferences(dataset: Dataset): string | undefined {
  const { references, citedWorks } = dataset;
  const papersOfLength = new Map<number, number>();
  for (let paper = 0, count = paperCount(dataset); paper < count; paper++) {
    const length = Math.max(listLength(references, paper), listLength(citedWorks, paper));
    if (length > 0) papersOfLength.set(length, (papersOfLength.get(length) ?? 0) + 1);
  }
  const at = (length: number): number => papersOfLength.get(length) ?? 0;
  const citing = [...papersOfLength.values()].reduce((sum, count) => sum + count, 0);
  // References without a source or an id are not counted, so a cut list may fall a little short, but is never longer.
  const isPile = (length: number, count: number): boolean =>
    count >= 2 * at(length - 1) || (count >= Math.max(20, citing / 10) && 3 * count >= at(length - 1));
  const [cut] = [...papersOfLength]
    .filter(([length, count]) => length >= SHORTEST_CUT && count >= Math.max(FEWEST_CUT_LISTS, citing / 25))
    .filter(([length, count]) => count >= 5 * (1 + at(length + 1) + at(length + 2)) && isPile(length, count))
    .sort(([, first], [, second]) => second - first);
  if (!cut || dataset.isSynthetic) return undefined;
  return `Reference lists look cut at ${cut[0]}: ${formatCount(cut[1])} of ${counted(citing, 'paper')} with references have exactly that many. Context novelty would rest on part of each list. Check a paper against its source, and export again with full references.`;
}

const TOP = 20;
const PLACEHOLDER =
  /^(?:na|n a|nan|null|none|undefined|unknown|untitled|anon(?:ymous)?|et al|others?|missing|tbd|not (?:available|applicable|specified)|no (?:\w+ ){1,2}(?:available|captured|found|listed)|no (?:title|authors?|keywords?)|object object|true|false)$/;
/** Where publishers are, which a reference to a book may give in place of its title. */
const CITIES = new Set(
  `amsterdam, ann arbor, athens, baltimore, barcelona, basel, basingstoke, beijing, berkeley, berlin, boca raton, boston,
  boulder, brussels, cambridge, cambridge ma, cham, chicago, chichester, copenhagen, delhi, dordrecht, edinburgh,
  englewood cliffs, frankfurt, geneva, heidelberg, hoboken, ithaca, leiden, leipzig, london, los angeles, luxembourg,
  madrid, melbourne, milan, moscow, munich, new delhi, new haven, new york, new york ny, oxford, paris, philadelphia,
  princeton, rome, san diego, san francisco, seoul, shanghai, singapore, stanford, stockholm, stuttgart, sydney, the hague,
  thousand oaks, tokyo, toronto, vienna, washington, washington dc, washington d c`.split(/,\s+/),
);

interface Kind {
  noun: string;
  aliasKind: string;
  facet: Facet;
  uses: Int32Array;
}

/** A place is a sound concept, and so is a class code such as 438/706, and NA may be sodium. */
function faultOf({ aliasKind }: Kind, name: string): string | undefined {
  const folded = foldName(name);
  if (PLACEHOLDER.test(folded) && name !== 'Na') return 'a placeholder';
  if (
    /^(?:\d{1,2}|\d{4}|\d+[.,]\d+|pp? \d[\d ]*)$/.test(name) ||
    (aliasKind === 'author' && /^\d+$/.test(name))
  )
    return 'a number';
  return aliasKind !== 'concept' && CITIES.has(folded) ? 'a city' : undefined;
}

function oddNames(dataset: Dataset): string[] {
  const { authors, concepts, contexts, venues } = dataset;
  const kinds: Kind[] = [
    { noun: 'authors', aliasKind: 'author', facet: authors, uses: authors.ofPaper.items },
    { noun: 'concepts', aliasKind: 'concept', facet: concepts, uses: concepts.ofPaper.items },
    { noun: 'cited journals', aliasKind: 'context', facet: contexts, uses: contexts.ofPaper.items },
    { noun: 'venues', aliasKind: 'context', facet: contexts, uses: venues },
  ];
  return kinds.flatMap((kind) => {
    const top = mostUsed(kind).map(({ node, count }) => {
      const name = stringAt(kind.facet.names, node);
      return { name, count, fault: faultOf(kind, name) };
    });
    // Where most names are numbers, they are the user's own codes.
    const areCodes = 2 * top.filter(({ name }) => !/\p{L}/u.test(name)).length > top.length;
    const odd = top.filter(({ fault }) => fault && !(fault === 'a number' && areCodes));
    if (odd.length === 0) return [];
    const list = odd
      .map(({ name, count, fault }) => `"${name}" (${fault}, in ${counted(count, 'paper')})`)
      .join(', ');
    return [
      `Among the most frequent ${kind.noun}: ${list}. If the file is at fault, mend it; otherwise leave a name out with --aliases, in a row of kind ${kind.aliasKind} whose "to" is blank.`,
    ];
  });
}

function mostUsed({ facet, uses }: Kind): { node: number; count: number }[] {
  const counts = new Int32Array(nodeCount(facet));
  for (let at = 0; at < uses.length; at++) if (uses[at] !== NONE) counts[uses[at]]++;
  const top: { node: number; count: number }[] = [];
  counts.forEach((count, node) => {
    if (count <= (top.at(TOP - 1)?.count ?? 1)) return;
    top.push({ node, count });
    top.sort((first, second) => second.count - first.count).splice(TOP);
  });
  return top;
}

const FEWEST_PAPERS_IN_A_YEAR = 20;

/**
 * Years that lack a field which others have, as when one export was made with other settings. A field that sets
 * in late, like keywords in Web of Science since 1991, counts only if a quarter of the papers came before it.
 */
function collapses(dataset: Dataset): string[] {
  const filled = (lists: Lists) => (paper: number) => listLength(lists, paper) > 0;
  const { venues, citationCounts } = dataset;
  const fields = {
    concepts: filled(dataset.concepts.ofPaper),
    'cited journals': filled(dataset.contexts.ofPaper),
    authors: filled(dataset.authors.ofPaper),
    'a venue': (paper: number) => venues[paper] !== NONE,
    'a citation count': (paper: number) => citationCounts[paper] !== NONE,
  };
  const years = yearRanges(dataset).filter(({ start, end }) => end - start >= FEWEST_PAPERS_IN_A_YEAR);
  return Object.entries(fields).flatMap(([field, has]) => {
    const shares = years.map(({ year, start, end }) => {
      let count = 0;
      for (let paper = start; paper < end; paper++) if (has(paper)) count++;
      return { year, count, size: end - start, share: count / (end - start) };
    });
    const best = Math.max(0, ...shares.map(({ share }) => share));
    const low = shares.filter(({ share }) => best >= 0.5 && share < best / 3);
    const firstGood = shares.find(({ share }) => share >= best / 3)?.year ?? 0;
    const sizeOf = (some: typeof shares): number => some.reduce((sum, { size }) => sum + size, 0);
    const isLateStart = low.every(({ year }) => year < firstGood);
    if (low.length === 0 || (isLateStart && 4 * sizeOf(low) < sizeOf(shares))) return [];
    const share = low.reduce((sum, { count }) => sum + count, 0) / sizeOf(low);
    return [
      `Only ${formatShare(share)} of the papers of ${yearSpans(low.map(({ year }) => year))} have ${field}, against ${formatShare(best)} in the best year. If those years were exported with fewer fields, export them again; otherwise do not compare them with the rest.`,
    ];
  });
}
