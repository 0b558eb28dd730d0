// The views that hold the reader's own work.
import { expect, test } from 'vitest';
import { column, type Site } from '../site.js';

export function writingCases(site: Site) {
  test('scores a pasted idea, and keeps it across views, corpora and a reload', async () => {
    const { paper } = await site.ask(`paper(id: "${site.paperId}") { abstract contexts { name } }`);
    const cited = [...column(paper.contexts.slice(0, 4), 'name'), 'Unpublished'];
    const references = cited
      .map((name, index) => `${index + 1}. Author A. A title. ${name}. 2010;1:2-3.`)
      .join('\n');
    await site.open('idea?corpus=test');
    await site.field('Title').fill('A proposal');
    await site.field('Abstract').fill(paper.abstract);
    await site.after(site.field('References').fill(references));

    const { draft } = await site.ask(
      `draft(title: "A proposal", abstract: ${JSON.stringify(paper.abstract)}, references: ${JSON.stringify(references)}) {
        novelty { content { adjustedPercentile } context { adjustedPercentile } }
      }`,
    );
    const shown = await site.page.locator('.scores b').allInnerTexts();
    expect(shown.map(Number).map(Math.floor)).toEqual(
      column(Object.values(draft.novelty), 'adjustedPercentile').map(Math.floor),
    );
    expect(await site.text()).toMatch(/4 cited journals found.*1 reference left out/s);
    await site.expectAccessible();

    await site.after(site.link('Authors').click());
    await site.after(site.link('Try an idea').click());
    await site.after(site.field('Corpus').selectOption('bare'));
    await site.after(site.page.reload());
    expect(await site.field('Abstract').inputValue()).toBe(paper.abstract);
  });

  test('removes one chip for a double click', async () => {
    await site.open('idea?corpus=test&contexts=Aaa&contexts=Bbb&contexts=Ccc');
    expect(await site.text()).toContain('Left out as not found in the corpus: Aaa; Bbb; Ccc.');
    await site.button('Remove Aaa').hover();
    await site.press(1);
    await site.press(2);
    expect(await site.page.locator('.chip').allInnerTexts()).toEqual(['Bbb ×', 'Ccc ×']);
  });

  test("shows and saves the API's report on a funder, and on pasted DOIs", async () => {
    const [{ name }] = (await site.ask('attributeValues(attribute: FUNDER, first: 1) { name }'))
      .attributeValues;
    const reportOn = async (filter: string) =>
      (await site.ask(`portfolio(filter: ${filter}) { report { summary html } }`)).portfolio.report;
    const verdict = () => site.page.frameLocator('iframe').locator('.verdict').innerText();
    await site.open('portfolio?corpus=test');
    await site.search('Funder', name);
    const report = await reportOn(`{ funders: ["${name}"] }`);
    expect(await verdict()).toBe(report.summary);
    expect(await site.download(site.button('Save the report'))).toBe(report.html);
    await site.expectAccessible();

    await site.after(site.link('Start afresh').click());
    const dois = Array.from({ length: 15 }, (_, index) => `10.5555/syn-1-${2000 + index}`);
    await site.after(site.field('DOIs or PMIDs').fill(`${dois.join(', ')}\nhttps://doi.org/10.5555/none`));
    expect(await verdict()).toBe((await reportOn(`{ ids: ${JSON.stringify(dois)} }`)).summary);
    expect(await site.text()).toContain('The corpus lacks 1 id: 10.5555/none.');
  });

  test('runs queries, marks a result that is not of the query shown, and keeps what was typed', async () => {
    const { page } = site;
    const editor = page.getByRole('textbox', { name: 'Query' });
    const result = async () => JSON.parse(await site.field('Result').innerText());
    const run = () => site.after(editor.press('Control+Enter'));
    await site.open('?corpus=test');
    await site.figure('Papers by year').getByRole('button', { name: 'Query' }).click();
    await site.after(site.link('Open in the editor').click());
    await run();
    const years = await site.ask('years { year paperCount }');
    expect((await result()).data.corpus).toEqual(years);

    await site.after(site.field('Example').selectOption('most-surprising-papers'));
    expect(await site.text()).toContain('result of an earlier query');
    await run();
    expect((await result()).data.corpus.papers.nodes).toHaveLength(10);
    await site.after(page.goBack());
    expect((await result()).data.corpus).toEqual(years);
    await site.expectAccessible();

    const own = 'query ($corpus: String!) { corpus(name: $corpus) { name } }';
    await site.after(editor.fill('{ corpora { name } }'));
    const release = await site.holdAnswers();
    await editor.press('Control+Enter');
    await editor.fill(own);
    await release();
    await page.getByText('result of an earlier query').waitFor();

    await site.after(site.field('Example').selectOption('search'));
    await site.after(site.field('Corpus').selectOption('bare'));
    await site.after(page.reload());
    await site.after(site.field('Example').selectOption('Your own query'));
    await run();
    expect((await result()).data.corpus.name).toBe('bare');

    await page.getByLabel('Variables').fill('{ "corpus": "tset", "yaer": 1 }');
    await run();
    expect(await site.text()).toMatch(/no variable “yaer”.*No corpus is named “tset”/s);
  });
}
