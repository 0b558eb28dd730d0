import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import { launch } from '../support/cli.js';
import { env, jsonLines, saved, surprisal, synthetic } from './support.js';

const json = async (...args: string[]) => {
  const { stdout, stderr, code } = await surprisal(...args);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
};

it('goes from a file to scores, and back to nothing', async () => {
  const records = synthetic();
  const imported = await surprisal('import', jsonLines(records), '--corpus', 'cli');
  expect(imported.stdout).toMatch(
    /800 added[^]*800 synthetic papers[^]*relative to this corpus[^]*surprisal train --corpus cli/,
  );

  const trained = await surprisal(
    'train',
    '--corpus',
    'cli',
    '--seed',
    '3',
    '--dimensions',
    '6',
    '--with',
    'lee',
  );
  expect(trained.stdout).not.toContain('collapsed');
  expect(trained.stdout).toMatch(
    /6 dimensions, seed 3, lee\.\nFitted on TensorFlow's (native|WASM) backend[^]*relative to this corpus/,
  );

  const file = saved('seed.graphql', 'query ($name: String!) { corpus(name: $name) { model { seed } } }');
  expect(await json('query', '--file', file, '--variables', '{"name": "cli"}')).toEqual({
    data: { corpus: { model: { seed: 3 } } },
  });
  expect((await surprisal('evaluate', '--corpus', 'cli')).stdout).toMatch(
    /AUC +Popularity AUC +Surprise AUC[^]*mean +0\.\d{3}/,
  );
  expect(
    (await json('score', jsonLines(records.slice(-2)), '--corpus', 'cli', '--json')).papers,
  ).toHaveLength(2);
  expect((await surprisal('export', 'scores', '--corpus', 'cli')).stdout).toMatch(
    /^id,doi,year,title,.*leeScore/,
  );
  expect(await json('corpus', 'list', '--json')).toContainEqual(
    expect.objectContaining({ name: 'cli', paperCount: 800 }),
  );

  expect(await json('corpus', 'delete', 'cli', '--json')).toEqual({ deleted: 'cli' });
  expect(await json('query', '{ corpus(name: "cli") { name } }')).toEqual({ data: { corpus: null } });
});

it.each([
  [['import', 'absent.txt', '--corpus', 'x'], /absent\.txt/],
  [['import', '--corpus', 'x'], /Name the files/],
  [['train', '--corpus', 'x', '--dimensions', '1'], /dimensions must be a whole number from 2/],
  [['query', '{ corpora { name } }', '--variables', '{corpus: x}'], /--variables takes a JSON object/],
  [['trian'], /Did you mean train/],
])('fails clearly for %j', async (args, message) => {
  const { stderr, code } = await surprisal(...args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it('exits non-zero for a query with errors', async () => {
  const { stdout, code } = await surprisal('query', '{ corpora { nam } }');
  expect([code, JSON.parse(stdout).errors[0].message]).toEqual([
    1,
    expect.stringContaining('Did you mean "name"'),
  ]);
});

it('says that the database cannot be reached, and shows no password', async () => {
  const hangsUp = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(hangsUp, 'listening');
  const uri = `bolt://127.0.0.1:${(hangsUp.address() as { port: number }).port}`;
  const { stderr, code } = await launch(['corpus', 'list'], {
    ...env,
    NEO4J_URI: uri,
    NEO4J_PASSWORD: 'secret-words',
  }).finished;
  hangsUp.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(
    new RegExp(`^error: Neo4j cannot be reached at ${uri}. Check that it is running[^\n]*\n$`),
  );
  expect(stderr).not.toContain('secret-words');
});
