// One of the threads of `readInThreads`.
import { parentPort } from 'node:worker_threads';
import { UserError, type ErrorCode } from '../common/errors.js';
import { Intake, type IntakeCounts } from '../corpus/records/intake.js';
import type { NameRule } from '../corpus/records/record.js';
import type { ListedFile } from '../formats/input/files.js';
import type { ReadOptions } from '../formats/options.js';
import { readFiles, type FilesRead } from '../formats/read-files.js';
import { RowSpool, type SpooledRows } from '../tables/row-spool.js';

export interface ReadingTask {
  files: ListedFile[];
  options: ReadOptions;
  idPrefix: string | undefined;
  /** Where the rows go. */
  folder: string;
}

/** An error would lose its class on the way, so the user's are sent as data. */
export type ReadingResult =
  | { read: FilesRead; spooled: SpooledRows[]; counts: IntakeCounts; rules: NameRule[] }
  | { failure: string; code: ErrorCode };

export default async function read({
  files,
  options,
  idPrefix,
  folder,
}: ReadingTask): Promise<ReadingResult> {
  const spooled: SpooledRows[] = [];
  const spool = new RowSpool(folder, (file) => spooled.push(file));
  const intake = new Intake({ idPrefix, write: (row) => spool.write(row) });
  // A rule may lift an earlier one, which only the import's own intake knows.
  const rules: NameRule[] = [];
  intake.rule = (rule) => void rules.push(rule);
  try {
    const read = await readFiles(files, intake, options, (bytes) => parentPort?.postMessage(bytes));
    spool.endFile();
    const { skips, tallies, choices, rowCounts } = intake;
    return { read, spooled, counts: { skips, tallies, choices, rowCounts }, rules };
  } catch (error) {
    if (error instanceof UserError) return { failure: error.message, code: error.code };
    throw error;
  }
}
