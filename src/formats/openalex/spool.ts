import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

/** A download left for longer starts again, as its citation counts have aged. */
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000;

const digest = (key: unknown): string =>
  createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 32);

/** The answers of one download, on disk. Running it again replays them, and so goes on where it stopped. */
export class Spool {
  private constructor(private readonly folder: string) {}

  static async open(home: string, download: unknown): Promise<Spool> {
    const downloads = join(home, 'openalex');
    await mkdir(downloads, { recursive: true });
    for (const name of await readdir(downloads)) {
      const folder = join(downloads, name);
      if (Date.now() - (await stat(folder)).mtimeMs > KEPT_FOR_MS) await new Spool(folder).clear();
    }
    return new Spool(join(downloads, digest(download)));
  }

  async remember<Answer>(question: unknown, ask: () => Promise<Answer>): Promise<Answer> {
    const path = join(this.folder, `${digest(question)}.json.gz`);
    if (existsSync(path)) return JSON.parse(gunzipSync(await readFile(path)).toString()) as Answer;
    const answer = await ask();
    const unfinished = join(this.folder, randomUUID());
    await mkdir(this.folder, { recursive: true });
    await writeFile(unfinished, gzipSync(JSON.stringify(answer)));
    await rename(unfinished, path);
    return answer;
  }

  clear(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }
}
