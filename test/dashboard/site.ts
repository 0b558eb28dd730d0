// One trained corpus, one server and one browser for all the cases, since each is slow to make.
import { expect } from 'vitest';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { datasetOf } from '../support/datasets.js';
import { sourceOf, testServer } from '../support/server.js';
import { ask, trainedView, untrainedView } from '../support/views.js';
import { launchChromium } from './browser.js';
import { visitorOf } from './visitor.js';

export const MARKUP = '<img src=x onerror="console.error(1)"><b>Bold</b> claims';
export const FORMULA = '=1+1';
export const RARE_KEYWORD = 'zymurgy';

export async function openSite() {
  await import('../../scripts/build-dashboard.js');
  const records = [...syntheticPapers({ papers: 2500, seed: 1 })];
  const marked = records.findLast((record) => record.labels?.includes('planted-surprise'));
  marked.title = MARKUP;
  marked.concepts.push({ name: RARE_KEYWORD });
  records.find(({ authors }) => authors.some(({ id }) => id === marked.authors[0].id)).title = FORMULA;

  const view = await trainedView(await datasetOf(records), { rivals: { names: ['lee'] } });
  const stripped = records
    .slice(0, 600)
    .map(({ source, id, year, concepts }) => ({ source, id, year, concepts }));
  const bare = { ...(await trainedView(await datasetOf(stripped))), name: 'bare' };
  const source = sourceOf([view, bare, untrainedView(view.dataset, 'untrained')]);
  const server = await testServer({ source });
  const browser = await launchChromium();
  return {
    ...(await visitorOf(browser, server.url)),
    browser,
    source,
    server,
    paperId: marked.id,
    authorId: (await ask(view, `paper(id: "${marked.id}") { authors { id } }`)).paper.authors[0].id,
    /** Expected values come from queries that the cases write, and that run without the page or HTTP. */
    ask: (selection: string) => ask(view, selection),
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;

export const near = (values: number[], digits = 4) => {
  expect(values.length).toBeGreaterThan(0);
  return values.map((value) => expect.closeTo(value, digits));
};

export const column = (rows, name: string) => rows.map((row) => row[name]).filter((value) => value !== null);
