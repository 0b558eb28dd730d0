// A ledger and its merged records name local files. In Neo4j those are stored files.
import type { Progress } from '../common/progress.js';
import type { StoredArray } from '../common/stored-array.js';
import { Blocks } from '../store/blocks/blocks.js';
import { digestOfFile, fetchFile, saveFiles } from '../store/blocks/stored-files.js';
import { saveBundle, type BundleReader } from '../store/bundles.js';
import type { Lease } from '../store/lease.js';
import type { Ledger, Merged } from '../tables/merge-records.js';
import type { RecordFile } from '../tables/record-files.js';

export type StoredLedger = Omit<Ledger, 'files'> & {
  files: (Omit<RecordFile, 'path'> & { stored: StoredArray })[];
};

type StoredMerged = Omit<Merged, 'dictionary'> & { dictionary: StoredArray };

export async function withLocalFiles({ blocks }: BundleReader, ledger: StoredLedger): Promise<Ledger> {
  const files = [];
  for (const file of ledger.files) files.push({ ...file, path: await fetchFile(blocks, file.stored) });
  return { ...ledger, files };
}

export async function loadMerged(reader: BundleReader, bundle: StoredArray): Promise<Merged> {
  const merged = await reader.load<StoredMerged>(bundle);
  return { ...merged, dictionary: await fetchFile(reader.blocks, merged.dictionary) };
}

/** `earlier` tells which files are stored already. */
export async function saveLedger(
  lease: Lease,
  ledger: Ledger,
  earlier: StoredLedger | null,
  progress: Progress,
): Promise<StoredArray> {
  const blocks = new Blocks(lease.database, lease.corpus);
  const storedAt = new Map(
    earlier?.files.map(({ stored }) => [blocks.cache.pathOf(digestOfFile(stored)), stored]),
  );
  const added = ledger.files.map(({ path }) => path).filter((path) => !storedAt.has(path));
  const saved = await saveFiles(lease, blocks, added, (done, total) =>
    progress('Storing records', done, total),
  );
  added.forEach((path, at) => storedAt.set(path, saved[at]));
  const files = ledger.files.map(({ path, ...file }) => ({ ...file, stored: storedAt.get(path) }));
  return saveBundle(lease, { ...ledger, files });
}

export async function saveMerged(lease: Lease, merged: Merged, progress: Progress): Promise<StoredArray> {
  const [dictionary] = await saveFiles(lease, new Blocks(lease.database, lease.corpus), [merged.dictionary]);
  return saveBundle(lease, { ...merged, dictionary }, progress, 'Storing names as given');
}
