import { totalmem } from 'node:os';
import { UserError } from '../../common/errors.js';

/** In megabytes. */
export interface Memory {
  heap: number;
  pageCache: number;
}

/** What this process may use: the machine's memory, or its container's limit. */
const availableBytes = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** A fifth of the memory each, which leaves the rest to import and training. The caps suit a million papers. */
export function memoryFor(env: NodeJS.ProcessEnv = process.env, bytes = availableBytes()): Memory {
  const fifth = Math.floor(bytes / 2 ** 20 / 5);
  return {
    heap: megabytes(env, 'SURPRISAL_NEO4J_HEAP') ?? Math.min(Math.max(fifth, 384), 3072),
    pageCache: megabytes(env, 'SURPRISAL_NEO4J_PAGECACHE') ?? Math.min(Math.max(fifth, 64), 6144),
  };
}

function megabytes(env: NodeJS.ProcessEnv, name: string): number | undefined {
  const value = env[name];
  if (!value) return undefined;
  const size = /^([1-9]\d*)([mg])b?$/i.exec(value);
  if (!size) throw new UserError(`${name} is "${value}". Give a size such as 512m or 8g.`);
  return Number(size[1]) * (size[2].toLowerCase() === 'g' ? 1024 : 1);
}
