// `surprisal serve` itself, on a Neo4j of its own, since these tests damage a corpus and kill the server.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { openDatabase } from '../../src/store/database.js';
import { managedStatus, reviveManaged, stopManaged } from '../../src/store/managed/server.js';
import { importCorpus, readerOf } from '../../src/jobs/import.js';
import { launch } from '../support/cli.js';
import { env, jsonLines, scratch, synthetic } from './support.js';

const home = join(scratch(), 'home');
const ownEnv = { ...env, SURPRISAL_HOME: home, SURPRISAL_TOKEN: '' };
const own = await openDatabase(silent, ownEnv);
for (const [corpus, papers] of Object.entries({ damaged: 150, healthy: 100 }))
  await importCorpus(own, corpus, readerOf({ paths: [jsonLines(synthetic(papers))] }, silent), silent);
await own.write((run) => run("MATCH (b:SurprisalBlock {corpus: 'damaged'}) DELETE b"));
// The copies on disk would hide the damage.
rmSync(join(home, 'cache'), { recursive: true, force: true });

const serve = launch(['serve', '--port', '0', '--json'], ownEnv);
const [printed] = await once(serve.child.stdout, 'data');
const { url } = JSON.parse(String(printed));

afterAll(async () => {
  serve.child.kill();
  await own.close();
  await stopManaged(home);
});

async function ask(corpus: string, selection = 'papers { totalCount }') {
  const body = JSON.stringify({ query: `{ corpus(name: "${corpus}") { ${selection} } }` });
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const { data, errors } = JSON.parse(await response.text());
  return [response.status, errors?.[0].extensions.code ?? data.corpus.papers.totalCount];
}

const HEAVY = 'papers(orderBy: { by: CITATIONS }) { totalCount }';
const untilReadiness = (wanted: object) =>
  vi.waitFor(async () => expect(await (await fetch(new URL('/readyz', url))).json()).toMatchObject(wanted), {
    timeout: 170_000,
    interval: 100,
  });

it('starts beside a damaged corpus, which fails alone', async () => {
  for (const selection of [undefined, HEAVY]) {
    expect(await ask('healthy', selection)).toEqual([200, 100]);
    expect(await ask('damaged', selection)).toEqual([503, 'UNAVAILABLE']);
  }
  await untilReadiness({ status: 'degraded', database: 'up', unavailableCorpora: ['damaged'] });
});

it('answers while the managed Neo4j is dead, and starts it again', async () => {
  const before = await managedStatus(home);
  if (before.state !== 'running') throw new Error('Neo4j is not running.');
  process.kill(before.pid, 'SIGKILL');
  await untilReadiness({ database: 'down' });
  for (const selection of [undefined, HEAVY]) expect(await ask('healthy', selection)).toEqual([200, 100]);
  await untilReadiness({ database: 'up' });
  expect(await own.read('RETURN 1')).toEqual([[1]]);
});

it('leaves a Neo4j that was stopped on purpose, and has logged all this', async () => {
  await stopManaged(home);
  await untilReadiness({ database: 'down' });
  expect(await reviveManaged(home, silent)).toBe(false);
  serve.child.kill();
  const { code, stderr } = await serve.finished;
  const events = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg)
    .filter((event) => event !== 'request');
  expect([code, events]).toEqual([
    0,
    ['corpus unavailable', 'unavailable', 'started Neo4j again', 'recovered', 'unavailable', 'stopping'],
  ]);
});
