import { expect, test } from 'vitest';
import { testServer } from '../../support/server.js';
import type { Site } from '../site.js';

export function troubleCases(site: Site) {
  test.each([
    ['?corpus=untrained', 'surprisal train --corpus untrained'],
    ['portfolio?corpus=untrained', 'surprisal train --corpus untrained'],
    ['?corpus=bare', 'Needs references with their journals'],
    ['impact?corpus=bare', 'citations unknown'],
    ['author?corpus=bare', 'No paper of this corpus names an author'],
    ['map?corpus=bare&of=CONTEXT', 'This year has no map'],
    ['impact?corpus=test&from=2030', 'Widen the filters'],
    ['paper?corpus=test&id=syn-1-1', 'There is no rank for its mix of keywords'],
    ['paper?corpus=test&id=syn-1-400&measure=CONTENT', 'under 100 papers are ranked'],
  ])('says what is missing at #/%s', async (route, advice) => {
    await site.open(route);
    expect(await site.text()).toContain(advice);
  });

  test.each([
    ['impact?corpus=test&type=Artcle', 'Artcle'],
    ['impact?corpus=test&measure=content', 'measure as “content”. It must be one of CONTENT'],
    ['impact?corpus=test&mesure=TEAM', '“mesure”'],
    ['impact?corpus=test&from=2020&to=2010', 'from 2020 back to 2010'],
    ['impact?corpus=test&bin=top', '“top”'],
    ['map?corpus=test&year=soon', '“soon”'],
    ['paper?corpus=test&id=nothing', '“nothing”'],
    ['author?corpus=test&id=nobody', '“nobody”'],
    ['query?corpus=test&example=nothing', '“nothing”'],
    ['query?corpus=gone', '“gone”'],
    ['nowhere?corpus=test', '“nowhere”'],
  ])('names the slip in #/%s, once', async (route, slip) => {
    await site.open(route);
    expect(await site.page.locator('.notice').allInnerTexts()).toEqual([expect.stringContaining(slip)]);
  });

  test('on a slow network, saves nothing stale and ends at the last choice', async () => {
    const { papers } = await site.ask(
      'papers(filter: { isStray: false }, orderBy: { by: SURE_NOVELTY, measure: CAREER }, first: 1) { nodes { title } }',
    );
    await site.open('paper?corpus=test');
    let release = await site.holdAnswers();
    for (const name of ['Team', 'Career']) await site.page.getByRole('radio', { name }).check();
    await site.button('Next').click();
    await release();
    expect(await site.page.locator('tbody a').first().innerText()).toBe(papers.nodes[0].title);

    await site.open('impact?corpus=test');
    release = await site.holdAnswers();
    await site.field('From').selectOption('2010');
    await site.page.locator('figure[aria-busy=true]').first().waitFor();
    expect(await site.button('Save SVG').first().isDisabled()).toBe(true);
    await release();
    expect(await site.button('Save SVG').first().isDisabled()).toBe(false);
  });

  test('recovers by one click from a restart of the server, and asks for a token that it then needs', async () => {
    const { page, after, field, button } = site;
    await site.open('impact?corpus=test');
    await page.evaluate(() => localStorage.setItem('surprisal-token', 'right'));
    await site.server.stop();
    await after(field('From').selectOption('2010'));
    await page.getByText('The server did not answer').waitFor();
    site.server = await testServer({ token: 'right', source: site.source, port: site.server.port });
    await after(button('Try again').click());
    expect([await page.locator('.notice').count(), await page.locator('.canvas > svg').count()]).toEqual([
      0, 2,
    ]);
    for (const fault of site.faults.splice(0)) expect(fault).toContain('net::ERR_');

    const enter = async (token: string, answer: string) => {
      await field('Token').fill(token);
      await page.keyboard.press('Enter');
      await page.getByText(answer).waitFor();
    };
    await after(page.reload());
    await button('Forget the token').click();
    await enter('wrong', 'The server refused that token');
    await enter('right', 'times the odds of a hit');
    expect(site.faults.splice(0)).toEqual([expect.stringContaining('401'), expect.stringContaining('401')]);
  });
}
