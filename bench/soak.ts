// Usage: npx tsx bench/soak.ts [SECONDS]
// 64 clients query one server while a new model is published. Its memory must stay level.
import { setTimeout as sleep } from 'node:timers/promises';
import { withModelChange } from './support/model-change.js';
import { megabytesOf, startSurprisal } from './support/serve.js';

const seconds = Number(process.argv[2] ?? 300);
const CLIENTS = 64;
const PAPERS = 10_000;
const SAMPLES = 10;

await withModelChange(PAPERS, async ({ env, underLoad, publish }) => {
  const { url, stop } = await startSurprisal(env);
  await underLoad(url, CLIENTS, async (responses) => {
    let isPublished = false;
    const training = sleep(200 * seconds)
      .then(publish)
      .then(() => (isPublished = true));
    const samples = [];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await sleep((1000 * seconds) / SAMPLES);
      const second = (sample * seconds) / SAMPLES;
      samples.push({ second, responses: responses(), isPublished, MB: await megabytesOf(url) });
    }
    await training;
    console.table(samples);
  }).finally(stop);
});
