// format-1/synthetic.dump is a backup made by release 0.1.0, and scores.json what that release exported from it.
// "released" has 460 trained synthetic papers (`--dimensions 4 --seed 7 --with lee`), 40 more that wait for training,
// a label, an alias, a citation table, and a user's own property and relationship on two papers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { listCorpora, newestImport, servedView } from '../../src/jobs/corpora.js';
import { trainCorpus } from '../../src/jobs/train.js';
import { openDatabase } from '../../src/store/database.js';
import { restoreManaged } from '../../src/store/managed/backup.js';
import { stopManaged } from '../../src/store/managed/server.js';
import { launch } from '../support/cli.js';
import { ask } from '../support/views.js';
import { env as sharedEnv, scratch } from './support.js';

const env = { ...sharedEnv, SURPRISAL_HOME: join(scratch(), 'upgraded') };
await restoreManaged(env.SURPRISAL_HOME, 'test/database/format-1/synthetic.dump', { progress: silent });
const database = await openDatabase(silent, env);
const released = JSON.parse(readFileSync('test/database/format-1/scores.json', 'utf8'));

afterAll(async () => {
  await database.close();
  await stopManaged(env.SURPRISAL_HOME);
});

const ownData = () =>
  database.read(
    "MATCH (:MyList)-[:HOLDS]->(p:Paper {corpus: 'released'}) RETURN p.id, p.myNote ORDER BY p.id",
  );
const OWN_DATA = [
  ['syn-3-1', 'mine'],
  ['syn-3-99', 'mine'],
];

it('opens a dump of format version 1 whole, though the first upgrade is killed', async () => {
  const { child, finished } = launch(['corpus', 'list'], env);
  child.stderr.on('data', (text) => String(text).includes('Storing columns') && child.kill('SIGKILL'));
  expect((await finished).code).toBeNull();
  await expect(servedView(database, 'released')).rejects.toThrow("older release's format");
  expect(await launch(['corpus', 'list'], env).finished).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('warning'),
  });

  expect(await listCorpora(database)).toMatchObject([
    { name: 'released', paperCount: 460, pendingPaperCount: 500, modelId: '0cbde6c1c17b' },
    { name: 'untrained', paperCount: 10, modelId: null },
  ]);
  const view = await servedView(database, 'released');
  const scores =
    'content { score } context { score } career { score } team { score } expedition { score } by(measure: LEE) { score }';
  for (const [id, expected] of Object.entries(released)) {
    const { paper } = await ask(view, `paper(id: "${id}") { novelty { ${scores} } }`);
    expect(Object.values(paper.novelty).map(({ score }) => score)).toEqual(expected);
  }
  expect((await ask(view, 'paper(id: "syn-3-401") { labels concepts { name } }')).paper).toEqual({
    labels: expect.arrayContaining(['Medal']),
    concepts: expect.arrayContaining([{ name: 'Renamed concept' }]),
  });
  expect(await ownData()).toEqual(OWN_DATA);
  const cited = await database.read(
    "MATCH (:Paper {corpus: 'released', id: 'syn-3-451'})-[:REFERENCES]->(p) RETURN p.id",
  );
  expect(cited.flat()).toEqual(expect.arrayContaining(['syn-3-1', 'syn-3-471']));
});

it('then trains with the settings and aliases that it had', async () => {
  const report = await trainCorpus(database, 'released', {}, silent);
  expect(report).toMatchObject({
    paperCount: 500,
    dimensions: 4,
    seed: 7,
    settings: expect.stringContaining('lee'),
  });
  expect((await newestImport(database, 'released')).rules).toMatchObject([{ to: 'Renamed concept' }]);
  const { paper } = await ask(await servedView(database, 'released'), 'paper(id: "syn-3-401") { labels }');
  expect(paper.labels).toContain('Medal');
  expect(await ownData()).toEqual(OWN_DATA);
});
