// Times identity on synthetic papers whose names are as skewed as MEDLINE's, and checks it against who wrote them.
// npm run bench -- identity [PAPERS]
import { prepareSearch } from '../src/analyses/search/prepare-search.js';
import type { GivenPapers } from '../src/corpus/given-papers.js';
import { countMentions } from '../src/corpus/identity/matching.js';
import { readSpellings } from '../src/corpus/identity/people/spellings.js';
import { resolveNames } from '../src/corpus/identity/resolve-names.js';
import {
  indexes,
  IntColumn,
  listAt,
  listLength,
  ListsBuilder,
  listsOf,
} from '../src/corpus/columns/lists.js';
import { stringCount, StringTableBuilder } from '../src/corpus/columns/strings.js';
import { keepInMemory, TextsBuilder } from '../src/corpus/columns/texts.js';

const paperCount = Number(process.argv[2] ?? 1_000_000);
const LAB_SIZE = 10;
const labCount = Math.ceil(paperCount / 14);

/** From 0 to 1, the same for the same numbers. */
function chance(one: number, other: number): number {
  let hash = Math.imul(one + 1, 0x9e3779b1) ^ Math.imul(other + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A rank from 0, by Zipf's law. */
const skewed = (draw: number, count: number) => Math.floor(count ** draw) - 1;

function word(rank: number): string {
  let text = '';
  for (let rest = rank + 400; rest > 0; rest = Math.floor(rest / 80))
    text += 'bdfghjklmnprstvz'[rest % 16] + 'aeiou'[Math.floor(rest / 16) % 5];
  return text[0].toUpperCase() + text.slice(1);
}

/** The commonest family name and initial has about one paper in fifty. The first third of the papers give initials only. */
function nameOf(person: number, paper: number): string {
  const given = word(skewed(chance(person, 1), 100_000));
  const middle = chance(person, 2) < 0.4 && chance(person, paper) < 0.8 ? word(person % 16)[0] : '';
  return `${word(skewed(chance(person, 0), 3_000_000))}, ${paper < paperCount / 3 ? given[0] + middle : `${given} ${middle}`.trim()}`;
}

function column(count: number, namesOf: (paper: number) => string[], table = new StringTableBuilder()) {
  const lists = new ListsBuilder();
  for (let paper = 0; paper < count; paper++) lists.addList(namesOf(paper).map((name) => table.add(name)));
  return { mentions: table.finish(), ofPaper: lists.finish() };
}

function generate(count: number): { given: GivenPapers; writers: Int32Array } {
  const labOf = (paper: number) =>
    Math.floor(Math.abs(paper / paperCount + 0.2 * (chance(paper, 3) - 0.5)) * labCount);
  const writers = new IntColumn();
  const authors = column(count, (paper) => {
    const team = new Set(
      Array.from(
        { length: 1 + Math.floor(7 * chance(paper, 4)) },
        (_, at) => LAB_SIZE * labOf(paper) + skewed(chance(paper, 10 + at), LAB_SIZE + 1),
      ),
    );
    for (const person of team) writers.push(person);
    return Array.from(team, (person) => nameOf(person, paper));
  });
  const worksOf = (paper: number) =>
    Array.from({ length: 20 * (paper % 2) }, (_, at) =>
      Math.floor(paper * chance(at < 5 ? labOf(paper) : paper, 100 + at)),
    );
  const journals = Array.from(
    { length: 30_000 },
    (_, rank) => `Journal of ${word(rank)} ${word(rank % 97)}\u001fJ${rank}`,
  );
  const journalOf = (paper: number) =>
    journals[skewed(chance(chance(paper, 5) < 0.5 ? labOf(paper) : paper, 6), journals.length)];
  const table = new StringTableBuilder();
  const venues = column(count, (paper) => [journalOf(paper)], table).ofPaper;
  const citedWorks = listsOf(
    (function* () {
      for (let paper = 0; paper < count; paper++) yield worksOf(paper);
    })(),
  );
  function texts(textOf: (paper: number) => string) {
    const builder = new TextsBuilder(keepInMemory);
    for (let paper = 0; paper < count; paper++) builder.add(textOf(paper));
    return builder.finish();
  }
  const [blank, none, ids] = [
    texts(() => ''),
    column(count, () => []),
    column(count, (paper) => [`s${paper}`]),
  ];
  const words = Array.from({ length: 100_000 }, (_, rank) => word(rank));
  const given: GivenPapers = {
    columns: {
      ids: ids.mentions,
      years: indexes(count).map((paper) => 1950 + Math.min(62, Math.floor((63 * paper) / paperCount))),
      titles: texts((paper) =>
        Array.from({ length: 11 }, (_, at) => words[skewed(chance(paper, 200 + at), words.length)]).join(' '),
      ),
      abstracts: blank,
      dois: blank,
      pmids: blank,
      citedIds: blank,
      citationCounts: new Int32Array(count),
      citedWorks,
      workKeys: ids.mentions,
      papersOfWorkKey: ids.ofPaper,
      isSynthetic: true,
      choices: {},
    },
    concepts: column(count, (paper) =>
      [0, 1, 2, 3]
        .map((at) => skewed(chance(paper, 20 + at), 16_000))
        .map((rank) => `${words[rank]}\u001fD${rank}`),
    ),
    contexts: {
      mentions: table.finish(),
      ofPaper: { offsets: citedWorks.offsets, items: citedWorks.items.map((work) => venues.items[work]) },
      years: new Int16Array(citedWorks.items.length),
      works: citedWorks.items,
      venues,
    },
    authors,
    documentTypes: none,
    funders: none,
    institutions: none,
    labels: none,
    affiliations: { authorships: new Int32Array(0), institutions: new Int32Array(0) },
  };
  return { given, writers: writers.finish() };
}

function timed<Value>(what: string, authorships: number, work: () => Value): Value {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  console.log(
    `${what}: ${((user + system) / 1e6).toFixed(1)} s of CPU, ${((user + system) / authorships).toFixed(2)} µs an authorship`,
  );
  return value;
}

/** The pairs of positions at which a column has equal values. */
function equalPairs(values: Float64Array): number {
  let [pairs, run] = [0, 0];
  values.sort().forEach((value, at) => (pairs += run = value === values[at - 1] ? run + 1 : 0));
  return pairs;
}

const { given, writers } = generate(paperCount);
const { dataset } = timed('Identity', writers.length, () =>
  resolveNames(given, { rules: [], earlier: null }),
);
timed('Search indexes', writers.length, () => prepareSearch(dataset));
const { ofPaper } = dataset.authors;
const { blockOf, ofMention, familySizes } = readSpellings(given.authors.mentions);
const blockSizes = countMentions(
  familySizes.length,
  given.authors.ofPaper.items.map((mention) => blockOf[ofMention[mention]]),
);
// A paper that lost an author, as two were taken for one, is not compared.
const [truth, found] = [new IntColumn(), new IntColumn()];
for (let paper = 0; paper < paperCount; paper++) {
  const own = listAt({ offsets: given.authors.ofPaper.offsets, items: writers }, paper);
  if (own.length !== listLength(ofPaper, paper)) continue;
  for (const person of own) truth.push(person);
  for (const author of listAt(ofPaper, paper)) found.push(author);
}
const both = equalPairs(
  Float64Array.from(truth.finish(), (person, at) => person * 2 ** 26 + found.values[at]),
);
console.log(
  `${paperCount} papers, ${writers.length} authorships, ${stringCount(given.authors.mentions)} names, largest block ${blockSizes.sort().at(-1)}; ` +
    `${truth.length} compared, pairwise precision ${(both / equalPairs(Float64Array.from(found.finish()))).toFixed(3)}, recall ${(both / equalPairs(Float64Array.from(truth.finish()))).toFixed(3)}`,
);
const more = generate(Math.round(1.001 * paperCount)).given;
const later = timed('Identity after 0.1% more papers', writers.length, () =>
  resolveNames(more, { rules: [], earlier: { given, dataset } }),
);
timed('Search indexes after that', writers.length, () => prepareSearch(later.dataset, dataset));
console.log(
  `Peak memory ${(process.resourceUsage().maxRSS / 2 ** 20).toFixed(1)} GB, the generated papers included`,
);
