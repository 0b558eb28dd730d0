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

/** A rule may lift an earlier one, which only the import's own intake knows. So rules are passed on as they came. */
class RelayingIntake extends Intake {
  readonly relayedRules: NameRule[] = [];

  override rule(rule: NameRule): void {
    this.relayedRules.push(rule);
  }
}

export default async function read({
  files,
  options,
  idPrefix,
  folder,
}: ReadingTask): Promise<ReadingResult> {
  const spooled: SpooledRows[] = [];
  const spool = new RowSpool(folder, (file) => spooled.push(file));
  const intake = new RelayingIntake({ idPrefix, write: (row) => spool.write(row) });
  try {
    const read = await readFiles(files, intake, options, (bytes) => parentPort?.postMessage(bytes));
    spool.endFile();
    const { skips, tallies, choices, rowCounts } = intake;
    return { read, spooled, counts: { skips, tallies, choices, rowCounts }, rules: intake.relayedRules };
  } catch (error) {
    if (error instanceof UserError) return { failure: error.message, code: error.code };
    throw error;
  }
}
