// How long the dashboard takes to draw each view, and to follow each change of filter.
// Usage: npx tsx bench/dashboard.ts http://127.0.0.1:4000 machine-learning [a word of the steps to run]
import { loadavg } from 'node:os';
import { median } from 'simple-statistics';
import { launchChromium, settled, SETTLED, type Times } from '../test/dashboard/browser.js';
import { RUNS, stepsFor } from './support/dashboard-steps.js';

const VIEW_TARGET_MS = 500;
const CHANGE_TARGET_MS = 250;

const [server, corpus, word = ''] = process.argv.slice(2);
if (!corpus) {
  console.log('Skipped: give the URL of a running server, and the name of a trained corpus.');
  process.exit(0);
}

const { views, changes } = await stepsFor(server, corpus);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
const rows: object[] = [];

/** As from a link in a mail: the script is loaded too. */
async function load(hash: string): Promise<Times> {
  await page.goto('about:blank');
  await page.goto(new URL(`/${hash}`, server).href);
  return settled(page);
}

const goTo = (hash: string): Promise<Times> =>
  page.evaluate(`{
    const start = performance.now();
    location.hash = ${JSON.stringify(hash)};
    ${SETTLED}.then(({ onScreen, whole }) => ({ onScreen: onScreen - start, whole: whole - start }));
  }`);

async function measure(step: string, targetMs: number, run: (index: number) => Promise<Times>) {
  const times: Times[] = [];
  for (let index = 0; index < RUNS; index++) {
    times.push(await run(index));
    const failure = page.locator('.notice', { hasText: /Try again|This link/ });
    if (await failure.count()) {
      process.exitCode = 1;
      return console.error(`"${step}" failed: ${await failure.first().innerText()}`);
    }
  }
  const middle = (part: keyof Times) => Math.round(median(times.map((time) => time[part])));
  rows.push({
    step,
    onScreenMs: middle('onScreen'),
    wholePageMs: middle('whole'),
    firstRunMs: Math.round(times[0].whole),
    targetMs,
    isMet: middle('whole') <= targetMs,
  });
}

const chosen = <Step>(steps: Record<string, Step>) =>
  Object.entries(steps).filter(([name]) => name.includes(word));

try {
  for (const [name, hash] of chosen(views)) await measure(`open ${name}`, VIEW_TARGET_MS, () => load(hash));
  for (const [name, change] of chosen(changes)) {
    if (!change) continue;
    const { before, after } = change;
    await measure(`change ${name}`, CHANGE_TARGET_MS, async (run) => {
      await (page.url() === 'about:blank' ? load : goTo)(before);
      return goTo(after(run));
    });
  }
  console.log(
    `Time until all is drawn, in headless Chromium at 1366 × 650: medians of ${RUNS} runs on ${corpus}. ` +
      `Load average ${loadavg()[1].toFixed(1)}.`,
  );
  console.table(rows);
} finally {
  await browser.close();
}
