// Usage: npm run bench -- traversals CORPUS [--seconds N]
// Three levels of citations, against @neo4j/graphql on the same graph. CORPUS is imported, and has no pending import.
import { deepStrictEqual } from 'node:assert';
import { parseArgs } from 'node:util';
import { silent } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import { paperCount } from '../src/corpus/dataset.js';
import { indexes, listLength } from '../src/corpus/columns/lists.js';
import { stringAt } from '../src/corpus/columns/strings.js';
import { servedView } from '../src/jobs/corpora.js';
import { citersOfPapers } from '../src/measures/outcomes/citers.js';
import { openDatabase } from '../src/store/database.js';
import {
  load,
  startNeo4jGraphql,
  startProcess,
  startSurprisal,
  timed,
  type Request,
} from './support/serve.js';

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '15' } },
});
const [corpus] = positionals;
if (!corpus) throw new Error('Name a corpus that is imported.');
const CLIENTS = 16;
const LEVELS = ['citedBy', 'references', 'citedBy'];

const database = await openDatabase(silent);
const { dataset } = await servedView(database, corpus);
const starts = indexes(paperCount(dataset)).filter(
  (paper) => listLength(citersOfPapers(dataset), paper) >= 3,
);
await database.close();

const FIELDS = 'id title year';
const OURS = `query($corpus: String!, $id: ID!) { corpus(name: $corpus) { paper(id: $id) {
  ${LEVELS.reduceRight((inner, level) => `${FIELDS} ${level}(first: 10) { nodes { ${inner} } }`, FIELDS)} } } }`;
const PEERS = `query($corpus: String!, $id: ID!) { papers(where: { corpus: { eq: $corpus }, id: { eq: $id } }) {
  ${LEVELS.reduceRight((inner, level) => `${FIELDS} ${level}(limit: 10, sort: [{ year: ASC }, { id: ASC }]) { ${inner} }`, FIELDS)} } }`;

/** Both servers are asked about the same papers. */
function requests(query: string): () => Request {
  const random = seededRandom(1, 'traversals');
  return () => ({
    query,
    variables: { corpus, id: stringAt(dataset.ids, starts[Math.floor(random() * starts.length)]) },
  });
}

async function measure({ url, stop }: Awaited<ReturnType<typeof startProcess>>, query: string) {
  try {
    const next = requests(query);
    const idsFound = [];
    for (let turn = 0; turn < 50; turn++)
      idsFound.push(JSON.stringify((await timed(url, next())).data).match(/"id":"[^"]*"/g));
    // Surprisal remembers the lists that Neo4j has sent, so its first run differs from its later ones.
    const first = await load(url, CLIENTS, Number(flags.seconds), next);
    return { idsFound, first: first.perSecond, ...(await load(url, CLIENTS, Number(flags.seconds), next)) };
  } finally {
    await stop();
  }
}

const ours = await measure(await startSurprisal(), OURS);
const peer = await measure(await startNeo4jGraphql(database.address), PEERS);
deepStrictEqual(ours.idsFound, peer.idsFound);

const meanSize = Math.round(ours.idsFound.flat().length / ours.idsFound.length);
console.log(
  `${corpus}: ${LEVELS.join(', ')}, ten at each level, with ${meanSize} papers in an answer. The answers agree.`,
);
console.table({
  Surprisal: {
    'requests/s': ours.perSecond,
    'p99 ms': ours.p99,
    'requests/s in the first run': ours.first,
    'times more': Number((ours.perSecond / peer.perSecond).toFixed(2)),
  },
  '@neo4j/graphql': {
    'requests/s': peer.perSecond,
    'p99 ms': peer.p99,
    'requests/s in the first run': peer.first,
  },
});
