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
