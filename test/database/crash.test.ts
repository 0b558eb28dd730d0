import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { launch } from '../support/cli.js';
import {
  database,
  env,
  graphOf,
  importRecords,
  jsonLines,
  served,
  servedScores,
  synthetic,
  train,
} from './support.js';

const KILLS = 20;
// Few years, since training takes its time by the year.
const records = synthetic(400).map((record) => ({
  ...record,
  year: 2020 + Math.floor((record.year - 2000) / 5),
}));
const random = seededRandom(1, 'crash');

/** All that a reader can tell about the corpus. */
async function snapshot(corpus: string) {
  const { dataset, model, pendingPaperCount } = await served(corpus);
  return {
    papers: dataset.years.length,
    pendingPaperCount,
    model: model?.provenance.id,
    scores: await servedScores(corpus),
  };
}

/** Kills the command at a random moment between its first word and about `spanMs` later. False if it ended first. */
async function killDuring(args: string[], spanMs: number): Promise<boolean> {
  const { child, finished } = launch(args, env);
  await once(child.stderr, 'data');
  await Promise.race([sleep(random() * spanMs), finished]);
  child.kill('SIGKILL');
  const { code, stderr } = await finished;
  expect(stderr).not.toMatch(/error/i);
  return code === null;
}

async function timed(work: Promise<unknown>) {
  const start = performance.now();
  await work;
  return performance.now() - start;
}

it(
  `loses nothing and serves nothing in part when jobs are killed at ${KILLS} random moments`,
  { timeout: 600_000 },
  async () => {
    for (const corpus of ['calm', 'killed']) {
      await importRecords(corpus, records.slice(0, 250));
      await train(corpus);
    }
    let kills = 0;
    for (let round = 1; kills < KILLS; round++) {
      // Each round adds papers and rewrites others, then trains with a new seed.
      const rewritten = records
        .slice(0, 250)
        .map((record) => ({ ...record, concepts: record.concepts?.slice(round % 2) }));
      const news = [...rewritten, ...records.slice(250, 250 + 50 * round)];
      const jobs = [
        { args: ['import', jsonLines(news)], run: (corpus: string) => importRecords(corpus, news) },
        {
          args: ['train', '--dimensions', '8', '--seed', `${round}`],
          run: (corpus: string) => train(corpus, { seed: round }),
        },
      ];
      for (const { args, run } of jobs) {
        const before = await snapshot('calm');
        const spanMs = await timed(run('calm'));
        const after = await snapshot('calm');
        expect(after).not.toEqual(before);
        // Once a run has ended by itself, there is nothing left to cut short.
        for (let attempt = 0, isKilled = true; attempt < KILLS / jobs.length && isKilled; attempt++) {
          isKilled = await killDuring([...args, '--corpus', 'killed'], spanMs);
          kills += Number(isKilled);
          expect([before, after]).toContainEqual(await snapshot('killed'));
        }
        await run('killed');
        expect(await snapshot('killed')).toEqual(after);
        expect(await graphOf('killed')).toEqual(await graphOf('calm'));
      }
    }
    expect(await database.read("MATCH (l:SurprisalLease {corpus: 'killed'}) RETURN l.job")).toEqual([]);
  },
);

it('mends the graph at the next training if an import was cut short and not run again', async () => {
  for (const corpus of ['untouched', 'interrupted']) await importRecords(corpus, records.slice(0, 250));
  const stop = (step: string, done: number) => {
    if (step === 'Storing papers' && done > 0) throw new Error('Stopped');
  };
  await expect(importRecords('interrupted', records, stop)).rejects.toThrow('Stopped');
  expect(await graphOf('interrupted')).not.toEqual(await graphOf('untouched'));
  for (const corpus of ['untouched', 'interrupted']) await train(corpus);
  expect(await graphOf('interrupted')).toEqual(await graphOf('untouched'));
});
