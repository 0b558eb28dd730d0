// A restore or a bulk import makes a whole new database beside the present one, which it replaces only at the end.
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded } from '../../common/has-ended.js';
import { adoptRestoredData, layoutOf, type Layout } from './layout.js';
import { commandLineOf, POLL_MS } from './process.js';

const FOLDER = /^aside-(\d+)-/;

/** Kills the server or tool that is still at work in the folder, and removes it. */
async function discard(folder: string): Promise<void> {
  const { root, lastRun, lastTool } = layoutOf(folder);
  for (const file of [lastRun, lastTool]) {
    const pid = await readFile(file, 'utf8')
      .then((json) => (JSON.parse(json) as { pid: number }).pid)
      .catch(() => undefined);
    const isAtWork = async (pid: number) => (await commandLineOf(pid).catch(() => '')).includes(root);
    if (!pid || !(await isAtWork(pid))) continue;
    process.kill(pid, 'SIGKILL');
    while (await isAtWork(pid)) await sleep(POLL_MS);
  }
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Clears away what commands that were killed have left. */
export async function discardAbandoned({ root }: Layout): Promise<void> {
  for (const name of await readdir(root).catch(() => [])) {
    const owner = FOLDER.exec(name)?.[1];
    if (owner && hasEnded(Number(owner))) await discard(join(root, name));
  }
}

/** Gives `work` an empty home for a second database, and removes it afterwards. */
export async function withAside<Result>(
  layout: Layout,
  work: (aside: Layout) => Promise<Result>,
): Promise<Result> {
  await discardAbandoned(layout);
  const folder = await mkdtemp(join(layout.root, `aside-${process.pid}-`));
  try {
    const aside = { ...layoutOf(folder), home: layout.home };
    await mkdir(aside.conf, { recursive: true });
    return await work(aside);
  } finally {
    await discard(folder);
  }
}

/** One rename decides which data the next start finds. Both servers must be stopped. */
export async function replaceData(layout: Layout, aside: Layout): Promise<void> {
  await adoptRestoredData(layout);
  await rename(aside.data, layout.restoredData);
  await adoptRestoredData(layout);
}
