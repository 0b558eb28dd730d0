import { once } from 'node:events';
import { createWriteStream, rmSync } from 'node:fs';
import { access, constants, realpath, rename, stat } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { messageOf, UserError } from '../../common/errors.js';
import { groupsOf } from '../../common/groups.js';
import { interruptible } from '../../common/interruptible.js';
import { hasReceipt, keepReceipt } from './receipts.js';

export interface OutputFile {
  output: string;
  /** What is written, such as "scores". An unchanged earlier output of the same kind may be replaced. */
  kind: string;
  /** Replaces any file but an input. */
  force?: boolean;
  /** The files and folders that the command reads. */
  inputs?: (string | undefined)[];
}

/** Standard output if no file is named. */
export type OutputTarget = Omit<OutputFile, 'output'> & { output?: string };

const CHARACTERS_A_WRITE = 250_000;
/** With room for several writes, the next text is made while the last is written. */
const MOST_BYTES_UNWRITTEN = 4 << 20;

const statOrNull = (path: string) => stat(path, { bigint: true }).catch(() => null);

async function isWithin(file: string, input: string): Promise<boolean> {
  const [ofFile, ofInput] = await Promise.all([statOrNull(file), statOrNull(input)]);
  if (!ofFile || !ofInput) return false;
  if (ofInput.isDirectory()) return (await realpath(file)).startsWith((await realpath(input)) + sep);
  return ofFile.dev === ofInput.dev && ofFile.ino === ofInput.ino;
}

/** Refuses an output that would destroy something. Call it before long work, so that the refusal comes at once. */
export async function checkOutput({ output, kind, force, inputs = [] }: OutputFile): Promise<void> {
  const existing = await statOrNull(output);
  if (!existing) {
    return access(dirname(output), constants.W_OK).catch((error: unknown) => {
      throw new UserError(`Cannot write ${output}: ${messageOf(error)}`);
    });
  }
  if (existing.isDirectory()) throw new UserError(`${output} is a folder. Give --output the name of a file.`);
  if (!existing.isFile()) return;
  for (const input of inputs) {
    if (input !== undefined && (await isWithin(output, input)))
      throw new UserError(`${output} is an input of this command. Give --output another file.`, 'CONFLICT');
  }
  if (force || existing.size === 0n || (await hasReceipt(output, kind))) return;
  throw new UserError(
    `${output} exists, and is not an unchanged earlier output of the same kind (${kind}). ` +
      'Give --output another file, or replace this one with --force.',
    'CONFLICT',
  );
}

/** Runs `work`, and removes `path` afterwards, or as soon as the process is told to stop. */
const withTemporary = (path: string, work: () => Promise<void>) =>
  interruptible((signal) =>
    Promise.race([work(), once(signal, 'abort')]).finally(() => rmSync(path, { force: true })),
  );

/**
 * Lets `write` fill a file that takes the output's place once it is whole, so a failure leaves an earlier one as it
 * was. `write` must give way to the event loop now and then, or Ctrl-C has to wait for it.
 */
export async function writeOutput(file: OutputFile, write: (path: string) => Promise<void>): Promise<void> {
  await checkOutput(file);
  const existing = await statOrNull(file.output);
  // A pipe or a device, such as /dev/stdout, must not be replaced by a file.
  if (existing && !existing.isFile()) return write(file.output);
  const target = existing ? await realpath(file.output) : file.output;
  const unfinished = `${target}.${process.pid}.part`;
  await withTemporary(unfinished, async () => {
    await write(unfinished);
    await keepReceipt(unfinished, file.kind);
    await rename(unfinished, target);
  });
}

/** Writes text, whole or in pieces, as `writeOutput` does. */
export const writeText = (
  file: OutputFile,
  text: string | Iterable<string> | AsyncIterable<string>,
): Promise<void> =>
  writeOutput(file, (path) =>
    pipeline(
      typeof text === 'string' ? [text] : text,
      createWriteStream(path, { highWaterMark: MOST_BYTES_UNWRITTEN }),
    ),
  );

/** Writes many small pieces of text to the output file, or to standard output. */
export function writePieces(
  { output, ...file }: OutputTarget,
  pieces: Iterable<string> | AsyncIterable<Iterable<string>>,
): Promise<void> {
  async function* text(): AsyncGenerator<string> {
    for await (const some of Symbol.asyncIterator in pieces ? pieces : [pieces])
      for (const group of groupsOf(some, CHARACTERS_A_WRITE, (piece) => piece.length)) {
        yield group.join('');
        await setImmediate();
      }
  }
  return output ? writeText({ ...file, output }, text()) : pipeline(text(), process.stdout, { end: false });
}
