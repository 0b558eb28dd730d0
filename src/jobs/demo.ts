import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import { syntheticPapers } from '../corpus/synthetic/papers.js';
import type { Database } from '../store/database.js';
import { listCorpora } from './corpora.js';

export const DEMO_CORPUS = 'demo';
export const DEMO_PAPERS = { papers: 6000, seed: 1 };

/** A later start needs none of this code, and a first one can load it while Neo4j starts. */
export const loadDemoJobs = () =>
  Promise.all([
    import('./import.js'),
    import('./read-inputs.js'),
    import('./train.js'),
    import('../measures/rivals/index.js'),
  ]);

/** Generates and trains the demo corpus, unless that has been done. */
export async function prepareDemo(database: Database, progress: Progress): Promise<void> {
  const stored = (await listCorpora(database)).find(({ name }) => name === DEMO_CORPUS);
  if (stored && !stored.isSynthetic) {
    throw new UserError(
      `A corpus of your own is named "${DEMO_CORPUS}", and was left as it is. Use \`surprisal serve\`.`,
      'CONFLICT',
    );
  }
  if (stored?.modelId) return;
  const [{ importCorpus }, { readerFrom }, { trainCorpus }, { rivalNames }] = await loadDemoJobs();
  const read = readerFrom((intake) => {
    for (const record of syntheticPapers(DEMO_PAPERS)) intake.paper(record);
  });
  if (!stored) await importCorpus(database, DEMO_CORPUS, read, progress);
  await trainCorpus(database, DEMO_CORPUS, { rivals: { names: rivalNames(['all']) } }, progress);
}
