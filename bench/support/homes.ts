import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { surprisalHome } from '../../src/common/settings.js';
import { stopManaged } from '../../src/store/managed/server.js';

process.env.SURPRISAL_JARS ||= join(surprisalHome(), 'jars');

/** Runs `work` with settings that name a new, empty home, and removes that home afterwards. */
export async function inNewHome<Result>(
  work: (env: NodeJS.ProcessEnv, home: string) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'surprisal-bench-'));
  try {
    return await work({ ...process.env, NEO4J_URI: '', SURPRISAL_HOME: home }, home);
  } finally {
    await stopManaged(home);
    rmSync(home, { recursive: true });
  }
}
