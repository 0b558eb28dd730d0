// Expected values come from queries written here and run without the page or HTTP.
import { parse } from 'csv-parse/sync';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { datasetOf } from '../support/datasets.js';
import { sourceOf, testServer } from '../support/server.js';
import { ask, trainedView, untrainedView } from '../support/views.js';
import { chromiumPath, launchChromium, NO_CHROMIUM } from './browser.js';
import { visitorOf, type Visitor } from './visitor.js';

const MARKUP = '<img src=x onerror="console.error(1)"><b>Bold</b> claims';
const FORMULA = '=1+1';
const DECILES = 'Content novelty by citation decile';
const CURVE = 'Hit rate by content novelty';
const HEAT_MAP = 'Hits by content and context novelty, size-adjusted';

const isSkipped = !chromiumPath && !process.env.CI;
if (isSkipped) console.warn(`The dashboard's tests were skipped: ${NO_CHROMIUM}`);

const near = (values: number[], digits = 4) => {
  expect(values.length).toBeGreaterThan(0);
  return values.map((value) => expect.closeTo(value, digits));
};
const column = (rows, name: string) => rows.map((row) => row[name]).filter((value) => value !== null);

describe.skipIf(isSkipped)('the dashboard', () => {
  let browser, server, view, paperId: string, authorId: string;
  let visitor: Visitor;

  beforeAll(async () => {
    await import('../../scripts/build-dashboard.js');
    const records = [...syntheticPapers({ papers: 2500, seed: 1 })];
    const marked = records.findLast((record) => record.labels?.includes('planted-surprise'));
    marked.title = MARKUP;
    paperId = marked.id;
    const leader = marked.authors[0];
    records.find(({ authors }) => authors.some(({ id }) => id === leader.id)).title = FORMULA;

    view = await trainedView(await datasetOf(records), { rivals: { names: ['lee'] } });
    authorId = (await ask(view, `paper(id: "${paperId}") { authors { id } }`)).paper.authors[0].id;
    const stripped = records
      .slice(0, 900)
      .map(({ source, id, year, concepts }) => ({ source, id, year, concepts }));
    const bare = { ...(await trainedView(await datasetOf(stripped))), name: 'bare' };
    server = await testServer({ source: sourceOf([view, bare, untrainedView(view.dataset, 'untrained')]) });
    browser = await launchChromium();
    visitor = await visitorOf(browser, server.url);
  });

  afterEach(() => expect(visitor.faults.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  test('shows a corpus, marked as synthetic, with the baseline beside the AUC', async () => {
    await visitor.open('?corpus=test');
    const { years, model } = await ask(
      view,
      'years { paperCount } model { quality(hypergraph: CONTEXT) { edgeCount auc popularityAuc } }',
    );
    expect(await visitor.page.locator('header').innerText()).toContain('Synthetic corpus');
    expect(await visitor.plotted('Papers by year', '.papers rect', 'y')).toEqual(
      near(column(years, 'paperCount')),
    );
    const judged = model.quality.filter(({ edgeCount }) => edgeCount >= 20);
    for (const name of ['auc', 'popularityAuc']) {
      const plotted = await visitor.plotted(
        'How well the context model predicts the next year',
        `.${name} circle`,
        'cy',
      );
      expect(plotted).toEqual(near(column(judged, name)));
    }
    await visitor.expectAccessible();
  });

  test('draws the figures for the filters chosen, and states the exclusions', async () => {
    await visitor.open('impact?corpus=test');
    await visitor.after(visitor.page.getByLabel('From', { exact: true }).selectOption('2008'));
    await visitor.after(visitor.page.getByLabel('Document type').selectOption('Article'));
    expect(visitor.page.url()).toContain('from=2008&type=Article');

    const filter = 'filter: { fromYear: 2008, documentTypes: ["Article"] }';
    for (const ranking of ['RAW', 'ADJUSTED']) {
      const choice = `measure: CONTENT, ranking: ${ranking}, ${filter}`;
      const { citationDeciles, hitCurve } = await ask(
        view,
        `citationDeciles(${choice}) { excludedCount rows { meanPercentile meanSize } } hitCurve(${choice}) { rows { hitRate } }`,
      );
      const dots = `.${ranking} circle`;
      expect(await visitor.plotted(DECILES, dots, 'cy')).toEqual(
        near(column(citationDeciles.rows, 'meanPercentile')),
      );
      expect(await visitor.plotted(CURVE, dots, 'cy')).toEqual(near(column(hitCurve.rows, 'hitRate')));
      expect(await visitor.figure(DECILES).innerText()).toContain(
        `. ${citationDeciles.excludedCount} left out:`,
      );
      const sizes = await visitor.figure(DECILES).locator('.sizes text').allTextContents();
      expect(sizes).toEqual(citationDeciles.rows.map(({ meanSize }) => meanSize.toFixed(1)));
    }

    const { comparison } = await ask(view, `comparison(${filter}) { rows { name lift adjustedLift } }`);
    expect(column(comparison.rows, 'name')).toContain('LEE');
    for (const name of ['lift', 'adjustedLift']) {
      const plotted = await visitor.plotted('The measures compared', `.${name} circle`, 'cx');
      expect(plotted).toEqual(near(column(comparison.rows, name)));
    }
    await visitor.after(visitor.figure(CURVE).locator('.bins a').last().hover());
    expect(await visitor.figure(CURVE).textContent()).toContain('Percentile 96.7–100');
    await visitor.expectAccessible();
  });

  test('lists exactly the papers of a bin, by mouse or keyboard', async () => {
    await visitor.open('impact?corpus=test&cohort=YEAR_AND_TYPE');
    await visitor.after(visitor.page.getByRole('radio', { name: 'Size-adjusted' }).check());
    const choice = 'ranking: ADJUSTED, cohort: YEAR_AND_TYPE';
    const counts = await ask(
      view,
      `citationDeciles(measure: CONTENT, ${choice}) { rows { paperCount } }
       hitCurve(measure: CONTENT, ${choice}) { rows { paperCount } }
       hitGrid(measures: [CONTENT, CONTEXT], bins: 10, ${choice}) { rows { paperCount } }`,
    );
    const dialog = visitor.page.getByRole('dialog');
    async function expectListed({ paperCount }) {
      expect(await dialog.innerText()).toContain(`\n${paperCount} papers, by adjusted percentile`);
      await visitor.after(visitor.page.keyboard.press('Escape'));
      expect(await dialog.count()).toBe(0);
    }

    await visitor.after(visitor.figure(DECILES).locator('.bins a').last().click());
    await visitor.expectAccessible();
    await expectListed(counts.citationDeciles.rows[9]);
    await visitor.after(visitor.figure(HEAT_MAP).locator('.bins a').nth(12).click());
    await expectListed(counts.hitGrid.rows[12]);
    await visitor.figure(CURVE).locator('.bins a').first().press('ArrowRight');
    await visitor.after(visitor.page.keyboard.press('Enter'));
    await expectListed(counts.hitCurve.rows[1]);
  });

  test('finds a paper, shows its markup as text, and explains its scores', async () => {
    await visitor.open('paper?corpus=test');
    await visitor.search('Find a paper by title', 'bold');
    expect(await visitor.page.locator('h1').innerText()).toBe(MARKUP);
    expect(await visitor.page.locator('img').count()).toBe(0);

    const { paper } = await ask(
      view,
      `paper(id: "${paperId}") { year novelty { context { score percentile adjustedPercentile explanation { contributions(first: 1000) { amount } } } } }`,
    );
    const { score, percentile, adjustedPercentile, explanation } = paper.novelty.context;
    expect(await visitor.text()).toContain(
      `${percentile.toFixed(1)} raw${adjustedPercentile.toFixed(1)} adjusted`,
    );
    expect(await visitor.plotted(`Context in ${paper.year}`, '.score line', 'x1')).toEqual(near([score]));
    await visitor.after(visitor.page.getByRole('radio', { name: 'Context' }).check());
    const bars = parse(await visitor.saved('What makes its context novelty', 'CSV'), {
      columns: true,
      cast: true,
    });
    expect(column(bars, 'amount')).toEqual(near(column(explanation.contributions, 'amount')));
    const places = await visitor.plotted(
      `Its cited contexts on the map of ${paper.year}`,
      '.places circle',
      'cx',
    );
    expect(places).toHaveLength(bars.length);
    await visitor.expectAccessible();
  });

  test('marks the expeditions of a career, and saves them safely', async () => {
    const title = 'Papers by year and venue';
    await visitor.open(`author?corpus=test&id=${authorId}`);
    const { papers } = await ask(
      view,
      `papers(filter: { authors: ["${authorId}"], percentiles: [{ measure: EXPEDITION, ranking: ADJUSTED, from: 90 }] }) { nodes { year } }`,
    );
    expect(await visitor.plotted(title, '.expeditions circle', 'cx')).toEqual(
      near(column(papers.nodes, 'year')),
    );

    const titles = column(parse(await visitor.saved(title, 'CSV'), { columns: true }), 'title');
    expect(titles).toEqual(expect.arrayContaining([`'${FORMULA}`, MARKUP]));
    const svg = await visitor.saved(title, 'SVG');
    const parts = await visitor.page.evaluate((text) => {
      const image = new DOMParser().parseFromString(text, 'image/svg+xml');
      return ['parsererror', 'img', 'a', '.expeditions circle'].map(
        (name) => image.querySelectorAll(name).length,
      );
    }, svg);
    expect(parts).toEqual([0, 0, 0, papers.nodes.length]);
    expect(svg).toContain('Corpus test (synthetic)');
    await visitor.expectAccessible();
  });

  test('maps a year, zooms, and centres on a search', async () => {
    const title = 'Contexts in the model for 2012';
    await visitor.open('map?corpus=test&of=CONTEXT&year=2012');
    const { points } = (
      await ask(view, 'map(hypergraph: CONTEXT, year: 2012) { points { x y node { name } } }')
    ).map;
    const across = async () => (await visitor.plotted(title, '.nodes circle', 'cx')).sort((a, b) => a - b);
    expect(await across()).toEqual(near(column(points, 'x').sort((a, b) => a - b)));
    await visitor.expectAccessible();

    await visitor.search('Find', points[0].node.name);
    expect(await visitor.plotted(title, '.found circle', 'cy')).toEqual(near([points[0].y]));
    const ring = await visitor.figure(title).locator('.found circle').getAttribute('cx');
    const width = await visitor.figure(title).locator('.canvas > svg').getAttribute('width');
    expect(Number(ring) / Number(width)).toBeCloseTo(0.5, 2);
    expect((await across()).length).toBeLessThan(points.length);

    await visitor.after(visitor.page.getByRole('button', { name: 'Show all' }).click());
    expect(await across()).toHaveLength(points.length);
    const last = visitor.figure(title).locator('.nodes a').last();
    const name = await last.getAttribute('aria-label');
    await visitor.after(last.click());
    expect(await visitor.page.getByLabel('Chosen node').locator('h2').innerText()).toBe(name);
  });

  test('scores an idea as it is typed', async () => {
    await visitor.open(`idea?corpus=test&authors=${authorId}&contexts=No+Such+Journal`);
    expect(await visitor.text()).toContain('Left out as not found in the corpus: No Such Journal.');
    const [first, second] = (await ask(view, 'searchConcepts(first: 2) { name }')).searchConcepts;
    await visitor.search('Concepts', first.name);
    await visitor.search('Concepts', second.name);
    const suggestion = visitor.page.getByLabel('Likeliest next concept').getByRole('link').first();
    const concepts = JSON.stringify([first.name, second.name, await suggestion.innerText()]);
    await visitor.after(suggestion.click());

    const { draft } = await ask(
      view,
      `draft(concepts: ${concepts}, authors: ["${authorId}"]) {
        novelty { content { adjustedPercentile } career { adjustedPercentile } team { adjustedPercentile } }
      }`,
    );
    expect(await visitor.plotted('Where the idea would rank', '.ADJUSTED circle', 'cx')).toEqual(
      near(column(Object.values(draft.novelty), 'adjustedPercentile')),
    );
    await visitor.expectAccessible();
  });

  test("runs a chart's query, an example and a typed query in the editor", async () => {
    const { page } = visitor;
    const run = async () => {
      await visitor.after(page.getByRole('textbox', { name: 'Query' }).press('Control+Enter'));
      return JSON.parse(await page.getByLabel('Result').innerText());
    };
    await visitor.open('?corpus=test');
    await visitor.figure('Papers by year').getByRole('button', { name: 'Query' }).click();
    await visitor.after(page.getByRole('link', { name: 'Open in the editor' }).click());
    expect((await run()).data.corpus).toMatchObject(await ask(view, 'years { year paperCount }'));

    await visitor.after(page.getByLabel('Example').selectOption('most-surprising-papers'));
    expect((await run()).data.corpus.papers.totalCount).toBe(2500);
    await visitor.expectAccessible();

    await page.getByRole('textbox', { name: 'Query' }).fill('{ corpora { name } }');
    expect(column((await run()).data.corpora, 'name')).toEqual(['bare', 'test', 'untrained']);
    await page.getByLabel('Variables').fill('{');
    expect((await run()).errors[0].message).toContain('not JSON');
  });

  test.each([
    ['?corpus=untrained', 'surprisal train --corpus untrained'],
    ['map?corpus=untrained', 'surprisal train --corpus untrained'],
    ['?corpus=bare', 'Import files with cited references'],
    ['impact?corpus=bare', 'citations unknown'],
    ['impact?corpus=bare', '--with all'],
    ['author?corpus=bare', 'No paper of this corpus names an author'],
    ['map?corpus=bare&of=CONTEXT', 'This year has no model'],
    ['idea?corpus=bare', 'Add two concepts'],
    ['impact?corpus=test&from=2030', 'Widen the filters'],
    ['impact?corpus=test&type=Artcle', 'Article'],
    ['paper?corpus=test&id=nothing', 'Search by title'],
    ['paper?corpus=test&id=syn-1-1', 'Not scored: no model for the year'],
    ['author?corpus=test&id=nobody', 'Search by name'],
    ['?corpus=gone', 'No corpus has the name'],
    ['nowhere?corpus=test', 'There is no such view'],
  ])('says what to do at #/%s: %s', async (route, advice) => {
    await visitor.open(route);
    expect((await visitor.page.locator('.notice, .note, .score').allInnerTexts()).join()).toContain(advice);
  });

  test('fits a narrow screen', async () => {
    await visitor.page.setViewportSize({ width: 360, height: 700 });
    for (const route of [
      '?',
      'impact?',
      `paper?id=${paperId}`,
      `author?id=${authorId}`,
      'map?',
      'idea?',
      'query?',
    ]) {
      await visitor.open(`${route}&corpus=test`);
      expect(
        await visitor.page.evaluate(() => document.documentElement.scrollWidth),
        route,
      ).toBeLessThanOrEqual(360);
    }
  });

  test('asks once for a token, and says so when there is no corpus or no server', async () => {
    const guarded = await testServer({ token: 'right' });
    const { page, open, text, faults } = await visitorOf(browser, guarded.url);
    const enter = async (token: string, answer: string) => {
      await page.getByLabel('Token').fill(token);
      await page.keyboard.press('Enter');
      await page.getByText(answer).waitFor();
    };
    try {
      await open('');
      await enter('wrong', 'The server refused that token');
      await enter('right', 'There is no corpus yet');
      await page.reload();
      await open('query');
      expect(await text()).toContain('Press Run');
      expect(faults).toEqual([expect.stringContaining('401'), expect.stringContaining('401')]);
    } finally {
      await guarded.stop();
    }
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByText('The server did not answer').waitFor();
  });
});
