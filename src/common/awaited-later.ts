/** For work that is begun ahead of its turn. Its failure is thrown where it is awaited, and is not unhandled until then. */
export function awaitedLater<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => undefined);
  return work;
}
