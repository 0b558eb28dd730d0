import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import neo4j from 'neo4j-driver';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { surprisalHome } from '../../src/common/settings.js';
import { backUpManaged, restoreManaged } from '../../src/store/managed/backup.js';
import { managedStatus, startManaged, stopManaged } from '../../src/store/managed/server.js';

process.env.SURPRISAL_JARS ||= join(surprisalHome(), 'jars');
const scratch = mkdtempSync(join(tmpdir(), 'surprisal-managed-'));
const home = join(scratch, "Zoë's home");
const inHome = (path) => join(home, 'neo4j', path);
const backup = join(scratch, 'my backup.dump');
const forced = { force: true, progress: silent };

afterAll(async () => {
  await stopManaged(home);
  rmSync(scratch, { recursive: true });
});

async function running() {
  const status = await managedStatus(home);
  if (status.state !== 'running') throw new Error(`Neo4j is ${status.state}.`);
  return status;
}

async function cypher(query, password = undefined) {
  const status = await running();
  const driver = neo4j.driver(status.uri, neo4j.auth.basic(status.username, password ?? status.password));
  const { records } = await driver.executeQuery(query).finally(() => driver.close());
  return records.map((record) => record.get(0));
}

const notes = () => cypher('MATCH (note:Note) RETURN note.text ORDER BY note.text');

/** Runs a command in a process of its own. */
async function surprisal(command, words, env = {}) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['dist/cli/main.js', command, ...words.split(' ')],
    {
      env: { ...process.env, NEO4J_URI: '', SURPRISAL_HOME: home, ...env },
    },
  );
  return stdout;
}

const db = (words, env = {}) => surprisal('db', words, env);

const findingsIn = (json) => Object.fromEntries(JSON.parse(json).map((finding) => [finding.check, finding]));

// One server's life, in order, since every start takes seconds.
describe('the managed Neo4j', () => {
  it('creates nothing until it is started', async () => {
    expect(await managedStatus(home)).toEqual({ state: 'stopped' });
    expect(await stopManaged(home)).toBe(false);
    await expect(backUpManaged(home, backup, forced)).rejects.toThrow('no database');
    await expect(db('start', { NEO4J_URI: 'bolt://127.0.0.1:1' })).rejects.toThrow(
      "not Surprisal's to control",
    );
    expect(existsSync(home)).toBe(false);
  });

  it('is not started by the doctor, who fails without Java', async () => {
    const { code, stdout } = await surprisal('doctor', '--json', { JAVA_HOME: '', PATH: scratch }).catch(
      (error) => error,
    );
    expect(code).toBe(1);
    expect(findingsIn(stdout)).toMatchObject({
      Java: { status: 'failed', detail: expect.stringContaining('JAVA_HOME') },
      Database: { status: 'ok', detail: expect.stringContaining('stopped') },
    });
    expect(existsSync(home)).toBe(false);
  });

  it('quotes the cause of a failed start', async () => {
    vi.stubEnv('SURPRISAL_NEO4J_PAGECACHE', '900000g');
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(startManaged(home, silent)).rejects.toThrow(/did not start: .*exceeds physical memory/);
  });

  it('starts once when commands race, and outlives them', async () => {
    const outputs = await Promise.all([db('start --json'), db('start --json')]);
    const { uri, password } = await running();
    expect(outputs.map((output) => JSON.parse(output))).toEqual(
      expect.arrayContaining([
        { uri, started: true },
        { uri, started: false },
      ]),
    );
    expect(await startManaged(home, silent)).toEqual({ uri, username: 'neo4j', password, started: false });
  });

  it('answers the doctor', async () => {
    const { Database } = findingsIn(await surprisal('doctor', '--json'));
    expect(Database).toMatchObject({ status: 'ok', detail: expect.stringContaining((await running()).uri) });
  });

  it('keeps to loopback and reports to nobody', async () => {
    const names = ['server.bolt.listen_address', 'server.http.enabled', 'dbms.usage_report.enabled'];
    const settings = await cypher(`SHOW SETTINGS YIELD name, value RETURN [name, value]`);
    expect(names.map((name) => new Map(settings).get(name))).toEqual([
      `127.0.0.1:${(await running()).port}`,
      'false',
      'false',
    ]);
  });

  it('needs its password, and shows it only on request', async () => {
    const { password } = await running();
    await expect(cypher('RETURN 1', 'neo4j')).rejects.toThrow(/unauthorized/);
    expect([inHome('.'), inHome('password')].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
    for (const file of ['console.log', 'logs/debug.log']) {
      // The debug log also lists the server's arguments.
      expect(readFileSync(inHome(file), 'utf8')).not.toContain(password);
    }
    expect(await db('status --json')).not.toContain(password);
    expect(await db('status --credentials')).toContain(password);
  });

  it('comes back from kill -9 with its data and its address, and never signals a reused pid', async () => {
    await cypher(`CREATE (:Note {text: 'first'})`);
    const { pid, port, uri } = await running();
    process.kill(pid, 'SIGKILL');
    const bystander = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    onTestFinished(() => void bystander.kill());
    writeFileSync(inHome('last-run.json'), JSON.stringify({ pid: bystander.pid, port }));

    expect(await stopManaged(home)).toBe(false);
    expect(await startManaged(home, silent)).toMatchObject({ uri, started: true });
    expect(await notes()).toEqual(['first']);
    expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
  });

  it('backs up, and runs on at the same address', async () => {
    const { uri } = await running();
    expect(await backUpManaged(home, backup, { progress: silent })).toBeGreaterThan(1000);
    expect((await running()).uri).toBe(uri);
    await expect(backUpManaged(home, backup, { progress: silent })).rejects.toThrow('--force');
  });

  it('keeps its data when a restore is not forced, or its file is missing or cut', async () => {
    await cypher(`CREATE (:Note {text: 'second'})`);
    const cut = join(scratch, 'cut.dump');
    writeFileSync(cut, readFileSync(backup).subarray(0, 1000));
    await expect(restoreManaged(home, backup, { progress: silent })).rejects.toThrow('--force');
    await expect(restoreManaged(home, `${cut}.missing`, forced)).rejects.toThrow('Cannot read');
    await expect(restoreManaged(home, cut, forced)).rejects.toThrow(/cut\.dump as a Neo4j dump failed/);
    expect(await notes()).toEqual(['first', 'second']);
  });

  it('says so when its files are damaged', async () => {
    expect(await stopManaged(home)).toBe(true);
    writeFileSync(inHome('data/databases/neo4j/neostore'), 'damaged');
    await expect(startManaged(home, silent)).rejects.toThrow(/could not open its data.*db restore/s);
    expect(await managedStatus(home)).toEqual({ state: 'stopped' });
  });

  it('is mended by a restore, and moves when its port is taken', async () => {
    await restoreManaged(home, backup, forced);
    const { port } = JSON.parse(readFileSync(inHome('last-run.json'), 'utf8'));
    const squatter = createServer().listen(port, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    await startManaged(home, silent);
    expect((await running()).port).not.toBe(port);
    expect(await notes()).toEqual(['first']);
  });
});
