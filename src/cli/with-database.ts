import type { CorpusView } from '../analyses/model/view.js';
import type { Progress } from '../common/progress.js';
import { servedView } from '../jobs/corpora.js';
import { upgradeCorpora } from '../jobs/upgrade/upgrade-corpora.js';
import { openDatabase, type Database } from '../store/database.js';
import { progressBar, warn } from './output.js';

/** Opens the database, and upgrades what an older release stored in it. */
export async function openUpgraded(progress: Progress): Promise<Database> {
  const database = await openDatabase(progress);
  try {
    for (const failure of await upgradeCorpora(database, progress)) warn(failure);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function withDatabase<Result>(
  work: (database: Database, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = progressBar();
  const database = await openUpgraded(progress);
  try {
    return await work(database, progress);
  } finally {
    await database.close();
  }
}

export const withView = <Result>(
  corpus: string,
  work: (view: CorpusView) => Result | Promise<Result>,
): Promise<Result> => withDatabase(async (database) => work(await servedView(database, corpus)));
