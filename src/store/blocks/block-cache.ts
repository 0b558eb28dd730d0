import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { surprisalHome } from '../../common/settings.js';
import type { Address } from '../connection.js';

/** Copies of one corpus's blocks and files on the local disk. Only an import that is running has any that Neo4j lacks. */
export class BlockCache {
  private readonly folder: string;

  constructor({ isManaged, uri, database, home = surprisalHome() }: Address, corpus: string) {
    const owner = JSON.stringify([corpus, isManaged || [uri, database]]);
    this.folder = join(home, 'cache', createHash('sha256').update(owner).digest('hex').slice(0, 24));
  }

  /** In hexadecimal, since some file systems ignore case. */
  pathOf(digest: string): string {
    return join(this.folder, Buffer.from(digest, 'base64url').toString('hex'));
  }

  has(digest: string): boolean {
    return existsSync(this.pathOf(digest));
  }

  read(digest: string): Promise<Buffer | null> {
    return readFile(this.pathOf(digest)).catch(() => null);
  }

  /** `write` makes the file under another name, so that no reader sees part of it. */
  async place(digest: string, write: (path: string) => Promise<void>): Promise<string> {
    const unfinished = this.unfinishedPath();
    await write(unfinished);
    renameSync(unfinished, this.pathOf(digest));
    return this.pathOf(digest);
  }

  /** Returns false if the disk is full or read-only. A reader then simply asks Neo4j again. */
  write(digest: string, packed: Buffer): boolean {
    try {
      const unfinished = this.unfinishedPath();
      writeFileSync(unfinished, packed);
      renameSync(unfinished, this.pathOf(digest));
      return true;
    } catch {
      return false;
    }
  }

  /** Deletes all else, but for what is younger than `sparedMs`. */
  keepOnly(digests: Iterable<string>, sparedMs = 0): void {
    const needed = new Set(Array.from(digests, (digest) => this.pathOf(digest)));
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const path of names.map((name) => join(this.folder, name)).filter((path) => !needed.has(path))) {
      const writtenAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (sparedMs === 0 || writtenAt < Date.now() - sparedMs) rmSync(path, { force: true });
    }
  }

  private unfinishedPath(): string {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    return join(this.folder, `${randomUUID()}.part`);
  }
}
