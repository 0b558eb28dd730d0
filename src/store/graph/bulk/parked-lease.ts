import type { Lease } from '../../lease.js';

/** How long the lease holds without its heartbeat. A job on this machine need not wait for it if its holder is dead. */
const PARKED_FOR_MS = 15 * 60_000;

/** Under another token the lease is still ours, but its heartbeat finds nothing to write. */
export async function withLeaseParked<Result>(lease: Lease, work: () => Promise<Result>): Promise<Result> {
  const { corpus, database } = lease;
  const [[token]] = await lease.write((run) =>
    run<[string]>('MATCH (l:SurprisalLease {corpus: $corpus}) RETURN l.token', { corpus }),
  );
  const rename = (from: string, to: string, aheadMs: number) =>
    database.write((run) =>
      run(
        `MATCH (l:SurprisalLease {corpus: $corpus, token: $from})
         SET l.token = $to, l.renewedAt = timestamp() + toInteger($aheadMs)`,
        { corpus, from, to, aheadMs },
      ),
    );
  await rename(token, `${token} parked`, PARKED_FOR_MS);
  try {
    return await work();
  } finally {
    await rename(`${token} parked`, token, 0);
  }
}
