import { basename } from 'node:path';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import type { RecordSink } from '../corpus/records/record.js';
import { type Input, type ListedFile, listFiles, unpack } from './input/files.js';
import type { ReadOptions } from './options.js';
import { readInput } from './read-input.js';
import { NoData, Reading, SecondChoice } from './reading.js';
import { paperList } from './tables/papers.js';

export type { ReadOptions };

/** `records` counts skipped ones too. A file in a zip has the zip's path before its own. */
export type FileSummary =
  { path: string; format: string; records: number } | { path: string; ignored: string };

/** An input that waits to see whether a better one comes, with the file that holds it. */
interface Waiting {
  file: ListedFile;
  path: string;
  preferred: string[];
}

const NOTES =
  /^(readme|licen[cs]e|copying|notice|changelog|release_notes|manifest|thumbs\.db|desktop\.ini|~\$)/i;
const NO_DATA_ENDING =
  /\.(md|rst|tex|rtf|pdf|docx?|pptx?|od[tp]|html?|png|jpe?g|gif|svg|md5|sha\d*|dtd|log|py|r|[rq]md|sh|ipynb|npz)$/i;

const isPlainlyNoData = ({ path, named }: Pick<Input, 'path' | 'named'>): boolean =>
  !named && (NOTES.test(basename(path)) || NO_DATA_ENDING.test(path));

/** Reads files and folders, plain, gzipped or zipped, into `sink`. Formats are recognised by content. */
export async function readPaths(
  paths: string[],
  sink: RecordSink,
  options: ReadOptions,
  progress: Progress,
): Promise<FileSummary[]> {
  const files = await listFiles(paths);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const reader = new InputReader(sink, options);
  const waiting: Waiting[] = [];
  let done = 0;
  for (const file of files) {
    const end = done + file.size;
    const advance = (bytes: number): void =>
      progress('Reading', Math.round((done = Math.min(end, done + bytes))), total);
    if (isPlainlyNoData(file)) reader.passOver(file.path, NO_DATA);
    else {
      for await (const input of unpack(file, advance)) {
        await reader.read(input).catch((error: unknown) => {
          if (!(error instanceof SecondChoice)) throw error;
          waiting.push({ file, path: input.path, preferred: error.preferred });
        });
      }
    }
    advance(file.size);
  }
  // The further down the order of choice, the more formats an input gives way to.
  for (const input of waiting.sort((first, second) => first.preferred.length - second.preferred.length)) {
    const better = input.preferred.find((format) => reader.unreadByFormat.has(format));
    if (better) reader.passOver(input.path, `is not used, as ${better} were given too`);
    else await readAfterAll(input, reader, progress);
  }
  checkAnyWasRead(paths, reader.summaries);
  for (const [format, unread] of reader.unreadByFormat) reportUnread(format, unread, sink);
  return reader.summaries;
}

const NO_DATA = 'is not a data file';

/** Reads inputs one by one, and keeps what the report says of them. */
class InputReader {
  readonly summaries: FileSummary[] = [];
  /** Every format met has an entry. */
  readonly unreadByFormat = new Map<string, Set<string>>();

  constructor(
    private readonly sink: RecordSink,
    private readonly options: ReadOptions,
  ) {}

  passOver(path: string, ignored: string): void {
    this.summaries.push({ path, ignored });
  }

  async read(input: Input, isLastResort = false): Promise<void> {
    const { path } = input;
    if (isPlainlyNoData(input)) return this.passOver(path, NO_DATA);
    const reading = Object.assign(new Reading(path, this.sink, this.options), {
      isNamed: input.named,
      isLastResort,
    });
    try {
      const format = await readInput(input, reading);
      this.summaries.push({ path, format, records: reading.records });
      this.unreadByFormat.set(
        format,
        new Set([...(this.unreadByFormat.get(format) ?? []), ...reading.unread]),
      );
    } catch (error) {
      if (!(error instanceof NoData)) throw error;
      this.passOver(path, error.message);
    }
  }
}

async function readAfterAll({ file, path }: Waiting, reader: InputReader, progress: Progress): Promise<void> {
  let done = 0;
  const advance = (bytes: number): void =>
    progress(`Reading ${basename(path)}`, Math.round((done += bytes)), file.size);
  for await (const input of unpack(file, advance))
    if (input.path === path) return await reader.read(input, true);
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
