import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { surprisalHome } from '../../common/settings.js';

/**
 * A receipt is an empty file named by the digest of an output and its kind. The look of a file could not tell an
 * export from the user's own papers or aliases, nor from an export that they have since annotated.
 */
async function receiptOf(file: string, kind: string): Promise<string> {
  const hash = createHash('sha256').update(`${kind}\n`);
  await pipeline(createReadStream(file), hash);
  return join(surprisalHome(), 'outputs', hash.digest('hex'));
}

export const hasReceipt = async (file: string, kind: string): Promise<boolean> =>
  existsSync(await receiptOf(file, kind));

export async function keepReceipt(file: string, kind: string): Promise<void> {
  const receipt = await receiptOf(file, kind);
  try {
    await mkdir(dirname(receipt), { recursive: true, mode: 0o700 });
    await writeFile(receipt, '');
  } catch {
    // A read-only home must not fail the export. Replacing this output will then take --force.
  }
}
