import { basename } from 'node:path';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import type { RecordSink } from '../corpus/record.js';
import { type Input, type ListedFile, listFiles, unpack } from './input/files.js';
import type { ReadOptions } from './options.js';
import { readInput } from './read-input.js';
import { GivesWay, NoData, Reading } from './reading.js';

export type { ReadOptions };

/** `records` counts skipped ones too. A file in a zip has the zip's path before its own. */
export type FileSummary =
  { path: string; format: string; records: number } | { path: string; ignored: string };

/** An input that gave way, with the file that holds it. */
interface StandIn {
  file: ListedFile;
  path: string;
  to: GivesWay;
}

const NOTES =
  /^(readme|licen[cs]e|copying|notice|changelog|release_notes|manifest|thumbs\.db|desktop\.ini|~\$)/i;
const NO_DATA_ENDING =
  /\.(md|rst|pdf|docx?|pptx?|html?|png|jpe?g|gif|svg|md5|sha\d*|dtd|log|py|r|rmd|sh|ipynb)$/i;

/** Reads files and folders, plain, gzipped or zipped, into `sink`. Formats are recognised by content. */
export async function readPaths(
  paths: string[],
  sink: RecordSink,
  options: ReadOptions,
  progress: Progress,
): Promise<FileSummary[]> {
  const files = await listFiles(paths);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const summaries: FileSummary[] = [];
  const standIns: StandIn[] = [];
  let done = 0;
  for (const file of files) {
    const end = done + file.size;
    const advance = (bytes: number): void =>
      progress('Reading', Math.round((done = Math.min(end, done + bytes))), total);
    for await (const input of unpack(file, advance)) {
      try {
        summaries.push(await summarise(input, sink, options));
      } catch (error) {
        if (!(error instanceof GivesWay)) throw error;
        standIns.push({ file, path: input.path, to: error });
      }
    }
    advance(file.size);
  }
  for (const standIn of standIns) {
    const isNeeded = !summaries.some(
      (summary) => 'format' in summary && summary.format === standIn.to.format,
    );
    summaries.push(
      isNeeded
        ? await readStandIn(standIn, sink, options, progress)
        : { path: standIn.path, ignored: standIn.to.message },
    );
  }
  checkAnyWasRead(paths, summaries);
  return summaries;
}

async function readStandIn(
  { file, path, to }: StandIn,
  sink: RecordSink,
  options: ReadOptions,
  progress: Progress,
): Promise<FileSummary> {
  let done = 0;
  const advance = (bytes: number): void =>
    progress(`Reading ${basename(path)}`, Math.round((done += bytes)), file.size);
  for await (const input of unpack(file, advance)) {
    if (input.path === path) return await summarise(input, sink, { ...options, ...to.options });
  }
  throw new UserError(`${file.path} changed while it was being read. Import it again.`);
}

function checkAnyWasRead(paths: string[], summaries: FileSummary[]): void {
  const reasons = summaries.flatMap((file) => ('ignored' in file ? [`${file.path} ${file.ignored}.`] : []));
  if (reasons.length < summaries.length) return;
  const cause = reasons.slice(0, 3).join(' ') || `There is no file in ${paths.join(', ')}.`;
  throw new UserError(`There is nothing to import. ${cause} Check the path.`);
}

async function summarise(input: Input, sink: RecordSink, options: ReadOptions): Promise<FileSummary> {
  const { path, named } = input;
  if (!named && (NOTES.test(basename(path)) || NO_DATA_ENDING.test(path)))
    return { path, ignored: 'is not a data file' };
  const reading = new Reading(path, sink, options);
  try {
    return { path, format: await readInput(input, reading), records: reading.records };
  } catch (error) {
    if (error instanceof NoData) return { path, ignored: error.message };
    throw error;
  }
}
