// Stores one parsed corpus with our loader and with the usual UNWIND and MERGE loader. Each gets a new server with
// the same indexes, and a warm-up. Ours also writes the columns that the API reads.
import { silent } from '../src/common/progress.js';
import { paperCount, type Facet } from '../src/corpus/dataset.js';
import { Intake } from '../src/corpus/intake.js';
import { listAt, NONE } from '../src/corpus/lists.js';
import { settleCorpus, type SettledCorpus } from '../src/corpus/settle.js';
import { stringAt } from '../src/corpus/strings.js';
import { syntheticPapers } from '../src/corpus/synthetic/papers.js';
import { readPaths } from '../src/formats/read-paths.js';
import { storeCorpus } from '../src/jobs/import.js';
import { openDatabase, type Database } from '../src/store/database.js';
import { citedYears, paperProperties, PROPERTIES } from '../src/store/graph/papers.js';
import { withLease } from '../src/store/lease.js';
import { migrate } from '../src/store/migrations.js';
import { realDataPath } from './support/corpora.js';
import { inNewHome } from './support/homes.js';

const PAPERS_A_BATCH = 1000;

const merged = (list: string, label: string, link: string) => `
  FOREACH (node IN row.${list} |
    MERGE (n:${label}:Surprisal {corpus: $corpus, id: node[0]}) ON CREATE SET n.name = node[1] MERGE ${link})`;

const MERGE = `UNWIND $rows AS row WITH row, row.own AS own
  MERGE (p:Paper:Surprisal {corpus: $corpus, id: own[0]}) SET p += {${PROPERTIES}}
  ${merged('authors', 'Author', '(n)-[:WROTE]->(p)')}
  ${merged('concepts', 'Concept', '(p)-[:HAS_CONCEPT]->(n)')}
  ${merged('venues', 'Context', '(p)-[:PUBLISHED_IN]->(n)')}
  ${merged('contexts', 'Context', '(p)-[cites:CITES]->(n) SET cites.years = toIntegerList(node[2])')}`;

async function mergeLoader(database: Database, corpus: string, { dataset }: SettledCorpus) {
  await migrate(database);
  const named = (facet: Facet, node: number) => [stringAt(facet.ids, node), stringAt(facet.names, node)];
  const nodes = (facet: Facet, paper: number) =>
    Array.from(listAt(facet.ofPaper, paper), (node) => named(facet, node));
  for (let start = 0; start < paperCount(dataset); start += PAPERS_A_BATCH) {
    const rows = Array.from(dataset.venues.subarray(start, start + PAPERS_A_BATCH), (venue, offset) => {
      const paper = start + offset;
      const years = citedYears(dataset, paper);
      return {
        own: paperProperties(dataset, paper),
        authors: nodes(dataset.authors, paper),
        concepts: nodes(dataset.concepts, paper),
        venues: venue === NONE ? [] : [named(dataset.contexts, venue)],
        contexts: nodes(dataset.contexts, paper).map((context, at) => [...context, years[at]]),
      };
    });
    await database.write((run) => run(MERGE, { corpus, rows }));
  }
}

const ourLoader = (database: Database, name: string, corpus: SettledCorpus) =>
  withLease(database, name, 'import', (lease) => storeCorpus(lease, null, corpus, silent));

async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

const small = new Intake();
for (const record of syntheticPapers({ papers: 5000, seed: 1 })) small.paper(record);
const warmUp = settleCorpus(small);

const name = process.argv[2] ?? 'machine-learning';
const [reading, corpus] = await timed(async () => {
  const intake = new Intake();
  await readPaths([realDataPath('corpora', name)], intake, {}, silent);
  return settleCorpus(intake);
});

const race = (load: (database: Database, name: string, corpus: SettledCorpus) => Promise<unknown>) =>
  inNewHome(async (env) => {
    const database = await openDatabase(silent, env);
    await load(database, 'warm-up', warmUp);
    const [seconds] = await timed(() => load(database, name, corpus));
    const [size] = await database.read<number[]>('RETURN COUNT { (:Surprisal) }, COUNT { ()-->() }');
    await database.close();
    return { seconds, size: size.join(' nodes, ') + ' relationships' };
  });

const ours = await race(ourLoader);
const peer = await race(mergeLoader);
if (ours.size !== peer.size) throw new Error(`The graphs differ: ${ours.size}, and ${peer.size}.`);
console.log(`${name}, with the warm-up: ${ours.size}`);
console.table({
  'UNWIND and MERGE': { seconds: +peer.seconds.toFixed(1) },
  Surprisal: {
    seconds: +ours.seconds.toFixed(1),
    'times as fast': +(peer.seconds / ours.seconds).toFixed(2),
  },
  'Reading and resolving': {
    seconds: +reading.toFixed(1),
    'share of storing': +(reading / ours.seconds).toFixed(2),
  },
});
