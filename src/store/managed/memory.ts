import { availableBytes, megabytesIn } from '../../common/settings.js';

/** In megabytes. */
export interface Memory {
  heap: number;
  pageCache: number;
}

/** A fifth of the memory each, which leaves the rest to import and training. The caps suit a million papers. */
export function memoryFor(env: NodeJS.ProcessEnv = process.env, bytes = availableBytes()): Memory {
  const fifth = Math.floor(bytes / 2 ** 20 / 5);
  return {
    heap: megabytesIn(env, 'SURPRISAL_NEO4J_HEAP') ?? Math.min(Math.max(fifth, 384), 3072),
    pageCache: megabytesIn(env, 'SURPRISAL_NEO4J_PAGECACHE') ?? Math.min(Math.max(fifth, 64), 6144),
  };
}
