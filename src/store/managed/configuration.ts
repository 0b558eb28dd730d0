import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../common/errors.js';
import type { Layout } from './layout.js';

export const HOST = '127.0.0.1';
export const USERNAME = 'neo4j';

export async function writeConfiguration(layout: Layout, port: number, pageCacheMegabytes: number) {
  const settings = {
    'server.default_listen_address': HOST,
    'server.bolt.listen_address': `${HOST}:${port}`,
    'server.bolt.advertised_address': `${HOST}:${port}`,
    'server.http.enabled': false,
    'server.https.enabled': false,
    'dbms.usage_report.enabled': false,
    'client.allow_telemetry': false,
    'server.bolt.telemetry.enabled': false,
    'server.memory.pagecache.size': `${pageCacheMegabytes}m`,
    // A node with more links keeps them by type, which is slow to arrange. At the usual 50 that would be most papers.
    'db.relationship_grouping_threshold': 250,
    // Otherwise a statement is planned again for each order of magnitude of each list that it is given.
    'internal.cypher.use_parameter_size': false,
    'db.tx_log.preallocate': false,
    'db.tx_log.rotation.retention_policy': 'keep_none',
    // A full disk leaves half a transaction at the end of the log. Neo4j then sets it aside instead of refusing to start.
    'internal.dbms.tx_log.fail_on_corrupted_log_files': 'false',
    // Bounds what a crash leaves to replay, and the log that a large import leaves on disk.
    'db.checkpoint.interval.time': '30s',
    // How soon a statement that has passed its time limit is ended.
    'db.transaction.monitor.check.interval': '100ms',
    // Otherwise every stop idles for ten seconds after the data is safe.
    'internal.dbms.bolt.netty_server_shutdown_quiet_period': 0,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  await mkdir(layout.conf, { recursive: true });
  await writeFile(join(layout.conf, 'neo4j.conf'), `# Rewritten at every start.\n${lines.join('')}`);
}

export async function readPassword(layout: Layout): Promise<string> {
  if (!existsSync(layout.password)) {
    throw new UserError(
      `${layout.password} is gone. Run \`surprisal db stop\`; the next start makes a new one.`,
      'UNAVAILABLE',
    );
  }
  return (await readFile(layout.password, 'utf8')).trim();
}

/** Generates the password once, and leaves its hash where a new database looks for its first password. */
export async function ensurePassword(layout: Layout): Promise<void> {
  if (!existsSync(layout.password)) {
    // The system database holds only the logins. Made afresh, it takes the new password in place of a lost one.
    for (const folder of ['databases', 'transactions']) {
      await rm(join(layout.data, folder, 'system'), { recursive: true, force: true });
    }
    await writeFile(`${layout.password}.part`, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
    await rename(`${layout.password}.part`, layout.password);
  }
  await mkdir(join(layout.data, 'dbms'), { recursive: true });
  await writeFile(join(layout.data, 'dbms', 'auth.ini'), initialUser(await readPassword(layout)));
}

/** What `neo4j-admin dbms set-initial-password` writes, without a second JVM or the password among its arguments. */
function initialUser(password: string): string {
  const rounds = 1024;
  const salt = randomBytes(32);
  let hash = Buffer.concat([salt, Buffer.from(password)]);
  for (let round = 0; round < rounds; round++) hash = createHash('sha256').update(hash).digest();
  return `${USERNAME}:SHA-256,${hash.toString('hex')},${salt.toString('hex')},${rounds}:\n`;
}
