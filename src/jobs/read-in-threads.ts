import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { awaitedLater } from '../common/awaited-later.js';
import { UserError } from '../common/errors.js';
import { groupsOf } from '../common/groups.js';
import { poolModule } from '../common/workers.js';
import type { Intake } from '../corpus/records/intake.js';
import type { ListedFile } from '../formats/input/files.js';
import { readFiles, type FilesRead, type FilesReader } from '../formats/read-files.js';
import type { ReadOptions } from '../formats/options.js';
import type { RecordWriter } from '../tables/record-files.js';
import type { ReadingResult, ReadingTask } from './reading-thread.js';

/** Less than this is read before a thread has loaded the readers. */
const LEAST_BYTES = 4 << 20;
const MOST_BYTES_A_TASK = 32 << 20;
/** A thread's rows lie on disk unpacked until its task is taken in, so it gets no huge file and is never far ahead. */
const LARGEST_FOR_A_THREAD = 256 << 20;
/** Several for each thread, so that all of them end at about the same time. */
const TASKS_A_THREAD = 3;
const MOST_THREADS = 8;
/** Records die young. With the usual room for them, a third of the time would go to collecting garbage. */
const YOUNG_MEGABYTES = 192;

function takeIn(result: ReadingResult, intake: Intake, writer: RecordWriter): FilesRead {
  if ('failure' in result) throw new UserError(result.failure, result.code);
  intake.absorb(result.counts);
  for (const rule of result.rules) intake.rule(rule);
  for (const file of result.spooled) writer.add(file);
  return result.read;
}

/** Reads many files side by side. The result is that of reading them in order, the first error included. */
export const readInThreads =
  (intake: Intake, writer: RecordWriter, options: ReadOptions): FilesReader =>
  async (files, advance) => {
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const threadCount = Math.min(availableParallelism(), MOST_THREADS, files.length);
    if (threadCount < 2 || bytes < LEAST_BYTES) return [await readFiles(files, intake, options, advance)];

    const pool = new Piscina<ReadingTask, ReadingResult>({
      ...poolModule(new URL('reading-thread.js', import.meta.url)),
      minThreads: threadCount,
      maxThreads: threadCount,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    }).on('message', advance);
    const bytesATask = Math.min(MOST_BYTES_A_TASK, bytes / (TASKS_A_THREAD * threadCount));
    const groups = [...groupsOf(files, bytesATask, ({ size }) => size)];
    const results: (Promise<ReadingResult> | null)[] = [];
    function begin(some: ListedFile[]) {
      if (some.some(({ size }) => size > LARGEST_FOR_A_THREAD)) return null;
      return awaitedLater(
        pool.run({ files: some, options, idPrefix: intake.idPrefix, folder: writer.folder }),
      );
    }
    try {
      const read = [];
      for (const [at, some] of groups.entries()) {
        results.push(...groups.slice(results.length, at + TASKS_A_THREAD * threadCount).map(begin));
        const result = await results[at];
        read.push(result ? takeIn(result, intake, writer) : await readFiles(some, intake, options, advance));
      }
      return read;
    } finally {
      await pool.destroy();
    }
  };
