import { closest } from 'fastest-levenshtein';
import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import type { Dataset } from '../../corpus/dataset.js';
import { newPhrases } from '../new-phrases/new-phrases.js';
import { computeInThreads, threadsFor } from './compute-in-threads.js';
import { foster } from './foster.js';
import { kim } from './kim.js';
import { lee } from './lee.js';
import type { Rival, RivalRequest, RivalResults } from './rival.js';
import { transformer } from './transformer.js';
import { uzzi } from './uzzi.js';
import { wang } from './wang.js';

export type { RivalRequest, RivalResult } from './rival.js';

/** Those that `all` stands for. They read only the dataset and the seed, and so can run in threads. */
export const PAIR_RIVALS: Record<string, Rival> = { uzzi, wang, kim, lee, foster };
/** The Transformer comes first since it may refuse a year, which should not wait for the others. */
const RIVALS: Record<string, Rival> = { transformer, ...PAIR_RIVALS };
/** Computed at every training, without being asked for. */
const BY_DEFAULT: Rival[] = [newPhrases];

/** Expands `all`, and refuses an unknown name. The same rivals always come in the same order. */
export function rivalNames(names: string[]): string[] {
  const choices = [...Object.keys(RIVALS), 'all'];
  const wanted = names.flatMap((given) => {
    const name = given.trim().toLowerCase();
    if (choices.includes(name)) return name === 'all' ? Object.keys(PAIR_RIVALS) : name;
    throw new UserError(
      `There is no rival measure "${given}". Did you mean "${closest(name, choices)}"? ` +
        `The choices are: ${choices.join(', ')}.`,
    );
  });
  return Object.keys(RIVALS).filter((name) => wanted.includes(name));
}

export async function computeRivals(
  dataset: Dataset,
  request: RivalRequest,
  progress: Progress,
): Promise<RivalResults> {
  const names = rivalNames(request.names);
  if (request.transformerYears && !names.includes('transformer')) {
    throw new UserError(
      '--transformer-years limits the Transformer, which was not asked for. Add it to --with.',
    );
  }
  async function inTurn(rivals: Rival[]): Promise<RivalResults[]> {
    const results = [];
    for (const rival of rivals) results.push(await rival(dataset, request, progress));
    return results;
  }
  const tasks = names.filter((name) => name in PAIR_RIVALS).map((name) => ({ name, seed: request.seed }));
  const threadCount = threadsFor(dataset, tasks.length);
  const results = [
    ...(await inTurn(names.filter((name) => !(name in PAIR_RIVALS)).map((name) => RIVALS[name]))),
    ...(await (threadCount > 1
      ? computeInThreads(dataset, tasks, threadCount, progress)
      : inTurn(tasks.map(({ name }) => RIVALS[name])))),
    ...(await inTurn(BY_DEFAULT)),
  ];
  return Object.assign({}, ...results) as RivalResults;
}
