// The bulk importer replaces the whole database, so these tests have a server of their own.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { afterAll, expect, it, vi } from 'vitest';
import { deleteCorpus } from '../../src/jobs/corpora.js';
import { silent } from '../../src/common/progress.js';
import { beginGeneration, readState } from '../../src/store/corpus-state.js';
import { openDatabase } from '../../src/store/database.js';
import { matchOwnNode } from '../../src/store/graph/shape.js';
import { writeGraph } from '../../src/store/graph/write-graph.js';
import { withLease } from '../../src/store/lease.js';
import { managedStatus, startManaged, stopManaged } from '../../src/store/managed/server.js';
import { appliedMigrations, migrate } from '../../src/store/migrations.js';
import { launch } from '../support/cli.js';
import { datasetOf, paper } from '../support/datasets.js';
import { expectedGraph, publicGraph, tangledPapers, write } from '../support/graphs.js';
import { env, jsonLines, scratch } from './support.js';

const home = join(scratch(), "Zoë's (second), home");
const ownEnv = { ...env, SURPRISAL_HOME: home, SURPRISAL_BULK_IMPORT: 'always' };
const database = await openDatabase(silent, ownEnv);
afterAll(async () => {
  vi.unstubAllEnvs();
  await database.close();
  await stopManaged(home);
});

const change = (cypher: string) => database.write((run) => run(cypher));
const leftovers = () => readdirSync(join(home, 'neo4j')).filter((name) => name.startsWith('aside'));
const schema = () =>
  database.read('SHOW INDEXES YIELD name, type, state, createStatement WHERE type <> "LOOKUP"');

const awkward = [
  ' leading and trailing ',
  'a "quote", a comma; and \\"',
  '"',
  'two\nlines\r\n',
  'nul\0 tab\t 🏺 é',
];
const small = await datasetOf(tangledPapers(1));
const large = await datasetOf([
  ...tangledPapers(2),
  ...awkward.map((text, at) =>
    paper(`odd "${at}", too`, 2005, { title: text, labels: [text], concepts: [`x ${text}`] }),
  ),
]);

const VALUES = `{
  integer: 9007199254740993, float: 2.0, empty: '', none: [], floats: [1.0, 0.5], day: date('2020-01-02'),
  moment: datetime('2020-01-02T03:04:05.000000006[Europe/Paris]'), span: duration('P1M2DT3S'), place: point({x: 1, y: 2})
}`;

it('looks papers up by their index while the statistics still say that there are none', async () => {
  await migrate(database);
  for (const label of ['Author', 'Paper'])
    await change(
      `UNWIND range(1, 6000) AS n CREATE (:${label}:Surprisal {corpus: 'fresh', id: toString(n)})`,
    );
  const { uri, username, password } = database.address;
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
  const { summary } = await driver
    .executeQuery(`EXPLAIN UNWIND $ids AS id ${matchOwnNode('n', 'Paper', 'id')} RETURN n`, {
      corpus: 'fresh',
      ids: ['1'],
    })
    .finally(() => driver.close());
  expect(JSON.stringify(summary.plan).match(/Node\w+(Seek|Scan)/)[0]).toBe('NodeIndexSeek');
  await change('MATCH (n:Surprisal) DELETE n');
});

it('deletes a corpus by starting afresh only when the database holds nothing else', async () => {
  vi.stubEnv('SURPRISAL_BULK_IMPORT', 'always');
  async function restartsToDelete(): Promise<boolean> {
    await change(
      `CREATE (:SurprisalCorpus {name: 'doomed'}), (:SurprisalBlock {corpus: 'doomed', digest: 'a'}),
         (:Author:Surprisal {corpus: 'doomed', id: 'a'})-[:WROTE]->(:Paper:Surprisal {corpus: 'doomed', id: 'p'})`,
    );
    const { pid } = await managedStatus(home);
    await deleteCorpus(database, 'doomed', silent);
    expect(await database.read("MATCH (n) WHERE 'doomed' IN [n.name, n.corpus] RETURN labels(n)")).toEqual(
      [],
    );
    return (await managedStatus(home)).pid !== pid;
  }
  for (const [create, remove] of [
    ['CREATE (:Paper {mine: true})', 'MATCH (n:Paper {mine: true}) DELETE n'],
    ["CREATE (:Paper:Surprisal {corpus: 'other', mine: true})", 'MATCH (n:Paper {mine: true}) DELETE n'],
    ['CREATE INDEX surprisal_mine FOR (n:Note) ON (n.text)', 'DROP INDEX surprisal_mine'],
  ]) {
    await change(create);
    expect(await restartsToDelete()).toBe(false);
    await change(remove);
  }
  expect(await restartsToDelete()).toBe(true);
  expect(await database.read('MATCH (n) RETURN count(n)')).toEqual([[0]]);
  expect(leftovers()).toEqual([]);
});

it('takes the place of an empty database without copying, and keeps its indexes and the lease', async () => {
  vi.stubEnv('SURPRISAL_BULK_IMPORT', 'always');
  const steps = new Set<string>();
  await withLease(database, 'small', 'import', async (lease) => {
    const indexes = await schema();
    const generation = await beginGeneration(lease);
    await writeGraph(lease, { before: null, after: small, generation, isNew: true }, (step) =>
      steps.add(step),
    );
    expect(await schema()).toEqual(indexes);
    expect(await readState(lease)).toEqual({ state: null, graphIsCurrent: false });
    expect(await beginGeneration(lease)).toBe(2);
  });
  expect(steps).toContain('Importing the graph in bulk');
  expect(steps).not.toContain('Copying what the database holds');
  expect(await publicGraph(database, 'small')).toEqual(expectedGraph(small));
  expect(await appliedMigrations(database)).toHaveLength(readdirSync('migrations').length);
});

it('writes the same graph as transactions do, and carries over all that the database held', async () => {
  await change(
    `MATCH (p:Paper) WITH p ORDER BY p.id LIMIT 1
     CREATE (note:Note:\`odd label\` ${VALUES})-[:\`IS ABOUT\` ${VALUES}]->(p), (bare)-[:LOOP]->(bare)`,
  );
  await database.write((run) => run('CREATE (:Bytes {bytes: $bytes})', { bytes: Int8Array.of(-1, 0, 1) }));
  await change('CREATE CONSTRAINT own_rule FOR (n:Note) REQUIRE n.day IS UNIQUE');
  await change('CREATE FULLTEXT INDEX own_search FOR (p:Paper) ON EACH [p.title]');
  await change('CALL db.awaitIndexes()');
  const indexes = await schema();

  const steps: string[] = [];
  let lateWrite: Promise<unknown> | undefined;
  await withLease(database, 'large', 'import', async (lease) => {
    await writeGraph(lease, { before: null, after: large, generation: 1, isNew: true }, (step) => {
      if (step !== steps.at(-1)) steps.push(step);
      // The nodes have been read by now, so the first copy lacks this one.
      if (step === 'Copying what the database holds') lateWrite ??= change('CREATE (:Latecomer)');
    });
    await lateWrite;
    // The lease still holds, and every digest is the one that transactions would have written.
    await writeGraph(lease, { before: null, after: large, generation: 2, isNew: false }, (step) =>
      expect(step).toBe('Comparing the graph'),
    );
  });
  expect(steps).toContain('Importing the graph in bulk');
  expect(steps.at(-1)).toBe('Switching to the new database');

  expect(await publicGraph(database, 'large')).toEqual(expectedGraph(large));
  expect(await database.read("MATCH (p:Paper {corpus: 'large'}) RETURN DISTINCT valueType(p.year)")).toEqual([
    ['INTEGER NOT NULL'],
  ]);
  expect(await database.read("MATCH (n:Surprisal {corpus: 'small'}) RETURN count(n)")).toEqual([
    [expectedGraph(small).nodes.length],
  ]);
  expect((await publicGraph(database, 'small')).links).toEqual(expectedGraph(small).links);
  expect(
    await database.read(
      `MATCH (note:Note:\`odd label\`)-[about:\`IS ABOUT\`]->(:Paper {corpus: 'small'}), (bare)-[:LOOP]->(bare), (b:Bytes)
       RETURN properties(note) = ${VALUES}, properties(about) = ${VALUES}, valueType(note.float), labels(bare), b.bytes,
         COUNT { (:Latecomer) }`,
    ),
  ).toEqual([[true, true, 'FLOAT NOT NULL', [], Int8Array.of(-1, 0, 1), 1]]);
  expect(await schema()).toEqual(indexes);
  expect(leftovers()).toEqual([]);
});

it('uses transactions while another job runs', async () => {
  const steps = new Set<string>();
  await withLease(database, 'small', 'train', () =>
    write(database, 'patient', { after: small, isNew: true }, (step) => steps.add(step)),
  );
  expect(steps).not.toContain('Importing the graph in bulk');
  expect(await publicGraph(database, 'patient')).toEqual(expectedGraph(small));
});

/** Runs a command, and sends it a signal when it reaches a step. */
async function stopAt(step: string, signal: NodeJS.Signals, ...args: string[]) {
  const { child, finished } = launch(args, ownEnv);
  child.stderr.on('data', (text) => String(text).includes(step) && child.kill(signal));
  await finished;
  expect(child.signalCode).toBe(signal);
}

it('loses nothing and leaves nothing when an import is killed at the switch', async () => {
  await stopAt(
    'Switching to the new database',
    'SIGKILL',
    'import',
    jsonLines(tangledPapers(3)),
    '--corpus',
    'killed',
  );
  await startManaged(home, silent);
  expect(leftovers()).toEqual([]);
  expect(await publicGraph(database, 'large')).toEqual(expectedGraph(large));
  vi.stubEnv('SURPRISAL_BULK_IMPORT', 'never');
  await write(database, 'killed', { after: small });
  expect(await publicGraph(database, 'killed')).toEqual(expectedGraph(small));
});

it('refuses a backup while a job runs', async () => {
  const { code, stderr } = await withLease(
    database,
    'small',
    'train',
    () => launch(['db', 'backup', join(scratch(), 'busy.dump')], ownEnv).finished,
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('a job is writing to "small": train')]);
});

it('leaves the server running, and no file, after Ctrl-C during a backup or a restore', async () => {
  await stopAt('Writing the backup', 'SIGINT', 'db', 'backup', join(scratch(), 'stopped.dump'));
  expect((await managedStatus(home)).state).toBe('running');
  expect(readdirSync(scratch()).filter((name) => name.includes('.dump'))).toEqual([]);

  await stopAt('as a Neo4j dump', 'SIGINT', 'db', 'restore', jsonLines([]), '--force');
  expect(leftovers()).toEqual([]);
  expect(await publicGraph(database, 'large')).toEqual(expectedGraph(large));
});
