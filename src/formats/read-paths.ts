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
  const standIns: { file: ListedFile; path: string; to: GivesWay }[] = [];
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
  for (const { file, path, to } of standIns) {
    if (summaries.some((summary) => 'format' in summary && summary.format === to.format)) {
      summaries.push({ path, ignored: to.message });
      continue;
    }
    let bytesRead = 0;
    for await (const input of unpack(file, (bytes) =>
      progress(`Reading ${basename(path)}`, Math.round((bytesRead += bytes)), file.size),
    )) {
      if (input.path === path) summaries.push(await summarise(input, sink, { ...options, ...to.options }));
    }
  }
  if (!summaries.some((summary) => 'format' in summary)) {
    const reasons = summaries
      .slice(0, 3)
      .map((file) => ('ignored' in file ? ` ${file.path} ${file.ignored}.` : ''));
    throw new UserError(
      `${paths.join(', ')}: no file to import was found. Check the path.${reasons.join('')}`,
    );
  }
  return summaries;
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
