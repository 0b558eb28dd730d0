import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '../../common/errors.js';
import type { Layout } from './layout.js';

export interface Java {
  path: string;
  version: number;
}

const SUPPORTED_VERSIONS = [17, 21];

/** The first Java that Neo4j supports, from `JAVA_HOME` and then each folder of `PATH`. */
export async function findJava(env: NodeJS.ProcessEnv = process.env): Promise<Java> {
  const folders = [env.JAVA_HOME && join(env.JAVA_HOME, 'bin'), ...(env.PATH ?? '').split(delimiter)];
  let unsupported: Java | undefined;
  for (const folder of new Set(folders)) {
    const java = folder && (await identify(join(folder, 'java')));
    if (!java) continue;
    if (SUPPORTED_VERSIONS.includes(java.version)) return java;
    unsupported ??= java;
  }
  const found = unsupported
    ? `${unsupported.path} is Java ${unsupported.version}`
    : 'there is none in JAVA_HOME or on PATH';
  throw new UserError(
    `Surprisal's own Neo4j needs Java ${SUPPORTED_VERSIONS.join(' or ')}, but ${found}. Do one of these:\n` +
      '  - install one (apt install openjdk-17-jre-headless, or from https://adoptium.net) and point JAVA_HOME at it\n' +
      '  - set NEO4J_URI, NEO4J_USERNAME and NEO4J_PASSWORD to use a Neo4j that runs elsewhere\n' +
      '  - run Surprisal and Neo4j in Docker, with docker-compose.yml',
    'UNAVAILABLE',
  );
}

async function identify(path: string): Promise<Java | undefined> {
  const output = await promisify(execFile)(path, ['-version']).catch(() => undefined);
  // Up to Java 8, versions read "1.8.0".
  const version = output && /version "(?:1\.)?(\d+)/.exec(output.stderr)?.[1];
  return version ? { path, version: Number(version) } : undefined;
}

export const compilerArguments = ({ isShortLived }: Pick<Layout, 'isShortLived'>): string[] =>
  isShortLived ? ['-XX:TieredStopAtLevel=1'] : [];

/** The arguments that run a main class from Neo4j's jars. */
export const javaArguments = (jarFolder: string, heapMegabytes: number, mainClass: string): string[] => [
  `-Xmx${heapMegabytes}m`,
  // Bulk writes run faster than with the default collector.
  '-XX:+UseParallelGC',
  // For a quicker start: no full collections while classes load, and no second check of checksummed jars.
  '-XX:MetaspaceSize=256m',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  // Java's own warnings would go to standard output, and so into a backup.
  '-Xlog:disable',
  '-Xlog:all=warning:stderr',
  '-Dfile.encoding=UTF-8',
  ...['java.nio', 'java.io', 'sun.nio.ch'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  '-cp',
  join(jarFolder, '*'),
  mainClass,
];

/** Under the plain C locale of containers and services, Java cannot open a path that is not ASCII. */
export const javaEnvironment = (): NodeJS.ProcessEnv =>
  process.platform === 'linux' ? { ...process.env, LC_ALL: 'C.UTF-8' } : process.env;

/** The deepest cause in a Java program's output, else its last error, else its last lines. */
export function causeIn(output: string): string {
  const lastMatch = (pattern: RegExp) => [...output.matchAll(pattern)].at(-1)?.[1];
  return (
    lastMatch(/^Caused by: (.+)/gm) ??
    lastMatch(/ ERROR +(.+)/g) ??
    (output.trim().split('\n').slice(-3).join(' ') || 'it ended without a message')
  );
}
