import { hostname } from 'node:os';
import { expect, it } from 'vitest';
import { withLease } from '../../src/store/lease.js';
import { migrate } from '../../src/store/migrations.js';
import { paper } from '../support/datasets.js';
import { database, importRecords, served } from './support.js';

const papers = [paper('p1', 2000)];

async function leaveLease(corpus: string, holder: object, ageMs: number) {
  await migrate(database);
  await database.write((run) =>
    run(
      "MERGE (l:SurprisalLease {corpus: $corpus}) SET l += $holder, l.token = 'other', l.job = 'train', l.renewedAt = timestamp() - $ageMs",
      {
        corpus,
        holder,
        ageMs,
      },
    ),
  );
}

it('refuses a second job while the first is alive, but not one on another corpus', async () => {
  await withLease(database, 'busy', 'train', async () => {
    await expect(importRecords('busy', papers)).rejects.toThrow(
      `Another job is writing to "busy": train, process ${process.pid}`,
    );
    expect((await importRecords('idle', papers)).paperCount).toBe(1);
  });
  expect((await importRecords('busy', papers)).paperCount).toBe(1);
});

it('takes over from a job on another machine that has stopped renewing', async () => {
  await leaveLease('abandoned', { host: `not-${hostname()}`, pid: process.pid }, 14_000);
  expect((await importRecords('abandoned', papers)).paperCount).toBe(1);
});

it('lets a job that has lost its lease change nothing', async () => {
  await importRecords('usurped', papers);
  await withLease(database, 'usurped', 'import', async (lease) => {
    await leaveLease('usurped', { host: 'elsewhere', pid: 1 }, 0);
    const erase = lease.write((run) => run("MATCH (c:SurprisalCorpus {name: 'usurped'}) DELETE c"));
    await expect(erase).rejects.toThrow('another took over "usurped"');
  });
  expect((await served('usurped')).dataset.years).toHaveLength(1);
});
