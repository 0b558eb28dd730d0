import { expect, test } from 'vitest';
import { column, near, RARE_KEYWORD, type Site } from '../site.js';

export function exploringCases(site: Site) {
  test('gives a verdict on a corpus, which is marked as synthetic', async () => {
    await site.open('?corpus=test');
    const { years, model, measureHealth } = await site.ask(
      `years { year paperCount } measureHealth { years { year trust } }
       model { quality(hypergraph: CONTEXT) { edgeCount surpriseAuc } }`,
    );
    expect(await site.page.locator('header').innerText()).toContain('Synthetic corpus');
    const { year } = measureHealth[0].years.find(({ trust }) => trust === 'SOUND');
    expect(await site.page.locator('.verdict').innerText()).toMatch(
      new RegExp(`for content[a-z, ]* in ${year}`),
    );
    expect(await site.plotted('Papers by year', '.papers rect', 'y')).toEqual(
      near(column(years, 'paperCount')),
    );
    const prediction = 'How well the model knows which cited journals go together';
    const judged = model.quality.filter(({ edgeCount }) => edgeCount >= 20);
    expect(await site.plotted(prediction, '.surpriseAuc circle', 'cy')).toEqual(
      near(column(judged, 'surpriseAuc')),
    );
    for (const title of ['Which years can be trusted', 'Papers by year', prediction]) {
      expect(await site.pointAt(site.figure(title).locator('.target').last())).toContain(years.at(-1).year);
    }
    await site.expectAccessible();
  });

  test('maps a year, opens the point under the tooltip, and brings a search and its nearest into sight', async () => {
    const title = 'Cited journals as they stood before 2012';
    await site.open('map?corpus=test&of=CONTEXT&year=2012');
    const { points } = (
      await site.ask('map(hypergraph: CONTEXT, year: 2012) { points { x y node { id name } } }')
    ).map;
    const across = async () => (await site.plotted(title, '.nodes circle', 'cx')).sort((a, b) => a - b);
    expect(await across()).toEqual(near(column(points, 'x').sort((a, b) => a - b)));

    const { context } = await site.ask(
      `context(id: "${points[0].node.id}") { neighbours(year: 2012) { node { mapPoint(year: 2012) { x } } } }`,
    );
    await site.search('Find', points[0].node.name);
    expect(await site.plotted(title, '.found circle', 'cy')).toEqual(near([points[0].y]));
    expect((await across()).length).toBeLessThan(points.length);
    await expect
      .poll(async () => (await site.figure(title).locator('.found circle').boundingBox()).y)
      .toBeLessThan(500);
    await site.after(site.button('Show all').click());
    expect(await site.plotted(title, '.related circle', 'cx')).toEqual(
      near(context.neighbours.map(({ node }) => node.mapPoint.x)),
    );

    const tooltip = await site.pointAt(site.figure(title).locator('.nodes circle').last());
    await site.press();
    expect(await site.field('Beside the map').locator('h2').innerText()).toBe(tooltip.split('\n')[0]);
  });

  test('shows what is emerging, and tells the truth about a rare keyword', async () => {
    const { emergingConcepts } = await site.ask('emergingConcepts(first: 12) { concept { name } }');
    await site.open('map?corpus=test');
    expect(emergingConcepts.length).toBeGreaterThan(0);
    expect(await site.field('Emerging keywords').getByRole('link').allInnerTexts()).toEqual(
      emergingConcepts.map(({ concept }) => concept.name),
    );
    await site.search('Find', RARE_KEYWORD.replace('u', 'a'));
    expect(await site.field('Beside the map').innerText()).toMatch(/zymurgy\s+In 1 paper.*no year’s map/s);
    await site.expectAccessible();
  });

  test('fits a phone, with names that differ and figures that keep their headings', async () => {
    const { page } = site;
    await page.setViewportSize({ width: 360, height: 700 });
    const views = ['?', 'impact?', `paper?id=${site.paperId}`, 'map?', 'idea?', 'portfolio?', 'query?'];
    for (const route of [...views, `author?id=${site.authorId}`]) {
      await site.open(`${route}&corpus=test`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(360);
    }
    const names = await page.locator('.names text').allTextContents();
    expect(new Set(names).size).toBe(Math.max(2, names.length));
    const heading = await page
      .locator('.wide td')
      .first()
      .evaluate((cell) => getComputedStyle(cell, '::before').content);
    expect(heading).toBe('"Content"');
    await page.setViewportSize({ width: 1366, height: 650 });
  });
}
