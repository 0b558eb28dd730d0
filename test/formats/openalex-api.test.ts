import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { fetchOpenAlex, type FetchOptions, type OpenAlexRequest } from '../../src/formats/openalex/fetch.js';
import { plainCorpus } from './support/corpus.js';
import { type Failure, openAlexServer } from './support/openalex-server.js';
import { folderOf, Recorder } from './support/read.js';
import { openAlexWork } from './support/writers.js';

const KEY = 'made-up-key';
const papers = plainCorpus(900);
const lastYear = papers.filter(({ year }) => year === 2006);
const FILTER = { filter: 'publication_year:2006' };

async function setUp(works = papers.map(openAlexWork), key = KEY) {
  const server = await openAlexServer(works);
  onTestFinished(server.close);
  const env = { OPENALEX_API_URL: server.url, OPENALEX_API_KEY: key, SURPRISAL_HOME: folderOf({}) };
  async function download(request: OpenAlexRequest, options: FetchOptions = {}) {
    const sink = new Recorder();
    return { ...(await fetchOpenAlex(request, sink, { ...options, env }, silent)), sink };
  }
  return { ...server, env, download };
}

function expectLastYear({ sink }: { sink: Recorder }) {
  const venues = new Map([...sink.papers, ...sink.parts].map(({ id, venue }) => [id, venue?.name]));
  const sorted = sink.papers.toSorted((first, second) => first.id.localeCompare(second.id));
  expect(sorted.map(({ references }) => references?.map(({ id = '' }) => venues.get(id)))).toEqual(
    lastYear.map(({ cites }) => cites.map(({ journal }) => journal)),
  );
}

const answer =
  (status: number, headers = {}, body = '<html>Try later</html>'): Failure =>
  (response) =>
    response.writeHead(status, headers).end(body);

test('gives the cost first, pages through the works, and finds the venues that they cite', async () => {
  const { download, requests } = await setUp();
  const told: { count: number; calls: number; days: number; made: number }[] = [];
  const tell: FetchOptions['onCount'] = (count, { calls, days }) =>
    void told.push({ count, calls, days, made: requests.length });
  expectLastYear(await download(FILTER, { onCount: tell, onCitedCount: tell, includeXpac: true }));
  expect(told).toMatchObject([
    { count: 150, days: 1, made: 1 },
    { calls: requests.length - 2, made: 2 },
  ]);
  expect(told[0].calls).toBeGreaterThanOrEqual(requests.length);
  expect(
    requests.every(({ url, authorization }) => authorization === `Bearer ${KEY}` && !url.includes(KEY)),
  ).toBe(true);
});

test('without a key, keeps to the lower limit and pages by number', async () => {
  const { download, requests } = await setUp(undefined, '');
  expectLastYear(await download(FILTER));
  expect(
    requests.filter(({ url }) => /&page=/.test(url) && !url.includes('cursor')).length,
  ).toBeGreaterThanOrEqual(2);
});

test('without a key, a filter of over 10,000 works is refused at once', async () => {
  const work = openAlexWork(lastYear[0]);
  const { download, requests } = await setUp(
    Array.from({ length: 10_001 }, (_, at) => ({ ...work, id: `W${at}` })),
    '',
  );
  await expect(download(FILTER)).rejects.toThrow(/key required for cursor paging\sPut a free key/);
  expect(requests).toHaveLength(2);
});

test('fetches a long author list whole, and counts a lost id without asking again', async () => {
  const [cited, citing] = [papers[0], lastYear[0]].map(openAlexWork);
  citing.referenced_works = [cited.id, 'https://openalex.org/W2'];
  citing.authorships = Array.from({ length: 130 }, (_, at) => ({
    author: { id: `A${at}`, display_name: 'Jane Doe' },
  }));
  const { download, requests } = await setUp([cited, citing]);
  const { sink } = await download(FILTER);
  expect(sink.papers[0].authors).toHaveLength(130);
  expect(sink.tallies).toEqual({ 'cited works that OpenAlex no longer has': 1 });
  expect(requests).toHaveLength(3);
});

test('fetches DOIs in batches that fit, and names those not found', async () => {
  const works = papers.slice(0, 130).map(openAlexWork);
  works.forEach((work, at) => (work.doi += at === 0 ? ',a|b#c' : '(long)'.repeat(6)));
  const dois = [...works.map(({ doi }) => doi.toUpperCase()), '10.5555/none', '10.5555/no,ne', 'nonsense'];
  const { records, doisNotFound } = await (await setUp(works)).download({ dois });
  expect([records, doisNotFound]).toEqual([130, ['10.5555/none', '10.5555/no,ne', 'nonsense']]);
});

test('outlasts a burst limit, an outage and a dropped connection', async () => {
  const { download, failures } = await setUp();
  failures.set(
    0,
    answer(429, { 'retry-after': '1', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '60000' }),
  );
  failures.set(2, answer(503));
  failures.set(4, (response) => response.destroy());
  expectLastYear(await download(FILTER));
});

test.each([1, 5])('stops when the budget is spent at request %i, and resumes from there', async (stop) => {
  const { download, budget, repeats, env } = await setUp();
  budget.limit = stop;
  await expect(download(FILTER)).rejects.toThrow(
    /budget is spent, and is renewed in 17 hours.*same command again.*\sOpenAlex says: .*Insufficient budget/,
  );
  budget.limit = undefined;
  const resumed = await download(FILTER);
  expectLastYear(resumed);
  expect(repeats()).toBe(0);
  await resumed.clearSpool();
  expect(readdirSync(join(env.SURPRISAL_HOME, 'openalex'))).toEqual([]);
});

test('names the cause of a failure, and never the key', async () => {
  const { download, failures, requests } = await setUp();
  await expect(download({ filter: 'colour:red' })).rejects.toThrow(/colour is not a valid field/);
  await expect(download({ filter: 'publication_year:1800' })).rejects.toThrow(/No OpenAlex work matches/);
  await expect(download({ filter: 'pottery' })).rejects.toThrow(/is not an OpenAlex filter/);
  await expect(download({ filter: 'from_updated_date:2020-01-01' })).rejects.toThrow(
    /refused.*needs a paid plan/,
  );
  failures.set(requests.length, answer(401, {}, JSON.stringify({ message: `Unknown key ${KEY}` })));
  await expect(download(FILTER)).rejects.toThrow(/Unknown key …\sCheck OPENALEX_API_KEY/);
  for (let at = 0; at < 7; at++) failures.set(requests.length + at, answer(503, { 'retry-after': '0' }));
  await expect(download(FILTER)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('status 503'),
  });
});
