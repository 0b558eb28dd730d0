// Usage: npx tsx bench/serving.ts CORPUS [--no-peer] [--seconds N]
// CORPUS is imported and trained already. For the peers, scores are written onto its Paper nodes, and removed after.
import { deepStrictEqual } from 'node:assert';
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { catalogOf } from '../src/measures/catalog.js';
import { startServer } from '../src/api/http/server.js';
import { silent } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import { paperCount, yearRanges } from '../src/corpus/dataset.js';
import { stringAt } from '../src/corpus/columns/strings.js';
import { syntheticPapers } from '../src/corpus/synthetic/papers.js';
import { requireModel, servedView } from '../src/jobs/corpora.js';
import { openDatabase } from '../src/store/database.js';
import { datasetOf } from '../test/support/datasets.js';
import { trainedView } from '../test/support/views.js';
import {
  load,
  megabytesOf,
  NOVELTY,
  startNeo4jGraphql,
  startSurprisal,
  timed,
  type Request,
} from './support/serve.js';
import { DECILES_CYPHER, STORED_SCORES, withStoredScores } from './support/stored-scores.js';

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { 'no-peer': { type: 'boolean' }, seconds: { type: 'string', default: '8' } },
});
const [corpus] = positionals;
if (!corpus) throw new Error('Name a corpus that is imported and trained.');
const seconds = Number(flags.seconds);
const CLIENTS = 16;

const database = await openDatabase(silent);
const view = await servedView(database, corpus);
const { dataset } = view;
const random = seededRandom(1, 'serving');
const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
const modelYears = requireModel(view).hypergraphs.context.years.map(({ year }) => year);
const years = yearRanges(dataset).map(({ year }) => year);
const pageYears = yearRanges(dataset)
  .filter(({ year, start, end }) => end - start >= 50 && modelYears.includes(year))
  .map(({ year }) => year);

const anyPaper = (query: string) => (): Request => ({
  query,
  variables: { corpus, id: stringAt(dataset.ids, Math.floor(random() * paperCount(dataset))) },
});
const anyPage = (query: string) => (): Request => ({ query, variables: { corpus, year: pick(pageYears) } });
const ours = (parameters: string, selection: string) =>
  `query($corpus: String!, ${parameters}) { corpus(name: $corpus) { ${selection} } }`;

const LISTED = 'id title year authors { id name } concepts { id name }';
const OUR_PAPER = anyPaper(ours('$id: ID!', `paper(id: $id) { id title year ${NOVELTY} }`));
const OUR_PAGE = anyPage(
  ours(
    '$year: Int!',
    `papers(filter: { fromYear: $year, toYear: $year }, first: 50) { nodes { ${LISTED} ${NOVELTY} } }`,
  ),
);
const PEER_PAPER = anyPaper(`query($corpus: String!, $id: ID!) {
  papers(where: { corpus: { eq: $corpus }, id: { eq: $id } }) { id title year ${STORED_SCORES} } }`);
const PEER_PAGE = anyPage(`query($corpus: String!, $year: Int!) {
  papers(where: { corpus: { eq: $corpus }, year: { eq: $year } }, limit: 50) { ${LISTED} ${STORED_SCORES} } }`);

/** Each is asked once, and selects most of the corpus. */
const FILTERS = Array.from({ length: 21 }, (_, at) => ({
  fromYear: years[0] + Math.floor(at / 3),
  toYear: years[years.length - 1] - (at % 3),
}));
const deciles = (filter: object): Request => ({
  query: ours(
    '$filter: PaperFilter',
    'noveltyDeciles(measure: CONTEXT, filter: $filter) { rows { decile paperCount meanPercentile meanSize hitRate } }',
  ),
  variables: { corpus, filter },
});

async function throughput(url: string, next: () => Request) {
  await load(url, CLIENTS, seconds, next);
  return load(url, CLIENTS, seconds, next);
}

/** Two clients ask for aggregates without a pause, while the others ask for single papers. */
async function p99BesideAggregates(url: string) {
  const aggregates = (): Request => ({
    query: ours(
      '$filter: PaperFilter',
      'hitCurve(measure: TEAM, filter: $filter) { rows { hitRate fittedLow } }',
    ),
    variables: { corpus, filter: pick(FILTERS) },
  });
  const [light] = await Promise.all([
    load(url, CLIENTS, seconds, OUR_PAPER),
    load(url, 2, seconds, aggregates),
  ]);
  return light.p99;
}

async function measureOurs() {
  const { url, stop } = await startSurprisal();
  try {
    const answers = [];
    for (const filter of FILTERS) answers.push(await timed(url, deciles(filter)));
    const memory = [await megabytesOf(url)];
    const page = await throughput(url, OUR_PAGE);
    memory.push(await megabytesOf(url));
    const paper = await throughput(url, OUR_PAPER);
    const busyP99 = await p99BesideAggregates(url);
    memory.push(await megabytesOf(url));
    return { answers, page, paper, busyP99, megabytes: Math.max(...memory) };
  } finally {
    await stop();
  }
}

/** Also checks that Cypher counts the same papers in each decile. */
async function timeCypher(
  answers: { data: { corpus: { noveltyDeciles: { rows: { paperCount: number }[] } } } }[],
) {
  const times = [];
  for (const filter of FILTERS) await database.read(DECILES_CYPHER, { corpus, ...filter });
  for (const [at, filter] of FILTERS.entries()) {
    const start = performance.now();
    const rows = await database.read<number[]>(DECILES_CYPHER, { corpus, ...filter });
    times.push(performance.now() - start);
    const served = answers[at].data.corpus.noveltyDeciles.rows.map((row) => row.paperCount);
    deepStrictEqual(
      rows.map(([, count]) => count),
      served.filter(Boolean),
    );
  }
  return median(times);
}

async function measurePeer() {
  const { url, stop } = await startNeo4jGraphql(database.address, STORED_SCORES);
  try {
    deepStrictEqual((await timed(url, PEER_PAGE())).data.papers.length, 50);
    deepStrictEqual((await timed(url, PEER_PAPER())).data.papers.length, 1);
    return { page: await throughput(url, PEER_PAGE), paper: await throughput(url, PEER_PAPER) };
  } finally {
    await stop();
  }
}

/** The first request of each kind, on a synthetic corpus in memory. */
async function timeExtremes() {
  const records = [...syntheticPapers({ papers: 10_000, seed: 1 })];
  const everyone = new Map(
    records.flatMap(({ authors = [] }) => authors.map((author) => [author.id ?? author.name, author])),
  );
  for (let at = 0; at < 500; at++) records[20 * at].authors?.push({ id: 'prolific', name: 'Doe, Jane' });
  const last = records[records.length - 1];
  last.authors = [...everyone.values()].slice(0, 3000);
  const catalog = catalogOf([await trainedView(await datasetOf(records))]);
  const { url, stop } = await startServer({ source: async () => catalog, host: '127.0.0.1', port: 0 });
  const ask = (selection: string, id: string) =>
    timed(url, { query: ours('$id: ID!', selection), variables: { corpus: 'test', id } });
  try {
    const { data } = await ask(
      'searchAuthors(text: "Doe, Jane", first: 1) { id } paper(id: $id) { id }',
      last.id,
    );
    const author = await ask(
      `author(id: $id) { papers(first: 500) { nodes { ${LISTED} ${NOVELTY} } } }`,
      data.corpus.searchAuthors[0].id,
    );
    const paper = await ask(`paper(id: $id) { ${LISTED} ${NOVELTY} }`, last.id);
    deepStrictEqual(
      [author.data.corpus.author.papers.nodes.length, paper.data.corpus.paper.authors.length],
      [500, 3000],
    );
    return { author: author.ms, paper: paper.ms };
  } finally {
    await stop();
  }
}

const own = await measureOurs();
const peer = flags['no-peer']
  ? undefined
  : await withStoredScores(database, view, async () => ({
      deciles: await timeCypher(own.answers),
      ...(await measurePeer()),
    }));
await database.close();
const extremes = await timeExtremes();

const rounded = (value: number) => Number(value.toPrecision(3));
const row = (surprisal: number, other?: number, better: 'more' | 'less' = 'less') => ({
  Surprisal: rounded(surprisal),
  ...(other && {
    peer: rounded(other),
    'times better': rounded(better === 'more' ? surprisal / other : other / surprisal),
  }),
});
console.log(`${corpus}: ${paperCount(dataset)} papers. Peers: @neo4j/graphql, and Cypher for deciles.`);
console.table({
  'page of 50, requests/s': row(own.page.perSecond, peer?.page.perSecond, 'more'),
  'one paper, requests/s': row(own.paper.perSecond, peer?.paper.perSecond, 'more'),
  'one paper, p99 ms': row(own.paper.p99, peer?.paper.p99),
  'one paper beside aggregates, p99 ms': row(own.busyP99),
  'deciles under a new filter, median ms': row(median(own.answers.map(({ ms }) => ms)), peer?.deciles),
  "deciles as the server's first query, ms": row(own.answers[0].ms),
  'an author with 500 papers, ms': row(extremes.author),
  'a paper with 3,000 authors, ms': row(extremes.paper),
  "the server's memory, MB": row(own.megabytes),
});
