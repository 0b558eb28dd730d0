import { basename } from 'node:path';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import type { RecordSink } from '../corpus/records/record.js';
import { listFiles, unpack } from './input/files.js';
import type { ReadOptions } from './options.js';
import {
  passedOver,
  readFiles,
  readOne,
  type FilesReader,
  type FileSummary,
  type InputRead,
  type Waiting,
} from './read-files.js';
import { paperList } from './tables/papers.js';

export type { FileSummary, ReadOptions };

const formatOf = ({ summary }: InputRead) => ('format' in summary ? summary.format : undefined);

/** Reads files and folders, plain, gzipped or zipped, into `sink`. Formats are recognised by content. */
export async function readPaths(
  paths: string[],
  sink: RecordSink,
  options: ReadOptions,
  progress: Progress,
  readAll: FilesReader = async (files, advance) => [await readFiles(files, sink, options, advance)],
): Promise<FileSummary[]> {
  const files = await listFiles(paths);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const runs = await readAll(files, (bytes) => progress('Reading', Math.round((done += bytes)), total));
  const inputs = runs.flatMap((run) => run.inputs);
  // The further down the order of choice, the more formats an input gives way to.
  const waiting = runs.flatMap((run) => run.waiting).sort((a, b) => a.preferred.length - b.preferred.length);
  for (const input of waiting) {
    const better = input.preferred.find((format) => inputs.some((read) => formatOf(read) === format));
    inputs.push(
      better
        ? passedOver(input.path, `is not used, as ${better} were given too`)
        : await readAfterAll(input, sink, options, progress),
    );
  }
  const summaries = inputs.map(({ summary }) => summary);
  checkAnyWasRead(paths, summaries);
  for (const format of new Set(inputs.flatMap((read) => formatOf(read) ?? [])))
    reportUnread(
      format,
      new Set(inputs.flatMap((read) => (formatOf(read) === format ? read.unread : []))),
      sink,
    );
  return summaries;
}

async function readAfterAll(
  { file, path }: Waiting,
  sink: RecordSink,
  options: ReadOptions,
  progress: Progress,
): Promise<InputRead> {
  let done = 0;
  const advance = (bytes: number): void =>
    progress(`Reading ${basename(path)}`, Math.round((done += bytes)), file.size);
  for await (const input of unpack(file, advance))
    if (input.path === path) return await readOne(input, sink, options, true);
  throw new UserError(`${file.path} changed while it was being read. Import it again.`);
}

/** One line for each format, however many files and columns there are. */
function reportUnread(format: string, unread: Set<string>, sink: RecordSink): void {
  if (unread.size === 0) return;
  const names = [...unread].map((name) => (/^\w+$/.test(name) ? name : JSON.stringify(name))).join(', ');
  const hint = format === paperList.name ? '; see --map' : '';
  sink.tally(`${format}, columns not read (${names}${hint})`, unread.size);
}

function checkAnyWasRead(paths: string[], summaries: FileSummary[]): void {
  const reasons = summaries.flatMap((file) => ('ignored' in file ? [`${file.path} ${file.ignored}.`] : []));
  if (reasons.length < summaries.length) return;
  const cause = reasons.slice(0, 3).join(' ') || `There is no file in ${paths.join(', ')}.`;
  throw new UserError(`There is nothing to import. ${cause} Check the path.`);
}
