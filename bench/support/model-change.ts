// Clients that query a generated corpus while a second model is published. Each response must be exactly one model's.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runQuery } from '../../src/api/execution/run-query.js';
import { silent } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { servedView } from '../../src/jobs/corpora.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { openDatabase, type Database } from '../../src/store/database.js';
import { inNewHome } from './homes.js';
import { NOVELTY, post, SURPRISAL, type Request } from './serve.js';

const CORPUS = 'soak';

/** It names the corpus twice, so that the model's id and the scores are looked up apart. */
const request = (parameters: string, selection: string, variables: Request['variables']): Request => ({
  query: `query(${parameters}) {
    about: corpus(name: "${CORPUS}") { model { id } } corpus(name: "${CORPUS}") { ${selection} } }`,
  variables,
});

async function mixedRequests(database: Database, random: () => number): Promise<Request[]> {
  const { ids, years } = (await servedView(database, CORPUS)).dataset;
  return Array.from({ length: 200 }, (_, at) => {
    const paper = Math.floor(random() * years.length);
    const filtered = (selection: string) =>
      request('$filter: PaperFilter', selection, { filter: { fromYear: years[paper] } });
    if (at % 20 === 0)
      return filtered('noveltyDeciles(measure: TEAM, filter: $filter) { rows { meanSize hitRate } }');
    if (at % 10 === 0) return filtered(`papers(filter: $filter) { nodes { id ${NOVELTY} } }`);
    return request('$id: ID!', `paper(id: $id) { ${NOVELTY} }`, { id: stringAt(ids, paper) });
  });
}

/** What the model that is stored now answers. */
async function rightResponses(database: Database, requests: Request[]): Promise<string[]> {
  const source = storedCatalog(database);
  const results = await Promise.all(
    requests.map(({ query, variables }) => runQuery(source, query, variables)),
  );
  return results.map((result) => JSON.stringify(result));
}

export interface Trial {
  /** Settings that name the trial's Neo4j as an external server. */
  env: NodeJS.ProcessEnv;
  folder: string;
  /** Keeps `clients` busy with `url` until `during` has ended. */
  underLoad(url: string, clients: number, during: (responses: () => number) => Promise<void>): Promise<void>;
  publish(): Promise<unknown>;
}

/** Runs `trial` on a new database, prints what its clients got, and sets the exit status. */
export const withModelChange = (papers: number, trial: (tools: Trial) => Promise<void>): Promise<void> =>
  inNewHome(async (homeEnv, folder) => {
    const database = await openDatabase(silent, homeEnv);
    const { uri, username, password } = database.address;
    const env = { ...homeEnv, NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password };
    const surprisal = (...args: string[]) =>
      promisify(execFile)(process.execPath, [SURPRISAL, ...args], { env });
    try {
      const file = join(folder, 'papers.jsonl');
      await surprisal('generate', '--papers', String(papers), '--output', file);
      await surprisal('import', file, '--corpus', CORPUS);
      await surprisal('train', '--corpus', CORPUS);
      const random = seededRandom(1, 'soak');
      const requests = await mixedRequests(database, random);
      const first = await rightResponses(database, requests);
      /** For each request, how often each response came. */
      const seen = requests.map(() => new Map<string, number>());

      const underLoad: Trial['underLoad'] = async (url, clients, during) => {
        let [responses, isOver] = [0, false];
        const running = Array.from({ length: clients }, async () => {
          while (!isOver) {
            const at = Math.floor(random() * requests.length);
            const text = await post(url, requests[at]).catch(String);
            seen[at].set(text, (seen[at].get(text) ?? 0) + 1);
            responses++;
          }
        });
        await during(() => responses).finally(() => ((isOver = true), Promise.all(running)));
      };
      await trial({
        env,
        folder,
        underLoad,
        publish: () => surprisal('train', '--corpus', CORPUS, '--seed', '2'),
      });
      report(seen, first, await rightResponses(database, requests));
    } finally {
      await database.close();
    }
  });

function report(seen: Map<string, number>[], first: string[], second: string[]): void {
  const counts = { 'from the first model': 0, 'from the second model': 0, errors: 0, mixed: 0 };
  for (const [at, responses] of seen.entries()) {
    for (const [response, count] of responses) {
      if (!response.startsWith('{"data":')) {
        if (counts.errors === 0) console.log(`The first error: ${response.slice(0, 300)}`);
        counts.errors += count;
      } else if (response === first[at]) counts['from the first model'] += count;
      else counts[response === second[at] ? 'from the second model' : 'mixed'] += count;
    }
  }
  console.table(counts);
  if (counts['from the second model'] === 0)
    console.log('The second model was never served. Run for longer.');
  if (counts.errors + counts.mixed > 0 || counts['from the second model'] === 0) process.exitCode = 1;
}
