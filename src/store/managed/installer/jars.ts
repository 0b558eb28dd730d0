import { randomUUID, subtle } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import pRetry, { AbortError } from 'p-retry';
import { messageOf, UserError } from '../../../common/errors.js';
import type { Progress } from '../../../common/progress.js';
import { JAR_CHECKSUMS, NEO4J_VERSION } from './pinned-jars.js';

const MAVEN_CENTRAL = 'https://repo.maven.apache.org/maven2';
const PARALLEL_DOWNLOADS = 8;
const DOWNLOAD_TIMEOUT_MS = 300_000;

/** Makes sure that every pinned jar is there and intact, and returns their folder. */
export async function ensureJars(home: string, progress: Progress): Promise<string> {
  const folder = resolve(process.env.SURPRISAL_JARS || join(home, 'jars'), `neo4j-${NEO4J_VERSION}`);
  const repository = process.env.SURPRISAL_MAVEN_MIRROR || MAVEN_CENTRAL;
  await fetchJars(JAR_CHECKSUMS, repository, folder, progress);
  return folder;
}

/** Downloads the jars that `folder` lacks or holds damaged. `checksums` gives the SHA-256 of each Maven path. */
export async function fetchJars(
  checksums: Record<string, string>,
  repository: string,
  folder: string,
  progress: Progress,
): Promise<void> {
  const jars = Object.entries(checksums).map(([path, checksum]) => ({
    path,
    checksum,
    file: join(folder, basename(path)),
  }));
  const intact = await Promise.all(
    jars.map(
      async ({ file, checksum }) => existsSync(file) && (await sha256(await readFile(file))) === checksum,
    ),
  );
  const waiting = jars.filter((_, index) => !intact[index]);
  if (waiting.length === 0) return;

  const base = repositoryAddress(repository);
  await mkdir(folder, { recursive: true });
  const step = `Downloading Neo4j ${NEO4J_VERSION}`;
  let done = jars.length - waiting.length;
  progress(step, done, jars.length);
  const failure = new AbortController();
  const work = async () => {
    for (let jar = waiting.pop(); jar; jar = waiting.pop()) {
      await saveWhole(jar.file, await download(new URL(jar.path, base), jar.checksum, failure.signal));
      progress(step, ++done, jars.length);
    }
  };
  await Promise.all(
    Array.from({ length: PARALLEL_DOWNLOADS }, () => work().catch((error: unknown) => failure.abort(error))),
  );
  failure.signal.throwIfAborted();
}

const sha256 = async (bytes: Uint8Array): Promise<string> =>
  Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');

function repositoryAddress(repository: string): URL {
  if (!/^https?:\/\/[^@]+$/.test(repository) || !URL.canParse(repository)) {
    throw new UserError(
      `SURPRISAL_MAVEN_MIRROR must be an address without a user or password, like ${MAVEN_CENTRAL}.`,
    );
  }
  return new URL(repository.replace(/\/*$/, '/'));
}

async function download(url: URL, checksum: string, signal: AbortSignal): Promise<Uint8Array> {
  const attempt = async () => {
    const response = await fetch(url, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)]),
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.status === 404) throw new AbortError('HTTP 404');
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if ((await sha256(bytes)) !== checksum) throw new Error('its SHA-256 is not the pinned one');
    return bytes;
  };
  // fetch hides the reason in `cause`, behind a TypeError that p-retry could take for a bug and not retry.
  const unwrap = (error: Error) => Promise.reject(error.cause instanceof Error ? error.cause : error);
  try {
    return await pRetry(() => attempt().catch(unwrap), { retries: 3, minTimeout: 400, signal });
  } catch (error) {
    throw new UserError(
      `Could not download ${url.href}: ${messageOf(error)}. Run the command again to resume, set ` +
        'SURPRISAL_MAVEN_MIRROR to a Maven repository that you can reach, or set NEO4J_URI to use your own Neo4j.',
      'UNAVAILABLE',
      { cause: error },
    );
  }
}

/** Several homes may fill one folder at once, so a jar gets its name only when it is whole. */
async function saveWhole(file: string, bytes: Uint8Array): Promise<void> {
  const partial = `${file}.${randomUUID()}.part`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
