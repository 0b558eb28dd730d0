// How long the dashboard takes to draw each view, and to follow a change of filter.
// Usage: npx tsx bench/dashboard.ts http://127.0.0.1:4000 machine-learning
import { median } from 'simple-statistics';
import { launchChromium, settled, SETTLED, type Times } from '../test/dashboard/browser.js';

const RUNS = 5;
const VIEW_TARGET_MS = 1500;
const CHANGE_TARGET_MS = 300;

const [server, corpus] = process.argv.slice(2);
if (!corpus) {
  console.log('Skipped: give the URL of a running server, and the name of a trained corpus.');
  process.exit(0);
}

const query = `query ($corpus: String!) {
  corpus(name: $corpus) {
    years { year }
    searchAuthors(first: 1) { id }
    venues(first: ${RUNS}) { id }
    searchConcepts(first: ${RUNS + 2}) { id }
    papers(orderBy: { by: NOVELTY, measure: CONTEXT }, first: 1) { nodes { id } }
  }
}`;
const response = await fetch(new URL('/graphql', server), {
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify({ query, variables: { corpus } }),
});
const found = (await response.json()).data?.corpus;
if (!found) throw new Error(`${server} serves no corpus named "${corpus}" without a token.`);

const [author, paper] = [found.searchAuthors[0].id, found.papers.nodes[0].id];
const concepts: string[] = found.searchConcepts.map(({ id }: { id: string }) => id);
const years: number[] = found.years.map(({ year }: { year: number }) => year);
const hashOf = (view: string, params: string[][] = []) =>
  `#/${view}?${new URLSearchParams([['corpus', corpus], ...params])}`;
const ideaOf = (size: number) =>
  hashOf('idea', [['authors', author], ...concepts.slice(0, size).map((id) => ['concepts', id])]);

const views = {
  corpus: hashOf(''),
  'novelty and impact': hashOf('impact'),
  papers: hashOf('paper'),
  'one paper': hashOf('paper', [['id', paper]]),
  'one author': hashOf('author', [['id', author]]),
  map: hashOf('map'),
  idea: ideaOf(2),
  query: hashOf('query'),
};

/** The view before, and the view after each change. */
const changes: Record<string, [string, (run: number) => string]> = {
  'first year': [hashOf('impact'), (run) => hashOf('impact', [['from', String(years[run + 1])]])],
  venue: [hashOf('impact'), (run) => hashOf('impact', [['venue', found.venues[run].id]])],
  measure: [hashOf('impact'), (run) => hashOf('impact', [['measure', run % 2 ? 'TEAM' : 'CONTEXT']])],
  'raw or adjusted': [
    hashOf('impact'),
    (run) => hashOf('impact', [['ranking', run % 2 ? 'RAW' : 'ADJUSTED']]),
  ],
  'year of the map': [hashOf('map'), (run) => hashOf('map', [['year', String(years.at(-run - 1))]])],
  'concept of an idea': [ideaOf(2), (run) => ideaOf(run + 3)],
};

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

async function open(hash: string): Promise<Times> {
  await page.goto('about:blank');
  await page.goto(new URL(`/${hash}`, server).href);
  return settled(page);
}

const change = (hash: string): Promise<Times> =>
  page.evaluate(`{
    const start = performance.now();
    location.hash = ${JSON.stringify(hash)};
    ${SETTLED}.then(({ onScreen, whole }) => ({ onScreen: onScreen - start, whole: whole - start }));
  }`);

async function measure(step: string, targetMs: number, run: (index: number) => Promise<Times>) {
  const times: Times[] = [];
  for (let index = 0; index < RUNS; index++) {
    times.push(await run(index));
    if (await page.getByText('Try again').count()) throw new Error(`A query failed in "${step}".`);
  }
  const middle = (part: keyof Times) => Math.round(median(times.map((time) => time[part])));
  return {
    step,
    targetMs,
    onScreenMs: middle('onScreen'),
    wholePageMs: middle('whole'),
    firstRunMs: Math.round(times[0].whole),
  };
}

try {
  const rows = [];
  for (const [name, hash] of Object.entries(views)) {
    rows.push(await measure(`open ${name}`, VIEW_TARGET_MS, () => open(hash)));
  }
  for (const [name, [before, after]] of Object.entries(changes)) {
    await open(before);
    rows.push(await measure(`change ${name}`, CHANGE_TARGET_MS, (run) => change(after(run))));
  }
  console.log(
    `Time until the charts are drawn in headless Chromium at 1280 × 800: medians of ${RUNS} runs on ${corpus}.`,
  );
  console.table(rows);
} finally {
  await browser.close();
}
