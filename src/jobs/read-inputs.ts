import { basename } from 'node:path';
import type { Progress } from '../common/progress.js';
import type { Intake } from '../corpus/records/intake.js';
import type { RecordSink } from '../corpus/records/record.js';
import {
  fetchOpenAlex,
  type FetchOptions,
  type OpenAlexDownload,
  type OpenAlexRequest,
} from '../formats/openalex/fetch.js';
import { readAliases, readIdList, readLabels, readRemovals } from '../formats/read-lists.js';
import { readPaths, type FileSummary } from '../formats/read-paths.js';
import type { RecordWriter } from '../tables/record-files.js';
import { readInThreads } from './read-in-threads.js';

/** Everything that `import` and `score` can read from. */
export interface Inputs extends FetchOptions {
  paths: string[];
  /** An OpenAlex filter. */
  openalex?: string;
  /** A file of DOIs to fetch from OpenAlex. */
  dois?: string;
  labels?: string[];
  aliases?: string[];
  /** Lists of papers to take out of the corpus, and to let back in. */
  remove?: string[];
  restore?: string[];
}

export interface InputsRead {
  files: FileSummary[];
  doisNotFound: string[];
  /** Call it once the records are safe. Until then, a download resumes from what it has fetched. */
  forgetDownloads: () => Promise<void>;
}

const sinkWith = (intake: Intake, changes: Partial<RecordSink>): RecordSink =>
  Object.assign(Object.create(intake) as RecordSink, changes);

/** Each file of labels is a table of its own: importing it again replaces its labels, and another file adds to them. */
const labelSink = (intake: Intake, path: string): RecordSink =>
  sinkWith(intake, { part: (part) => intake.part({ ...part, source: `labels/${basename(path)}` }) });

async function readInputs(
  inputs: Inputs,
  intake: Intake,
  writer: RecordWriter,
  progress: Progress,
): Promise<InputsRead> {
  // Functions cannot be sent to a thread.
  const options = { ...inputs, onCount: undefined, onCitedCount: undefined, env: undefined };
  const readAll = readInThreads(intake, writer, options);
  const files =
    inputs.paths.length > 0 ? await readPaths(inputs.paths, intake, inputs, progress, readAll) : [];
  for (const path of inputs.labels ?? []) {
    files.push({ path, format: 'Labels', records: await readLabels(path, labelSink(intake, path)) });
  }
  for (const path of inputs.aliases ?? [])
    files.push({ path, format: 'Aliases', records: await readAliases(path, intake) });
  for (const [format, order, paths = []] of [
    ['Papers to remove', 'removal', inputs.remove],
    ['Papers to restore', 'restoration', inputs.restore],
  ] as const) {
    const sink = sinkWith(intake, { deletion: (id) => intake[order](id) });
    for (const path of paths) files.push({ path, format, records: await readRemovals(path, sink) });
  }

  const downloads: OpenAlexDownload[] = [];
  const download = async (path: string, request: OpenAlexRequest) => {
    downloads.unshift(await fetchOpenAlex(request, intake, inputs, progress));
    files.push({ path, format: 'OpenAlex API', records: downloads[0].records });
  };
  if (inputs.openalex !== undefined) await download(inputs.openalex, { filter: inputs.openalex });
  if (inputs.dois !== undefined) await download(inputs.dois, { dois: await readIdList(inputs.dois) });
  return {
    files,
    doisNotFound: downloads.flatMap(({ doisNotFound }) => doisNotFound),
    async forgetDownloads() {
      for (const { clearSpool } of downloads) await clearSpool();
    },
  };
}

/** Where a job's records come from. `remembered` has the choices that the corpus was read with so far, and `writer` is where the intake's rows go. */
export type Reader = (
  intake: Intake,
  remembered: Record<string, string>,
  writer: RecordWriter,
) => Promise<InputsRead>;

export const readerOf =
  (inputs: Inputs, progress: Progress): Reader =>
  (intake, remembered, writer) =>
    readInputs({ ...inputs, remembered }, intake, writer, progress);

/** A reader of records that come from no file. */
export const readerFrom =
  (fill: (intake: Intake) => unknown): Reader =>
  async (intake) => {
    await fill(intake);
    return { files: [], doisNotFound: [], forgetDownloads: () => Promise.resolve() };
  };
