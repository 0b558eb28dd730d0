import { basename } from 'node:path';
import type { RecordSink } from '../corpus/records/record.js';
import { type Input, type ListedFile, unpack } from './input/files.js';
import type { ReadOptions } from './options.js';
import { readInput } from './read-input.js';
import { NoData, Reading, SecondChoice } from './reading.js';

/** `records` counts skipped ones too. A file in a zip has the zip's path before its own. */
export type FileSummary =
  { path: string; format: string; records: number } | { path: string; ignored: string };

/** What became of one input, with the columns or fields that hold something and were not read. */
export interface InputRead {
  summary: FileSummary;
  unread: string[];
}

/** An input that waits to see whether a better one comes, with the file that holds it. */
export interface Waiting {
  file: ListedFile;
  path: string;
  preferred: string[];
}

export interface FilesRead {
  inputs: InputRead[];
  waiting: Waiting[];
}

/** Reads files, in one run or in several. `advance` is told of the bytes read from disk. */
export type FilesReader = (files: ListedFile[], advance: (bytes: number) => void) => Promise<FilesRead[]>;

const NOTES =
  /^(readme|licen[cs]e|copying|notice|changelog|release_notes|manifest|thumbs\.db|desktop\.ini|~\$)/i;
const NO_DATA_ENDING =
  /\.(md|rst|tex|rtf|pdf|docx?|pptx?|od[tp]|html?|png|jpe?g|gif|svg|md5|sha\d*|dtd|log|py|r|[rq]md|sh|ipynb|npz)$/i;
const NO_DATA = 'is not a data file';

const isPlainlyNoData = ({ path, named }: Pick<Input, 'path' | 'named'>): boolean =>
  !named && (NOTES.test(basename(path)) || NO_DATA_ENDING.test(path));

export const passedOver = (path: string, ignored: string): InputRead => ({
  summary: { path, ignored },
  unread: [],
});

export async function readOne(
  input: Input,
  sink: RecordSink,
  options: ReadOptions,
  isLastResort = false,
): Promise<InputRead> {
  const { path, named } = input;
  if (isPlainlyNoData(input)) return passedOver(path, NO_DATA);
  const reading = Object.assign(new Reading(path, sink, options), { isNamed: named, isLastResort });
  try {
    const format = await readInput(input, reading);
    return { summary: { path, format, records: reading.records }, unread: [...reading.unread] };
  } catch (error) {
    if (error instanceof NoData) return passedOver(path, error.message);
    throw error;
  }
}

/** Reads files one by one, and all that is packed in them. */
export async function readFiles(
  files: ListedFile[],
  sink: RecordSink,
  options: ReadOptions,
  advance: (bytes: number) => void,
): Promise<FilesRead> {
  const read: FilesRead = { inputs: [], waiting: [] };
  for (const file of files) {
    let left = file.size;
    // A zip's directory and its entries are both counted, and may add up to more than its size.
    const advanceInFile = (bytes: number): void => {
      const step = Math.min(left, bytes);
      left -= step;
      advance(step);
    };
    if (isPlainlyNoData(file)) read.inputs.push(passedOver(file.path, NO_DATA));
    else {
      for await (const input of unpack(file, advanceInFile)) {
        try {
          read.inputs.push(await readOne(input, sink, options));
        } catch (error) {
          if (!(error instanceof SecondChoice)) throw error;
          read.waiting.push({ file, path: input.path, preferred: error.preferred });
        }
      }
    }
    advanceInFile(left);
  }
  return read;
}
