// Times deciles under filters that have not been asked before: `npm run bench -- deciles [papers]`.
// The synthetic columns are drawn at random rather than fitted, with a quarter of the papers unscored.
import { median } from 'simple-statistics';
import { deciles } from '../src/analyses/aggregates/deciles.js';
import type { CorpusView } from '../src/analyses/model/view.js';
import { seededRandom } from '../src/common/random.js';
import { papersOfNodes } from '../src/corpus/dataset.js';
import { indexes } from '../src/corpus/columns/lists.js';
import { citationRanksOf, citationYearsOf } from '../src/measures/citations.js';
import { datasetOf, paper } from '../test/support/datasets.js';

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
const { documentTypes } = await datasetOf(
  ['Article', 'Review'].map((type) => paper(type, 2000, { documentTypes: [type] })),
);
const ofPaper = { offsets: indexes(count + 1), items: new Int32Array(count).map(() => 2 * random()) };
const view = {
  dataset: {
    documentTypes: { ids: documentTypes.ids, names: documentTypes.names, ofPaper },
    years: new Int32Array(count).map((_, paper) => FIRST_YEAR + (YEARS * paper) / count),
    citationCounts: new Int32Array(count).map(() => 1 / random() ** 0.7 - 1),
  },
  model: { provenance: { trainedAt: '2030-01-01' }, measures: { CONTEXT } },
} as unknown as CorpusView;

// Jobs store these.
for (const index of [citationRanksOf, citationYearsOf]) index(view.dataset);
papersOfNodes(view.dataset.documentTypes);

const FILTERS = {
  'a new run of years': (run: number) => ({ fromYear: FIRST_YEAR - run, toYear: FIRST_YEAR + YEARS + run }),
  'a document type that half the papers have': () => ({ documentTypes: ['article'] }),
};

for (const [name, filterOf] of Object.entries(FILTERS)) {
  const times = Array.from({ length: 25 }, (_, run) => {
    const started = process.cpuUsage();
    deciles(view, 'novelty', 'CONTEXT', { filter: filterOf(run), ranking: 'RAW', cohort: 'YEAR' });
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  console.log(
    `Deciles of ${count} papers under ${name}: ${median(times).toFixed(1)} ms of CPU (the first, ${times[0].toFixed(0)} ms)`,
  );
}
