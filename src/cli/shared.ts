import { InvalidArgumentError, Option } from 'commander';
import type { CorpusView } from '../analyses/model/view.js';
import type { Progress } from '../common/progress.js';
import { servedView } from '../jobs/corpora.js';
import { upgradeCorpora } from '../jobs/upgrade/upgrade-corpora.js';
import { openDatabase, type Database } from '../store/database.js';
import { progressBar, warn } from './output.js';

export const RELATIVE_TO_CORPUS =
  'Scores and ranks are relative to this corpus, which should be a whole field and not a hand-picked sample.';

export const corpusOption = (): Option => new Option('--corpus <name>', 'the corpus').makeOptionMandatory();

export const jsonOption = (): Option => new Option('--json', 'print the report as JSON');

export const wholeNumberIn =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const wholeNumber = wholeNumberIn(0, 2 ** 31 - 1);

/** For an option that may be repeated. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** For an option that takes values parted by commas, and may be repeated. */
export const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
];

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
