import { totalmem } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { UserError } from './errors.js';

/** Where the managed database, the cache and unfinished downloads live. */
export const surprisalHome = (env: NodeJS.ProcessEnv = process.env): string =>
  resolve(env.SURPRISAL_HOME || envPaths('surprisal', { suffix: '' }).data);

/** What this process may use: the machine's memory, or its container's limit. */
export const availableBytes = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** A setting such as 512m or 8g. */
export function megabytesIn(env: NodeJS.ProcessEnv, name: string): number | undefined {
  const value = env[name];
  if (!value) return undefined;
  const size = /^([1-9]\d*)([mg])b?$/i.exec(value);
  if (!size) throw new UserError(`${name} is "${value}". Give a size such as 512m or 8g.`);
  return Number(size[1]) * (size[2].toLowerCase() === 'g' ? 1024 : 1);
}

/** The bytes of columns that a process keeps loaded. */
export const memoryBudget = (): number =>
  2 ** 20 * (megabytesIn(process.env, 'SURPRISAL_MEMORY') ?? Math.floor(availableBytes() / 2 ** 22));
