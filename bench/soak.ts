// Usage: npx tsx bench/soak.ts [SECONDS]
// 64 clients query a generated corpus while a new model is published. Each response must be exactly one model's.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { catalogOf } from '../src/analyses/catalog.js';
import { runQuery } from '../src/api/execution/run-query.js';
import { silent } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import { stringAt } from '../src/corpus/strings.js';
import { servedView } from '../src/jobs/corpora.js';
import { openDatabase } from '../src/store/database.js';
import { megabytesOf, NOVELTY, post, startSurprisal, SURPRISAL, type Request } from './support/serve.js';

const seconds = Number(process.argv[2] ?? 300);
const CLIENTS = 64;
const PAPERS = 10_000;
const SAMPLES = 10;

const home = mkdtempSync(join(tmpdir(), 'surprisal-soak-'));
Object.assign(process.env, { SURPRISAL_HOME: home, NEO4J_URI: '' });
const surprisal = (...args: string[]) => promisify(execFile)(process.execPath, [SURPRISAL, ...args]);

async function storedView() {
  const database = await openDatabase(silent);
  return servedView(database, 'soak').finally(() => database.close());
}

/** It names the corpus twice, so that the model's id and the scores are looked up apart. */
const request = (parameters: string, selection: string, variables: Request['variables']): Request => ({
  query: `query(${parameters}) { about: corpus(name: "soak") { model { id } } corpus(name: "soak") { ${selection} } }`,
  variables,
});

async function soak(url: string) {
  const before = await storedView();
  const random = seededRandom(1, 'soak');
  const requests = Array.from({ length: 200 }, (_, at) => {
    const paper = Math.floor(random() * PAPERS);
    const filter = { fromYear: before.dataset.years[paper] };
    const filtered = (selection: string) => request('$filter: PaperFilter', selection, { filter });
    if (at % 20 === 0)
      return filtered('noveltyDeciles(measure: TEAM, filter: $filter) { rows { meanSize hitRate } }');
    if (at % 10 === 0) return filtered(`papers(filter: $filter) { nodes { id ${NOVELTY} } }`);
    return request('$id: ID!', `paper(id: $id) { ${NOVELTY} }`, { id: stringAt(before.dataset.ids, paper) });
  });
  /** For each request, how often each response came. */
  const seen = requests.map(() => new Map<string, number>());
  let responses = 0;
  let isOver = false;

  async function client() {
    while (!isOver) {
      const at = Math.floor(random() * requests.length);
      const text = await post(url, requests[at]).catch(String);
      seen[at].set(text, (seen[at].get(text) ?? 0) + 1);
      responses++;
    }
  }

  const clients = Array.from({ length: CLIENTS }, client);
  let isPublished = false;
  const training = sleep(200 * seconds)
    .then(() => surprisal('train', '--corpus', 'soak', '--seed', '2'))
    .then(() => (isPublished = true));
  const samples = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await sleep((1000 * seconds) / SAMPLES);
    samples.push({
      second: (sample * seconds) / SAMPLES,
      responses,
      isPublished,
      MB: await megabytesOf(url),
    });
  }
  isOver = true;
  await Promise.all([...clients, training]);
  console.table(samples);

  const sources = [before, await storedView()].map((view) => async () => catalogOf([view]));
  const counts = { 'from the first model': 0, 'from the second model': 0, errors: 0, mixed: 0 };
  for (const [at, { query: text, variables }] of requests.entries()) {
    const [first, second] = await Promise.all(
      sources.map(async (source) => JSON.stringify(await runQuery(source, text, variables))),
    );
    for (const [response, count] of seen[at]) {
      if (!response.startsWith('{"data":')) counts.errors += count;
      else if (response === first) counts['from the first model'] += count;
      else counts[response === second ? 'from the second model' : 'mixed'] += count;
    }
  }
  return counts;
}

try {
  const file = join(home, 'papers.jsonl');
  await surprisal('generate', '--papers', String(PAPERS), '--output', file);
  await surprisal('import', file, '--corpus', 'soak');
  await surprisal('train', '--corpus', 'soak');
  const { url, stop } = await startSurprisal();
  const counts = await soak(url).finally(stop);
  console.table(counts);
  if (counts['from the second model'] === 0)
    console.log('The second model was never served. Run for longer.');
  if (counts.errors + counts.mixed > 0 || counts['from the second model'] === 0) process.exitCode = 1;
} finally {
  await surprisal('db', 'stop');
  rmSync(home, { recursive: true });
}
