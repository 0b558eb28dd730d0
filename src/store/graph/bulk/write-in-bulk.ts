import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Neo4jError } from 'neo4j-driver';
import type { Progress } from '../../../common/progress.js';
import type { Dataset } from '../../../corpus/dataset.js';
import { Database } from '../../connection.js';
import type { Lease } from '../../lease.js';
import { withAside } from '../../managed/aside.js';
import { writeConfiguration } from '../../managed/configuration.js';
import { interruptible } from '../../../common/interruptible.js';
import { exclusively, layoutOf, type Layout } from '../../managed/layout.js';
import { memoryFor } from '../../managed/memory.js';
import { start } from '../../managed/server.js';
import { shelve } from '../../shelve.js';
import { countLinks } from '../paper-links.js';
import { CannotCarry } from './cannot-carry.js';
import { runImporter } from './run-importer.js';
import { createSchema, readSchema } from './schema.js';
import { otherJobs } from './suits-bulk.js';
import { switchDatabase } from './switch-database.js';
import { takeOverIfEmpty } from './take-over.js';
import { writeCsv } from './write-csv.js';

const MOST_LINKS_IN_SECONDS = 4_000_000;

async function waitForOtherJobs(lease: Lease, progress: Progress): Promise<void> {
  for (let jobs = await otherJobs(lease); jobs.length > 0; jobs = await otherJobs(lease)) {
    progress(`Waiting for the ${jobs[0].job} of "${jobs[0].corpus}" to end`, 0, 1);
    await sleep(1000);
  }
}

async function buildAndSwitch(
  lease: Lease,
  dataset: Dataset,
  generation: number,
  aside: Layout,
  report: Progress,
  signal: AbortSignal,
) {
  const progress: Progress = (...step) => {
    signal.throwIfAborted();
    report(...step);
  };
  const inputs = await writeCsv(aside.root, { corpus: lease.corpus, generation }, dataset, progress);
  // The importer does better with the memory.
  await shelve(lease, dataset);
  await writeConfiguration(aside, 0, memoryFor().pageCache);
  await runImporter(aside, inputs, report, signal);
  for (const { file } of inputs) await rm(join(aside.root, file));
  if (await exclusively(aside.home, (layout) => takeOverIfEmpty(lease, layout, aside, progress))) return;

  const credentials = await start(aside, progress);
  const database = new Database({ ...credentials, database: 'neo4j', isManaged: true });
  try {
    // The present database's node will be copied in its place.
    await database.write((run) => run('MATCH (c:SurprisalCorpus) DELETE c'));
    const schema = await readSchema(lease.database);
    await createSchema(database, schema, progress);
    await waitForOtherJobs(lease, progress);
    await exclusively(aside.home, (layout) =>
      switchDatabase(lease, layout, { aside, database, credentials, schema }, progress),
    );
  } finally {
    await database.close();
  }
}

/**
 * Writes a new corpus's graph with Neo4j's offline importer, into a database that then takes the place of the managed
 * one. Returns false, with nothing changed, if what that one holds cannot be carried over.
 */
export async function writeInBulk(
  lease: Lease,
  home: string,
  dataset: Dataset,
  generation: number,
  progress: Progress,
): Promise<boolean> {
  const isShortLived = countLinks(dataset) < MOST_LINKS_IN_SECONDS;
  try {
    await interruptible((signal) =>
      withAside(layoutOf(home), (aside) =>
        buildAndSwitch(lease, dataset, generation, { ...aside, isShortLived }, progress, signal),
      ),
    );
    return true;
  } catch (error) {
    if (!(error instanceof CannotCarry || error instanceof Neo4jError)) throw error;
    progress(`Writing in transactions, since the database cannot be replaced: ${error.message}`, 0, 1);
    return false;
  }
}
