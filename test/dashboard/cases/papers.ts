import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { column, FORMULA, MARKUP, near, RARE_KEYWORD, type Site } from '../site.js';

const TIMELINE = 'Papers by year and venue';

export function paperCases(site: Site) {
  const shownId = () => new URLSearchParams(site.page.url().split('?')[1]).get('id');

  test('finds a paper by its DOI, though Enter comes before the answer, and explains it', async () => {
    await site.open('paper?corpus=test');
    const release = await site.holdAnswers();
    await site.field('Find a paper').fill(`https://doi.org/10.5555/${site.paperId}`);
    await site.page.keyboard.press('Enter');
    await release();
    expect(await site.heading()).toBe(MARKUP);
    expect(await site.page.title()).toContain(MARKUP);
    expect(await site.page.locator('img').count()).toBe(0);

    await site.after(site.page.getByRole('radio', { name: 'Context' }).check());
    const { paper } = await site.ask(
      `paper(id: "${site.paperId}") {
        year abstract references { totalCount } conceptUses { mentions { field text } }
        novelty { context {
          score adjustedPercentile adjustedLow
          explanation { contributions(first: 1000) { name amount } mostDistantPair { from { name } } }
        } }
      }`,
    );
    const { score, adjustedPercentile, adjustedLow, explanation } = paper.novelty.context;
    const verdict = await site.page.locator('.verdict').innerText();
    const [, percentile, low] = /above ([\d.]+)% .*likely ([\d.]+)/.exec(verdict).map(Number);
    expect([percentile, low].map(Math.floor)).toEqual([adjustedPercentile, adjustedLow].map(Math.floor));
    expect(verdict).toContain(explanation.mostDistantPair.from.name);

    const mentions = paper.conceptUses
      .flatMap((use) => use.mentions)
      .filter(({ field }) => field === 'ABSTRACT');
    const marked = await site.page.locator('mark').allInnerTexts();
    expect(marked.length).toBeGreaterThan(0);
    expect(column(mentions, 'text')).toEqual(expect.arrayContaining(marked));
    expect(await site.page.locator('.abstract').innerText()).toBe(paper.abstract);
    expect(await site.field('What was new').innerText()).toContain(RARE_KEYWORD);
    expect(await site.text()).toContain(`It cites ${paper.references.totalCount}`);

    const histogram = `Its context score among all of ${paper.year}`;
    const bars = 'What each cited journal adds to its context score';
    const map = `Its cited journals on the map of ${paper.year}`;
    expect(await site.plotted(histogram, '.score line', 'x1')).toEqual(near([score]));
    const saved = parse(await site.saved(bars, 'CSV'), { columns: true, cast: true });
    expect(column(saved, 'amount')).toEqual(near(column(explanation.contributions, 'amount')));
    const pointAt = (title: string) => site.pointAt(site.figure(title).locator('.target').last());
    expect(await pointAt(bars)).toContain('Adds');
    expect(await pointAt(map)).toBe(explanation.mostDistantPair.from.name);
    await site.expectAccessible();
  });

  test('explains in a sentence a score that nobody adds to', async () => {
    const { papers } = await site.ask('papers(first: 1000) { nodes { id novelty { team { score } } } }');
    const { id } = papers.nodes.find(({ novelty }) => novelty.team.score === 0);
    await site.open(`paper?corpus=test&id=${id}&measure=TEAM`);
    expect(await site.text()).toContain('The score is 0, so no author adds anything.');
    expect(await site.page.locator('.amounts').count()).toBe(0);
  });

  test('returns by Back to the same page of a list, with its place, search and measure', async () => {
    const { page } = site;
    const { papers } = await site.ask(
      'papers(filter: { isStray: false }, orderBy: { by: SURE_NOVELTY, measure: TEAM }, first: 60) { nodes { id } }',
    );
    const position = () => page.locator('.paper-list').getByRole('status');
    await site.open('paper?corpus=test&measure=TEAM');
    await site.search('Find a paper', 'bold claims');
    expect(shownId()).toBe(site.paperId);
    await site.after(page.goBack());
    for (let turn = 0; turn < 2; turn++) await site.after(site.button('Next').click());
    expect((await position().boundingBox()).y).toBeGreaterThanOrEqual(0);

    const last = page.locator('tbody a').last();
    await last.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await site.after(last.click());
    expect(shownId()).toBe(papers.nodes[59].id);
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'MAIN']);
    await site.after(page.goBack());
    expect(await position().innerText()).toContain('41–60 of');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    expect(await site.field('Find a paper').inputValue()).toBe('bold claims');
    expect(await page.getByRole('radio', { name: 'Team' }).isChecked()).toBe(true);
  });

  test('opens the expedition that is drawn in a career, marks it in the table, and saves it safely', async () => {
    const { author } = await site.ask(
      `author(id: "${site.authorId}") {
        coauthors(first: 1) { author { name } } affiliations { institution { name } }
        papers(orderBy: { by: YEAR }, first: 1000) { nodes { id title novelty { expedition { adjustedPercentile } } } }
      }`,
    );
    const rankOf = ({ novelty }) => novelty.expedition.adjustedPercentile;
    const expeditionsIn = (papers) => papers.filter((paper) => rankOf(paper) >= 90);
    await site.open(`author?corpus=test&id=${site.authorId}`);
    const listed = expeditionsIn(author.papers.nodes.slice(0, 20));
    expect(await site.page.locator('tr:has(.expedition) a').allInnerTexts()).toEqual(column(listed, 'title'));
    expect(await site.field('Closest co-authors').innerText()).toContain(author.coauthors[0].author.name);
    expect(await site.field('Main institutions').innerText()).toContain(
      author.affiliations[0].institution.name,
    );

    const rows = parse(await site.saved(TIMELINE, 'CSV'), { columns: true });
    expect(column(rows, 'title')).toEqual(expect.arrayContaining([`'${FORMULA}`, MARKUP]));
    const unranked = rows.filter(({ isExpedition, whyUnranked }) => isExpedition === '' && whyUnranked);
    expect(unranked.length).toBe(author.papers.nodes.filter((paper) => rankOf(paper) === null).length);
    await site.expectAccessible();

    for (const title of [TIMELINE, 'The path across the map of venues']) {
      const tooltip = await site.pointAt(site.figure(title).locator('.expeditions circle').last());
      await site.press();
      expect(column(expeditionsIn(author.papers.nodes), 'id')).toContain(shownId());
      expect(tooltip.split('\n')[0]).toBe(await site.heading());
      await site.after(site.page.goBack());
    }
  });
}
