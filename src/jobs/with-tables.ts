import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hasEnded } from '../common/has-ended.js';
import { surprisalHome } from '../common/settings.js';
import { Tables } from '../tables/tables.js';

/** Runs `work` with a DuckDB and a folder of its own, which go when it ends. It also clears those of killed jobs. */
export async function withTables<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
  const parent = join(surprisalHome(), 'work', hostname());
  await mkdir(parent, { recursive: true, mode: 0o700 });
  for (const name of await readdir(parent))
    if (hasEnded(parseInt(name, 10))) await rm(join(parent, name), { recursive: true, force: true });
  const tables = await Tables.open(await mkdtemp(join(parent, `${process.pid}-`)));
  try {
    return await work(tables);
  } finally {
    await tables.close();
    await rm(tables.folder, { recursive: true, force: true });
  }
}
