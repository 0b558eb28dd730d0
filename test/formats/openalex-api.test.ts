import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { Intake } from '../../src/corpus/intake.js';
import { settleCorpus } from '../../src/corpus/settle.js';
import { fetchOpenAlex, type FetchOptions, type OpenAlexRequest } from '../../src/formats/openalex/fetch.js';
import { namesOf } from '../support/datasets.js';
import { plainCorpus } from './support/corpus.js';
import { type Failure, openAlexServer } from './support/openalex-server.js';
import { folderOf } from './support/read.js';
import { openAlexWork } from './support/writers.js';

const KEY = 'made-up-key';
const papers = plainCorpus(900);
const lastYear = papers.filter(({ year }) => year === 2006);
const FILTER = { filter: 'publication_year:2006' };

async function setUp(works = papers.map(openAlexWork), mergedInto = {}) {
  const server = await openAlexServer(works, mergedInto);
  onTestFinished(server.close);
  const env = { OPENALEX_API_URL: server.url, OPENALEX_API_KEY: KEY, SURPRISAL_HOME: folderOf({}) };
  async function download(request: OpenAlexRequest, options: FetchOptions = {}) {
    const intake = new Intake();
    const result = await fetchOpenAlex(request, intake, { ...options, env }, silent);
    return { ...result, intake, dataset: settleCorpus(intake).dataset };
  }
  return { ...server, env, download };
}

function expectLastYear({ dataset }: { dataset: ReturnType<typeof settleCorpus>['dataset'] }) {
  expect(Array.from(dataset.years, (_, paper) => namesOf(dataset.contexts, paper))).toEqual(
    lastYear.map(({ cites }) => [...new Set(cites.map(({ journal }) => journal))]),
  );
}

const answer =
  (status: number, headers = {}, body = '<html>Try later</html>'): Failure =>
  (response) =>
    response.writeHead(status, headers).end(body);

test('gives the count first, pages through the works, and finds the venues that they cite', async () => {
  const { download, requests } = await setUp();
  const counts: number[][] = [];
  expectLastYear(await download(FILTER, { onCount: (count) => void counts.push([count, requests.length]) }));
  expect(counts).toEqual([[150, 1]]);
  expect(
    requests.every(({ url, authorization }) => authorization === `Bearer ${KEY}` && !url.includes(KEY)),
  ).toBe(true);
  // A busy machine can only make this slower.
  expect(requests[requests.length - 1].at - requests[0].at).toBeGreaterThan(10 * (requests.length - 1));
});

test('fetches a long author list whole, follows a merged id, and counts a lost one', async () => {
  const [cited, citing] = [papers[0], lastYear[0]].map(openAlexWork);
  citing.referenced_works = ['https://openalex.org/W1', 'https://openalex.org/W2'];
  citing.authorships = Array.from({ length: 130 }, (_, at) => ({
    author: { id: `A${at}`, display_name: 'Jane Doe' },
  }));
  const { dataset, intake } = await (await setUp([cited, citing], { W1: 'W1000000' })).download(FILTER);
  expect(namesOf(dataset.authors, 0)).toHaveLength(130);
  expect(namesOf(dataset.contexts, 0)).toEqual([papers[0].journal]);
  expect([...intake.tallies]).toEqual([['cited works that OpenAlex no longer has', 1]]);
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
  failures.set(0, answer(429, { 'retry-after': '0', 'x-ratelimit-remaining': '500' }));
  failures.set(2, answer(503));
  failures.set(4, (response) => response.destroy());
  expectLastYear(await download(FILTER));
});

test.each([1, 5])('stops when the budget is spent at request %i, and resumes from there', async (stop) => {
  const { download, failures, requests, env } = await setUp();
  failures.set(stop, answer(429, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '7200' }));
  await expect(download(FILTER)).rejects.toThrow(
    /budget is spent, and is renewed in 120 minutes.*same command again/,
  );
  const resumed = await download(FILTER);
  expectLastYear(resumed);
  expect(requests.length - new Set(requests.map(({ url }) => url)).size).toBe(1);
  await resumed.clearSpool();
  expect(readdirSync(join(env.SURPRISAL_HOME, 'openalex'))).toEqual([]);
});

test('names the cause of a failure, and never the key', async () => {
  const { download, failures, requests } = await setUp();
  await expect(download({ filter: 'colour:red' })).rejects.toThrow(/colour is not a valid field/);
  await expect(download({ filter: 'publication_year:1800' })).rejects.toThrow(/No OpenAlex work matches/);
  await expect(download({ filter: 'pottery' })).rejects.toThrow(/is not an OpenAlex filter/);
  failures.set(requests.length, answer(401, {}, JSON.stringify({ message: `Unknown key ${KEY}` })));
  await expect(download(FILTER)).rejects.toThrow(/Unknown key …\sCheck OPENALEX_API_KEY/);
  for (let at = 0; at < 7; at++) failures.set(requests.length + at, answer(503, { 'retry-after': '0' }));
  await expect(download(FILTER)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('status 503'),
  });
});
