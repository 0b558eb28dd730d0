import { constants, existsSync } from 'node:fs';
import { access, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { messageOf } from '../common/errors.js';
import { surprisalHome } from '../common/settings.js';
import { checkCorpora } from '../jobs/check-corpora.js';
import { loadTensorFlow } from '../model/tensorflow.js';
import { connect, externalAddress } from '../store/database.js';
import { findJava } from '../store/managed/java.js';
import { memoryFor } from '../store/managed/memory.js';
import { managedStatus } from '../store/managed/server.js';
import { printResult } from './output.js';

interface Finding {
  status: 'ok' | 'warning' | 'failed';
  /** Unless all is well, it also says how to mend it. */
  detail: string;
}

const OLDEST_NODE = 20;
const LEAST_GIGABYTES = 0.5;
const AMPLE_GIGABYTES = 10;

const ok = (detail: string): Finding => ({ status: 'ok', detail });
const warning = (detail: string): Finding => ({ status: 'warning', detail });
const failed = (detail: string): Finding => ({ status: 'failed', detail });

function checkNode(): Finding {
  const version = process.versions.node;
  if (parseInt(version, 10) >= OLDEST_NODE) return ok(version);
  return failed(`${version} is too old. Install Node ${OLDEST_NODE} or later from https://nodejs.org.`);
}

async function checkJava(): Promise<Finding> {
  if (externalAddress()) return ok('not needed, since NEO4J_URI is set');
  const { version, path } = await findJava();
  return ok(`${version}, at ${path}`);
}

async function checkTensorFlow(): Promise<Finding> {
  const { whyNotNative } = await loadTensorFlow();
  return whyNotNative
    ? warning(`WASM backend, which trains more slowly: ${whyNotNative}`)
    : ok('native backend');
}

async function checkDatabase(): Promise<Finding> {
  const external = externalAddress();
  if (external) {
    await (await connect(external)).close();
    return ok('the server at NEO4J_URI answers');
  }
  const managed = await managedStatus(surprisalHome());
  if (managed.state === 'running') {
    await (await connect({ ...managed, isManaged: true })).close();
    return ok(`the managed Neo4j answers at ${managed.uri}`);
  }
  if (managed.state !== 'stopped')
    return warning(`the managed Neo4j is ${managed.state}. Check again in a moment.`);
  const { heap, pageCache } = memoryFor();
  return ok(
    `the managed Neo4j is stopped. It starts when needed, with ${heap} MB of heap and ${pageCache} MB of cache.`,
  );
}

async function checkStoredCorpora(): Promise<Finding> {
  const home = surprisalHome();
  const managed = externalAddress() ? null : await managedStatus(home);
  const address = managed?.state === 'running' ? { ...managed, isManaged: true, home } : externalAddress();
  const database = address && (await connect(address).catch(() => null));
  if (!database) return ok('not checked, as Neo4j is not running');
  const { count, problems } = await checkCorpora(database).finally(() => database.close());
  if (problems.length === 0) return ok(`${count} stored, and every block is whole`);
  return (problems.some(({ isDamage }) => isDamage) ? failed : warning)(
    problems.map(({ detail }) => detail).join(' '),
  );
}

async function checkDisk(): Promise<Finding> {
  const home = surprisalHome();
  let folder = home;
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  try {
    // The final dot fails on a plain file.
    await access(`${folder}/.`, constants.W_OK);
  } catch {
    return failed(`cannot write in ${folder}. Set SURPRISAL_HOME to a folder that you own.`);
  }
  const { bavail, bsize } = await statfs(folder);
  const gigabytes = (bavail * bsize) / 1e9;
  const free = `${gigabytes.toFixed(1)} GB free for ${home}`;
  const mend = 'Free some space, or set SURPRISAL_HOME to a folder on a larger disk.';
  if (gigabytes >= AMPLE_GIGABYTES || externalAddress()) return ok(free);
  if (gigabytes >= LEAST_GIGABYTES) return warning(`${free}, which a large corpus could fill. ${mend}`);
  return failed(`only ${free}. ${mend}`);
}

const CHECKS = {
  Node: checkNode,
  Java: checkJava,
  TensorFlow: checkTensorFlow,
  Database: checkDatabase,
  Corpora: checkStoredCorpora,
  Disk: checkDisk,
};

export const doctorCommand = new Command('doctor')
  .option('--json', 'print the findings as JSON')
  .action(async (options: { json?: boolean }) => {
    const findings: ({ check: string } & Finding)[] = [];
    for (const [check, run] of Object.entries(CHECKS)) {
      try {
        findings.push({ check, ...(await run()) });
      } catch (error) {
        findings.push({ check, ...failed(messageOf(error)) });
      }
    }
    printResult(options, findings, () =>
      findings
        .map(({ check, status, detail }) => `${status.padEnd(9)}${check.padEnd(12)}${detail}`)
        .join('\n'),
    );
    if (findings.some(({ status }) => status === 'failed')) process.exitCode = 1;
  });
