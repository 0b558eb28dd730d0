import { join } from 'node:path';
import { silent } from '../../src/common/progress.js';
import type { Dataset } from '../../src/corpus/dataset.js';
import { readPaths } from '../../src/formats/read-paths.js';
import { datasetOf } from '../../test/support/datasets.js';

/** A path under SURPRISAL_DATA. Without that setting, the benchmark says that it was skipped and ends. */
export function realDataPath(...parts: string[]): string {
  if (process.env.SURPRISAL_DATA) return join(process.env.SURPRISAL_DATA, ...parts);
  console.log('Skipped: set SURPRISAL_DATA to the folder that holds the real corpora.');
  process.exit(0);
}

export async function realDataset(name: 'archaeology' | 'machine-learning'): Promise<Dataset> {
  return datasetOf((intake) => readPaths([realDataPath('corpora', name)], intake, {}, silent));
}
