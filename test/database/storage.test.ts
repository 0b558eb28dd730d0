import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { lazyArrayAt } from '../../src/common/lazy-arrays.js';
import { silent } from '../../src/common/progress.js';
import { checkCorpora } from '../../src/jobs/check-corpora.js';
import { storedState } from '../../src/jobs/corpora.js';
import { trainCorpus } from '../../src/jobs/train.js';
import { BlockCache } from '../../src/store/blocks/block-cache.js';
import { BundleReader } from '../../src/store/bundles.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { withLease } from '../../src/store/lease.js';
import { shelve } from '../../src/store/shelve.js';
import { partsOf, type Part } from '../../src/store/corpus-state.js';
import { paper } from '../support/datasets.js';
import { testServer } from '../support/server.js';
import { ask } from '../support/views.js';
import {
  database,
  importInputs,
  importRecords,
  saved,
  served,
  servedScores,
  synthetic,
  train,
} from './support.js';

const records = synthetic(400);
const QUERY = `papers(first: 5, orderBy: { by: NOVELTY, measure: CONTEXT }) {
  nodes { title authors { name } novelty { context { score adjustedPercentile } } } }`;

const clearCache = (corpus: string) => new BlockCache(database.address, corpus).keepOnly([]);

/** Deletes a block that only this part of the corpus needs. */
async function damage(corpus: string, part: Part) {
  const reader = new BundleReader(database, corpus);
  const parts = partsOf(await storedState(database, corpus));
  const blocksOf = async (bundle) => (await reader.arraysOf(bundle)).flatMap(({ blocks }) => blocks);
  const others = Object.values(parts).filter(
    (bundle) => bundle && bundle.blocks[0] !== parts[part].blocks[0],
  );
  const shared = new Set((await Promise.all(others.map(blocksOf))).flat());
  const digest = (await blocksOf(parts[part])).findLast((block) => !shared.has(block));
  await database.write((run) =>
    run('MATCH (b:SurprisalBlock {corpus: $corpus, digest: $digest}) DELETE b', { corpus, digest }),
  );
}

const problemsOf = async (corpus: string) =>
  (await checkCorpora(database)).problems
    .map(({ detail }) => detail)
    .filter((detail) => detail.includes(`"${corpus}"`));

beforeAll(async () => {
  await importRecords('stored', records);
  await train('stored');
});

afterEach(() => void vi.unstubAllEnvs());

it('loads a large corpus a column at a time, on any thread, with or without the cache, and answers the same', async () => {
  const expected = await ask(await served('stored'), QUERY);
  vi.stubEnv('SURPRISAL_MEMORY', '1m');
  clearCache('stored');
  const view = await served('stored');
  const isLoaded = () =>
    [view.dataset.authors.ofPaper, view.dataset.funders.ofPaper].map((lists) => !lazyArrayAt(lists, 'items'));
  expect(isLoaded()).toEqual([false, false]);
  expect(await ask(view, QUERY)).toEqual(expected);
  expect(isLoaded()).toEqual([true, false]);

  const server = await testServer({ source: storedCatalog(database) });
  const { json } = await server.post(`{ corpus(name: "stored") { ${QUERY} } }`).finally(server.stop);
  expect(json).toEqual({ data: { corpus: expected } });
});

it('imports into a corpus that loads lazily, and trains it, as if all had come at once', async () => {
  await importRecords('lazy', records.slice(0, 380));
  await train('lazy');
  vi.stubEnv('SURPRISAL_MEMORY', '1m');
  await importRecords('lazy', records.slice(380));
  await train('lazy');
  expect(await servedScores('lazy')).toEqual(await servedScores('stored'));
});

it('shelves arrays that strain the memory, and gives them back as they were', async () => {
  vi.stubEnv('SURPRISAL_MEMORY', '1m');
  const numbers = Float32Array.from({ length: 300_000 }, (_, at) => at / 7);
  const value = { numbers, again: { numbers }, few: Int32Array.of(1, 2) };
  await withLease(database, 'shelved', 'test', (lease) => shelve(lease, value));
  const places = [
    [value, 'numbers'],
    [value.again, 'numbers'],
    [value, 'few'],
  ];
  expect(places.map(([owner, key]) => Boolean(lazyArrayAt(owner, key)))).toEqual([true, true, false]);
  expect(Buffer.from(value.again.numbers.buffer).equals(Buffer.from(numbers.buffer))).toBe(true);
  expect(value.numbers).toBeInstanceOf(Float32Array);
});

describe('a missing block', () => {
  it('is found by the doctor, and put back from the cache', async () => {
    await importRecords('stored', records.slice(0, 1));
    await damage('stored', 'records');
    expect(await problemsOf('stored')).toEqual([expect.stringContaining('lacks blocks of its records')]);
    await train('stored');
    expect(await problemsOf('stored')).toEqual([]);
  });

  it.each(['papers', 'model'] as const)(
    'of the %s fails that corpus alone, until training makes it again',
    async (part) => {
      const before = await servedScores('stored');
      await damage('stored', part);
      clearCache('stored');
      await importRecords('healthy', [paper('p', 2000)]);
      const catalog = await storedCatalog(database)();
      await expect(catalog.view('stored')).rejects.toThrow('Part of "stored" is missing');
      expect((await catalog.view('healthy'))?.dataset.years).toHaveLength(1);
      expect((await train('stored')).repaired).toContain(part);
      clearCache('stored');
      expect([await problemsOf('stored'), await servedScores('stored')]).toEqual([[], before]);
    },
  );

  it('of the records, which nothing can make again, stops an import with a message', async () => {
    await importRecords('lost', [paper('p', 2000)]);
    await damage('lost', 'records');
    clearCache('lost');
    await expect(importRecords('lost', [paper('q', 2000)])).rejects.toThrow('Restore a backup');
  });
});

describe('a corpus remembers', () => {
  const exported = (id: string) =>
    saved(
      `${id}.txt`,
      `FN Web of Science\nVR 1.0\nPT J\nTI Pot ${id}\nDE kiln; glaze\nWC Archaeology; Geology\nPY 2000\nUT WOS:${id}\nER\n\nEF\n`,
    );

  it('which field gave its concepts, and refuses to mix in another', async () => {
    await importInputs('chosen', { paths: [exported('1')], concepts: ['WC'] });
    const second = await importInputs('chosen', { paths: [exported('2')] });
    expect(second.topConcepts).toEqual(['Archaeology', 'Geology'].map((name) => ({ name, paperCount: 2 })));
    expect(second.choices).toEqual({ 'Web of Science concepts': 'WC' });

    await expect(
      importInputs('chosen', { paths: [exported('1')], concepts: ['DE'], replace: true }),
    ).rejects.toThrow('Two kinds of concept');
    const anew = await importInputs('chosen', {
      paths: ['1', '2'].map(exported),
      concepts: ['DE'],
      replace: true,
    });
    expect([anew.topConcepts.map(({ name }) => name), anew.choices]).toEqual([
      ['kiln', 'glaze'],
      { 'Web of Science concepts': 'DE' },
    ]);
  });

  it('how it was trained, until it is told otherwise', async () => {
    const settingsAfter = async (options) =>
      (await trainCorpus(database, 'stored', options, silent)).settings;
    await settingsAfter({ settings: { seed: 7, dimensions: 4 }, rivals: { names: ['lee'] } });
    expect(await settingsAfter({})).toMatch(/^method em, 4 dimensions, seed 7, lee/);
    const reset = await trainCorpus(
      database,
      'stored',
      { defaults: true, settings: { dimensions: 8 } },
      silent,
    );
    expect(reset).toMatchObject({ seed: 1, settings: expect.not.stringContaining('lee') });
    expect(reset.moved).toMatchObject({
      ownNodesChanged: 0,
      modelChanged: expect.toSatisfy((count) => count > 0),
    });
  });
});
