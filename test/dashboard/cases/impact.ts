import { Resvg } from '@resvg/resvg-js';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { column, near, type Site } from '../site.js';

const CURVE = 'Hits by content surprise';
const DECILES = 'Content surprise in each tenth by citations';
const HEAT_MAP = 'Hits by content and context surprise, adjusted';
const COMPARISON = 'The measures compared';
const BLUE = [0x0b, 0x5d, 0x9b];

export function impactCases(site: Site) {
  const show = (tab: string) => site.after(site.page.getByRole('radio', { name: tab, exact: true }).check());

  test('draws the figures of impact for the filters and the outcome that are chosen', async () => {
    await site.open('impact?corpus=test');
    await site.after(site.field('From').selectOption('2008'));
    await site.button('More choices').click();
    await site.after(site.field('Document type').selectOption('Article'));

    const filter = 'filter: { fromYear: 2008, documentTypes: ["Article"] }';
    const choice = `measure: CONTENT, ranking: ADJUSTED, ${filter}`;
    const { hitCurve, raw, regression, citationDeciles, noveltyByGroup } = await site.ask(
      `hitCurve(${choice}, bins: 20) { rows { hitRate } sample { excludedCount } }
       raw: hitCurve(measure: CONTENT, ranking: RAW, ${filter}, bins: 20) { rows { hitRate } }
       regression(measures: [CONTENT], ${filter}) { rows { oddsRatio coefficient } }
       citationDeciles(${choice}, outcome: { kind: CITATIONS_WITHIN }) { rows { meanPercentile meanSize } }
       noveltyByGroup(${choice}, groupBy: VENUE, first: 12) { rows { meanPercentile } }`,
    );
    expect(await site.plotted(CURVE, '.ADJUSTED circle', 'cy')).toEqual(
      near(column(hitCurve.rows, 'hitRate')),
    );
    expect(await site.plotted(CURVE, '.RAW circle', 'cy')).toEqual(near(column(raw.rows, 'hitRate')));
    expect(await site.figure(CURVE).innerText()).toContain(`. ${hitCurve.sample.excludedCount} left out:`);
    const [term, ...controls] = regression.rows;
    expect(await site.plotted('With other things held equal', '.oddsRatio circle', 'cx')).toEqual(
      near([term.oddsRatio, ...controls.map(({ coefficient }) => 2 ** coefficient)]),
    );
    expect(await site.text()).toContain(`${term.oddsRatio.toFixed(2)} times the odds of a hit`);
    await site.expectAccessible();

    await show('By group');
    expect(await site.plotted('Content surprise by venue', '.meanPercentile circle', 'cx')).toEqual(
      near(column(noveltyByGroup.rows, 'meanPercentile')),
    );

    await show('From low to high impact');
    await site.after(site.field('Impact by').selectOption('Early citations'));
    const title = 'Content surprise in each tenth by early citations';
    expect(await site.plotted(title, '.ADJUSTED circle', 'cy')).toEqual(
      near(column(citationDeciles.rows, 'meanPercentile')),
    );
  });

  test('sorts the measures by lift, and leaves hindsight out until it is asked for', async () => {
    await site.open('impact?corpus=test&show=comparison');
    const { rows } = (await site.ask('comparison { rows { name knowsFuture adjustedLift } }')).comparison;
    const sorted = (some) => near(column(some, 'adjustedLift').sort((first, second) => second - first));
    const plotted = () => site.plotted(COMPARISON, '.adjustedLift circle', 'cx');
    expect(column(rows, 'name')).toContain('LEE');
    expect(await plotted()).toEqual(sorted(rows.filter(({ knowsFuture }) => !knowsFuture)));
    await site.after(site.page.getByRole('checkbox', { name: 'hindsight' }).click());
    expect(await plotted()).toEqual(sorted(rows));
    expect(await site.pointAt(site.figure(COMPARISON).locator('.target').first())).toContain('Adjusted');
  });

  test('lists exactly the papers of the bin under the tooltip, by mouse or keyboard', async () => {
    const choice = 'ranking: ADJUSTED, cohort: YEAR_AND_TYPE';
    const counts = await site.ask(
      `citationDeciles(measure: CONTENT, ${choice}) { rows { paperCount } }
       hitCurve(measure: CONTENT, bins: 20, ${choice}) { rows { paperCount } }
       hitGrid(measures: [CONTENT, CONTEXT], bins: 10, ${choice}) { rows { paperCount } }`,
    );
    const dialog = site.page.getByRole('dialog');
    const bins = (title: string) => site.figure(title).locator('.bins a');
    async function expectListed({ paperCount }, [from, to]: number[]) {
      expect(await dialog.getByRole('status').innerText()).toMatch(new RegExp(`\\b${paperCount} papers,`));
      const percentiles = (await dialog.locator('td:first-of-type').allInnerTexts()).map(Number);
      expect([Math.min(...percentiles) >= from, Math.max(...percentiles) <= to]).toEqual([true, true]);
      await site.after(site.page.keyboard.press('Escape'));
      await dialog.waitFor({ state: 'detached' });
    }
    async function expectOpens(title: string, index: number, rows, range: number[]) {
      expect(await site.pointAt(bins(title).nth(index))).toContain(`: ${rows[index].paperCount} papers`);
      await site.press();
      await expectListed(rows[index], range);
    }

    await site.open('impact?corpus=test&cohort=YEAR_AND_TYPE&show=deciles');
    await expectOpens(DECILES, 9, counts.citationDeciles.rows, [90, 100]);
    await show('Two measures at once');
    await expectOpens(HEAT_MAP, 12, counts.hitGrid.rows, [10, 20]);
    await show('Hits');
    await expectOpens(CURVE, 7, counts.hitCurve.rows, [35, 40]);

    await site.page.mouse.move(0, 0);
    await bins(CURVE).first().press('ArrowRight');
    expect(await site.tooltip()).toContain('Percentile 5–10');
    await site.after(site.page.keyboard.press('Enter'));
    await site.expectAccessible();
    await expectListed(counts.hitCurve.rows[1], [5, 10]);
    expect(await site.page.locator(':focus').getAttribute('aria-label')).toContain('Percentile 5–10');
  });

  test('saves a chart that another program draws with its data, and that names its filters', async () => {
    await site.open('impact?corpus=test&show=deciles&from=2008&type=Article');
    await site.pointAt(site.figure(DECILES).locator('.bins a').first());
    const svg = await site.saved(DECILES, 'SVG');
    const { rows, sample } = (
      await site.ask(
        `citationDeciles(measure: CONTENT, ranking: ADJUSTED, filter: { fromYear: 2008, documentTypes: ["Article"] }) {
          rows { decile meanPercentile } sample { paperCount }
        }`,
      )
    ).citationDeciles;
    const centres = await site
      .figure(DECILES)
      .locator('.canvas > svg')
      .evaluate(
        (chart, rows) =>
          rows.map((row) => [chart.scale('x').apply(row.decile), chart.scale('y').apply(row.meanPercentile)]),
        rows,
      );

    const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    const [left, top] = ['x', 'y'].map((name) =>
      Number(new RegExp(`<svg[^>]* ${name}="(\\d+)"`).exec(svg)[1]),
    );
    const colourAt = (x: number, y: number) => {
      const at = 4 * (width * Math.round(top + y) + Math.round(left + x));
      return [...pixels.subarray(at, at + 3)];
    };
    // The dashed line may cross a dot, but cannot hide it.
    for (const [x, y] of centres) expect([-2, 0, 2].map((dy) => colourAt(x, y + dy))).toContainEqual(BLUE);
    const whiteCount = pixels.filter((value) => value === 255).length;
    expect(whiteCount / pixels.length).toBeGreaterThan(0.9);

    const words = svg.replace(/<[^>]*>/g, '').replaceAll('&amp;', '&');
    const papers = `${sample.paperCount.toLocaleString('en-US')} papers.`;
    const said = [DECILES, 'Papers from 2008, of type Article', papers, 'test (synthetic)', site.page.url()];
    for (const text of said) expect(words).toContain(text);
    expect(words).not.toContain('Tenth 1 by');

    const [first] = parse(await site.saved(DECILES, 'CSV'), { columns: true });
    expect(first).toMatchObject({
      corpus: 'test (synthetic)',
      selection: expect.stringContaining('from 2008, of type Article'),
      caption: expect.stringContaining(papers),
    });
  });

  test('leaves recent years out without crossing the years, and fits no curve to a few papers', async () => {
    const { recentYears, years } = await site.ask('recentYears years { year }');
    const last = years.at(-1).year;
    expect(recentYears).toContain(last);
    await site.open(`impact?corpus=test&from=${last}&to=${last}`);
    expect(await site.text()).toContain('no curve is fitted');
    expect(await site.figure(CURVE).locator('.canvas > svg > g > path[d*="L"][d*="Z"]').count()).toBe(0);
    await site.after(site.link('leave them out').click());
    expect(await site.page.locator('.notice').count()).toBe(0);
    expect(await site.plotted(CURVE, '.ADJUSTED circle', 'cy')).toHaveLength(20);
  });
}
