import { beforeAll, describe, expect, it, vi } from 'vitest';
import { runQuery } from '../../src/api/execution/run-query.js';
import { silent } from '../../src/common/progress.js';
import { recordAgreement } from '../../src/jobs/agreement.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { readState } from '../../src/store/corpus-state.js';
import { withLease } from '../../src/store/lease.js';
import { publish } from '../../src/store/publish.js';
import { sourceOf, testServer } from '../support/server.js';
import { ask } from '../support/views.js';
import {
  database,
  graphOf,
  importInputs,
  importRecords,
  jsonLines,
  saved,
  served,
  servedScores,
  synthetic,
  train,
} from './support.js';

const records = synthetic();
const lastYear = records.at(-1)?.year ?? 0;
const earlier = records.filter(({ year }) => year < lastYear - 1);
const blockCount = async (corpus: string) =>
  (await database.read('MATCH (b:SurprisalBlock {corpus: $corpus}) RETURN count(b)', { corpus }))[0][0];

beforeAll(async () => {
  await importRecords('whole', records);
  await train('whole');
});

it('writes the newest embeddings back as plain lists that Cypher can use', async () => {
  const [[id, theta, salience, year, sum]] = await database.read(
    `MATCH (n:Concept {corpus: 'whole'}) WHERE n.theta IS NOT NULL
     RETURN n.id, n.theta, n.salience, n.modelYear, reduce(sum = 0.0, x IN n.theta | sum + x) LIMIT 1`,
  );
  expect(year).toBe(lastYear + 1);
  expect(sum).toBeCloseTo(1, 5);
  const { embeddings } = await ask(
    await served('whole'),
    `embeddings(hypergraph: CONTENT, year: ${year}, ids: ["${id}"]) { theta salience }`,
  );
  expect(embeddings).toEqual([{ theta, salience }]);
});

it('gives the same scores whatever the order of the files', async () => {
  const thirds = [0, 1, 2].map((part) => jsonLines(records.filter((_, at) => at % 3 === part).reverse()));
  await importInputs('shuffled', { paths: thirds.reverse() });
  await train('shuffled');
  expect(await servedScores('shuffled')).toEqual(await servedScores('whole'));
  expect((await served('shuffled')).model?.provenance.id).toBe((await served('whole')).model?.provenance.id);
});

describe('a further import', () => {
  it('waits for training, which refits only its years, changes no earlier score and clears the old model', async () => {
    await importRecords('updated', earlier);
    await train('updated');
    const before = await servedScores('updated');
    expect((await importRecords('updated', records.slice(earlier.length))).outcome).toBe('AWAITS_TRAINING');
    expect(await ask(await served('updated'), 'paperCount pendingPaperCount')).toEqual({
      paperCount: earlier.length,
      pendingPaperCount: records.length,
    });

    const { hypergraphs } = await train('updated');
    expect(hypergraphs.content.fittedYears).toEqual([lastYear, lastYear + 1]);
    const after = await servedScores('updated');
    expect(after).toEqual(await servedScores('whole'));
    for (const measure of Object.keys(before).filter((name) => !name.endsWith('_REUSED')))
      expect(after[measure].slice(0, earlier.length)).toEqual(before[measure]);
    expect(before.EXPEDITION.some((score) => score > 0)).toBe(true);
    expect(await graphOf('updated')).toEqual(await graphOf('whole'));
    // The old model is kept for a while, for the requests that began on it.
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    await withLease(database, 'updated', 'test', async (lease) =>
      publish(lease, (await readState(lease)).state),
    );
    later.mockRestore();
    expect(await blockCount('updated')).toBeLessThanOrEqual(1.1 * (await blockCount('whole')));
  });

  it('is served at once if it changes only citation counts or labels', async () => {
    await importRecords('recounted', earlier);
    const { id: modelId } = await train('recounted');
    const last = earlier[earlier.length - 1];
    const labels = [saved('prize.csv', `id,label\n${last.id},Medal\n`)];
    const { outcome } = await importInputs('recounted', {
      paths: [jsonLines([{ ...last, citationCount: 99_999 }])],
      labels,
    });
    expect(outcome).toBe('SERVED');
    expect(
      await ask(
        await served('recounted'),
        `pendingPaperCount model { id } paper(id: "${last.id}") { isHit labels }`,
      ),
    ).toEqual({
      pendingPaperCount: null,
      model: { id: modelId },
      paper: { isHit: true, labels: expect.arrayContaining(['Medal']) },
    });
  });
});

it('lets two servers pick up a new model without a restart, and never shows half of one', async () => {
  await importRecords('reseeded', earlier);
  await train('reseeded');
  const query = `{ corpus(name: "reseeded") { model { id } papers(first: 20, filter: { fromYear: ${lastYear - 2} }) { nodes { novelty { context { score percentile } } } } } }`;
  const servers = await Promise.all([1, 2].map(() => testServer({ source: storedCatalog(database) })));
  const answers = async () =>
    (await Promise.all(servers.map((server) => server.post(query)))).map(({ content }) => content);
  const seen = new Set(await answers());
  let isRunning = true;
  const training = train('reseeded', { seed: 2 }).finally(() => (isRunning = false));
  while (isRunning) for (const answer of await answers()) seen.add(answer);
  await training;
  const last = await answers();
  await Promise.all(servers.map((server) => server.stop()));

  const expected = await runQuery(sourceOf([await served('reseeded')]), query);
  expect(last.map((json) => JSON.parse(json))).toEqual([expected, expected]);
  expect(new Set([...seen, ...last]).size).toBe(2);
});

it('reads the database no more often for a page of 100 papers than for a page of 10', async () => {
  const measures = ['content', 'context', 'career', 'team', 'expedition']
    .map((name) => `${name} { score percentile }`)
    .join(' ');
  const roundTrips = async (first: number) => {
    const read = vi.spyOn(database, 'read');
    const page = `papers(first: ${first}, filter: { fromYear: ${lastYear - 5} }) { nodes { authors { name } novelty { ${measures} } } }`;
    const { data } = await runQuery(storedCatalog(database), `{ corpus(name: "whole") { ${page} } }`);
    expect(data).toHaveProperty('corpus.papers.nodes.length', first);
    const { length } = read.mock.calls;
    read.mockRestore();
    return length;
  };
  const forTen = await roundTrips(10);
  expect(forTen).toBeGreaterThan(0);
  expect(await roundTrips(100)).toBe(forTen);
});

it('keeps the agreement of two seeds with the model, for the API to show', async () => {
  await importRecords('agreed', earlier);
  await train('agreed');
  const before = await servedScores('agreed');
  await recordAgreement(database, 'agreed', {}, silent);
  const { model } = await ask(
    await served('agreed'),
    'model { agreement { measure otherSeed correlation } }',
  );
  expect(model.agreement).toHaveLength(5);
  expect(model.agreement[1]).toEqual({
    measure: 'CONTEXT',
    otherSeed: 2,
    correlation: expect.toSatisfy((r) => r > 0.3 && r < 1),
  });
  expect(await servedScores('agreed')).toEqual(before);
});

it('refuses a corpus that is too small or absent, and leaves it as it was', async () => {
  await importRecords('tiny', records.slice(0, 12));
  await expect(train('tiny')).rejects.toThrow(/12 papers is too small to train\. A model needs at least/);
  await expect(train('tinny')).rejects.toThrow('There is no corpus "tinny". The nearest name is "tiny"');
  expect(await ask(await served('tiny'), 'paperCount model { id }')).toEqual({ paperCount: 12, model: null });
});
