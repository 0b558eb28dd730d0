// One real Neo4j, in a home of its own, for all the tests in this folder. Each test names its own corpora.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { silent } from '../../src/common/progress.js';
import { surprisalHome } from '../../src/common/settings.js';
import { startManaged, stopManaged } from '../../src/store/managed/server.js';

export default async function setup(project: TestProject) {
  process.env.SURPRISAL_JARS ||= join(surprisalHome(), 'jars');
  // A bulk import would restart the server under the other tests.
  process.env.SURPRISAL_BULK_IMPORT = 'never';
  const home = mkdtempSync(join(tmpdir(), 'surprisal-test-'));
  await startManaged(home, silent);
  project.provide('home', home);
  return async () => {
    await stopManaged(home);
    rmSync(home, { recursive: true });
  };
}

declare module 'vitest' {
  interface ProvidedContext {
    home: string;
  }
}
