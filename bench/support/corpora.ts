import { join } from 'node:path';
import { silent } from '../../src/common/progress.js';
import type { Dataset } from '../../src/corpus/dataset.js';
import { Intake } from '../../src/corpus/intake.js';
import { settleCorpus } from '../../src/corpus/settle.js';
import { readPaths } from '../../src/formats/read-paths.js';

/** A path under SURPRISAL_DATA. Without that setting, the benchmark says that it was skipped and ends. */
export function realDataPath(...parts: string[]): string {
  if (process.env.SURPRISAL_DATA) return join(process.env.SURPRISAL_DATA, ...parts);
  console.log('Skipped: set SURPRISAL_DATA to the folder that holds the real corpora.');
  process.exit(0);
}

export async function realDataset(name: 'archaeology' | 'machine-learning'): Promise<Dataset> {
  const intake = new Intake();
  await readPaths([realDataPath('corpora', name)], intake, {}, silent);
  return settleCorpus(intake).dataset;
}
