import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { silent } from '../../src/common/progress.js';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { servedView } from '../../src/jobs/corpora.js';
import { importCorpus, readerOf } from '../../src/jobs/import.js';
import type { Inputs } from '../../src/jobs/read-inputs.js';
import type { ImportOptions } from '../../src/jobs/settle-corpus.js';
import { trainCorpus } from '../../src/jobs/train.js';
import { fitSettings } from '../../src/model/settings.js';
import { openDatabase } from '../../src/store/database.js';
import { launch } from '../support/cli.js';

export const env = { ...process.env, NEO4J_URI: '', SURPRISAL_HOME: inject('home') };
// The jobs of these tests keep their work folders there too.
process.env.SURPRISAL_HOME = env.SURPRISAL_HOME;
/** All the test files of one process share it, and it ends with the process. */
export const database = await openDatabase(silent, env);

/** The folder of the test file that is running. */
export const scratch = () => process.env.SURPRISAL_TEST_FOLDER;

export const synthetic = (papers = 800) => [...syntheticPapers({ papers, seed: 7 })];

export function saved(name: string, content: string | Buffer) {
  writeFileSync(join(scratch(), name), content);
  return join(scratch(), name);
}

let fileCount = 0;
export const jsonLines = (records: PaperRecord[]) =>
  saved(`papers-${++fileCount}.jsonl`, records.map((record) => `${JSON.stringify(record)}\n`).join(''));

export const importInputs = (corpus: string, inputs: Partial<Inputs> & ImportOptions, progress = silent) =>
  importCorpus(database, corpus, readerOf({ paths: [], ...inputs }, progress), progress, inputs);

export const importRecords = (corpus: string, records: PaperRecord[], progress = silent) =>
  importInputs(corpus, { paths: [jsonLines(records)] }, progress);

export const train = (corpus: string, settings = {}, progress = silent) =>
  trainCorpus(database, corpus, { settings: fitSettings({ dimensions: 8, ...settings }) }, progress);

export const served = (corpus: string) => servedView(database, corpus);

/** Each measure's score of each served paper. */
export async function servedScores(corpus: string) {
  const { model } = await served(corpus);
  return Object.fromEntries(
    Object.entries(model?.measures ?? {}).map(([name, ranked]) => [name, [...(ranked?.scores ?? [])]]),
  );
}

/** The corpus's whole property graph, in a form that does not depend on Neo4j's own ids. */
export async function graphOf(corpus: string, server = database) {
  const nodes = await server.read(
    `MATCH (n:Surprisal {corpus: $corpus}) WITH n, [label IN labels(n) WHERE NOT label STARTS WITH 'Surprisal'][0] AS label
     WHERE label IS NOT NULL
     RETURN label, n {.*, corpus: null, digest: null, sinceGeneration: null, untilGeneration: null, formerLabel: null} ORDER BY label, n.id`,
    { corpus },
  );
  const links = await server.read(
    'MATCH (a:Surprisal {corpus: $corpus})-[r]->(b) WHERE NOT type(r) STARTS WITH "SURPRISAL" RETURN a.id, type(r), b.id, r.years ORDER BY a.id, type(r), b.id',
    { corpus },
  );
  return { nodes, links };
}

export const surprisal = (...args: string[]) => launch(args, env).finished;
