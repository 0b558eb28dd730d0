import { existsSync, realpathSync } from 'node:fs';
import { chmod, mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { messageOf, UserError } from '../../common/errors.js';

export type Layout = ReturnType<typeof layoutOf> & {
  /** Whether what runs here ends within seconds, before Java's optimising compiler has paid for itself. */
  isShortLived?: boolean;
};

/** Where the managed Neo4j keeps its files. Links are followed, so each server has one name. */
export function layoutOf(home: string) {
  const named = resolve(home, 'neo4j');
  const root = existsSync(named) ? realpathSync(named) : named;
  return {
    home,
    root,
    conf: join(root, 'conf'),
    data: join(root, 'data'),
    restoredData: join(root, 'data.restored'),
    log: join(root, 'console.log'),
    debugLog: join(root, 'logs', 'debug.log'),
    password: join(root, 'password'),
    lastRun: join(root, 'last-run.json'),
    lastTool: join(root, 'last-tool.json'),
  };
}

/** The last step of a restore or a bulk import, which the next start repeats if it was cut short. The server must be stopped. */
export async function adoptRestoredData(layout: Layout): Promise<void> {
  if (!existsSync(layout.restoredData)) return;
  await rm(layout.data, { recursive: true, force: true });
  await rename(layout.restoredData, layout.data);
}

/** Runs `action` while no other command starts, stops or replaces this server. A dead command's lock expires. */
export async function exclusively<Result>(
  home: string,
  action: (layout: Layout) => Promise<Result>,
): Promise<Result> {
  const folder = layoutOf(home).root;
  try {
    await mkdir(folder, { recursive: true });
    await chmod(folder, 0o700);
  } catch (error) {
    throw new UserError(
      `Cannot keep the database in ${folder} (${messageOf(error)}). Set SURPRISAL_HOME to a folder that you own.`,
      'UNAVAILABLE',
    );
  }
  const release = await lock(folder, {
    lockfilePath: join(folder, 'control.lock'),
    retries: { forever: true, retries: 1, minTimeout: 100 },
  });
  try {
    return await action(layoutOf(home));
  } finally {
    await release();
  }
}
