// These tests change or kill the whole server, so they have one of their own.
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { servedView } from '../../src/jobs/corpora.js';
import { importCorpus, readerOf } from '../../src/jobs/import.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { connect, openDatabase } from '../../src/store/database.js';
import { managedStatus, startManaged, stopManaged } from '../../src/store/managed/server.js';
import { appliedMigrations, migrate } from '../../src/store/migrations.js';
import { testServer } from '../support/server.js';
import { env, graphOf, importRecords, jsonLines, scratch, synthetic } from './support.js';

const home = join(scratch(), 'home');
const own = await openDatabase(silent, { ...env, SURPRISAL_HOME: home });
afterAll(async () => {
  await own.close();
  await stopManaged(home);
});

it('serves an empty database without writing to it', async () => {
  expect((await storedCatalog(own)()).names).toEqual([]);
  expect(await own.read('MATCH (n) RETURN count(n)')).toEqual([[0]]);
});

it('finishes a migration that was cut short, once, even when two jobs race', async () => {
  await own.write((run) => run('CREATE INDEX surprisal_paper FOR (n:Paper) ON (n.corpus, n.id)'));
  await Promise.all([migrate(own), migrate(own)]);
  expect(await appliedMigrations(own)).toEqual([1, 2]);
  expect(
    await own.read("SHOW INDEXES YIELD name WHERE name STARTS WITH 'surprisal' RETURN count(*)"),
  ).toEqual([[11]]);
  const write = vi.spyOn(own, 'write');
  await migrate(own);
  expect(write).not.toHaveBeenCalled();
  write.mockRestore();
});

it('follows neo4j:// routing, and says what is wrong with a login or a database name', async () => {
  const routed = await connect({ ...own.address, uri: own.address.uri.replace(/^bolt/, 'neo4j') });
  expect(await appliedMigrations(routed).finally(() => routed.close())).toEqual([1, 2]);
  await expect(connect({ ...own.address, password: 'wrong' })).rejects.toThrow(
    'Check NEO4J_USERNAME, NEO4J_PASSWORD',
  );
  await expect(connect({ ...own.address, database: 'absent' })).rejects.toThrow('Check NEO4J_DATABASE');
});

it('loses nothing when Neo4j is killed during an import, and the API recovers by itself', async () => {
  const records = synthetic(1000);
  const importing = (some: typeof records, progress = silent) =>
    importCorpus(own, 'survivor', readerOf({ paths: [jsonLines(some)] }, silent), progress);
  await importing(records.slice(0, 100));
  const server = await testServer({ source: storedCatalog(own) });
  const askCount = () => server.post('{ corpus(name: "survivor") { paperCount } }');

  await askCount();

  const status = await managedStatus(home);
  let isKilled = false;
  const killOnce = (step: string, done: number) => {
    if (step === 'Storing papers' && done > 0 && status.state === 'running')
      isKilled ||= process.kill(status.pid, 'SIGKILL');
  };
  await expect(importing(records, killOnce)).rejects.toThrow('Neo4j cannot be reached');
  expect((await askCount()).json.data.corpus.paperCount).toBe(100);

  await startManaged(home, silent);
  expect((await askCount()).json.data.corpus.paperCount).toBe(100);
  await importing(records);
  expect((await askCount()).json.data.corpus.paperCount).toBe(1000);
  await server.stop();

  await importRecords('unharmed', records);
  expect(await graphOf('survivor', own)).toEqual(await graphOf('unharmed'));
  expect((await servedView(own, 'survivor')).dataset.years).toHaveLength(1000);
});

it('refuses a database from a newer release', async () => {
  await own.write((run) => run("CREATE (:SurprisalMigration {number: 999, release: '9.0.0'})"));
  await expect(connect(own.address)).rejects.toThrow(/newer release of Surprisal \(9\.0\.0, migration 999\)/);
});
