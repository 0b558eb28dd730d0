// Times deciles under filters that have not been asked before: `npm run bench -- deciles [papers]`.
// The synthetic columns are drawn at random rather than fitted, with a quarter of the papers unscored.
import { deciles } from '../src/analyses/aggregates/deciles.js';
import type { CorpusView } from '../src/analyses/view.js';
import { seededRandom } from '../src/common/random.js';

const count = Number(process.argv[2] ?? 1_000_000);
const [FIRST_YEAR, YEARS] = [1970, 40];
const random = seededRandom(1);

const ranks = new Float32Array(count).map(() => (random() < 0.25 ? NaN : 100 * random()));
const CONTEXT = {
  scores: new Float64Array(ranks),
  sizes: new Uint16Array(count).map(() => 2 + 30 * random()),
  reasons: new Uint8Array(count).map(() => 2 * random()),
  percentiles: { RAW: ranks },
};
const view = {
  dataset: {
    years: new Int32Array(count).map((_, paper) => FIRST_YEAR + (YEARS * paper) / count),
    citationCounts: new Int32Array(count).map(() => 1 / random() ** 0.7 - 1),
  },
  model: { provenance: { trainedAt: '2030-01-01' }, measures: { CONTEXT } },
} as unknown as CorpusView;

for (const by of ['novelty', 'outcome'] as const) {
  const times = Array.from({ length: 25 }, (_, run) => {
    const filter = { fromYear: FIRST_YEAR - run, toYear: FIRST_YEAR + YEARS + run };
    const started = process.cpuUsage();
    deciles(view, by, 'CONTEXT', { filter, ranking: 'RAW', cohort: 'YEAR' });
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  console.log(
    `Deciles by ${by}, all ${count} papers: ${median.toFixed(1)} ms of CPU, ${((1e6 * median) / count).toFixed(1)} ns a paper`,
  );
}
