import { createHash } from 'node:crypto';
import { randomLcg } from 'd3-random';

export type Random = () => number;

/** Uniform numbers in [0, 1). Each list of labels has its own stream, so one use never shifts another. */
export function seededRandom(seed: number, ...labels: (string | number)[]): Random {
  const digest = createHash('sha256')
    .update(JSON.stringify([seed, ...labels]))
    .digest();
  return randomLcg(digest.readUInt32LE() / 2 ** 32);
}
