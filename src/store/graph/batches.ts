import type { Progress } from '../../common/progress.js';
import type { Lease } from '../lease.js';

/** Runs `work` on consecutive ranges below `total`. Two are in flight, so one is prepared while one is written. */
export async function inBatches(
  total: number,
  size: number,
  work: (start: number, end: number) => Promise<unknown>,
  inFlight = 2,
): Promise<void> {
  let next = 0;
  const lane = async () => {
    try {
      while (next < total) await work(next, (next = Math.min(total, next + size)));
    } finally {
      // After a failure, the other lane starts nothing more.
      next = total;
    }
  };
  const lanes = Array.from({ length: inFlight }, lane);
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/** Repeats a statement that has a `LIMIT`, each time in its own transaction, until it matches nothing. */
export async function untilNoneLeft(
  lease: Lease,
  statement: string,
  parameters: object = {},
  advance?: (count: number) => void,
): Promise<void> {
  for (;;) {
    const [[count]] = await lease.write((run) =>
      run<[number]>(`${statement} RETURN count(*)`, { corpus: lease.corpus, ...parameters }),
    );
    if (count === 0) return;
    advance?.(count);
  }
}

/** Like `inBatches`, for the items of a list. */
export const inGroups = <Item>(
  items: ArrayLike<Item>,
  size: number,
  work: (some: Item[]) => Promise<unknown>,
): Promise<void> =>
  inBatches(items.length, size, (start, end) =>
    work(Array.from({ length: end - start }, (_, at) => items[start + at])),
  );

/** Begins a step, unless it is empty. Returns the function that tells `progress` how many more items are done. */
export function stepOf(progress: Progress, step: string, total: number): (count: number) => void {
  let done = 0;
  if (total > 0) progress(step, 0, total);
  return (count) => progress(step, (done += count), total);
}
