// Trains on synthetic columns of MEDLINE's shape, in memory, then adds 0.1% more papers and trains again.
// `npm run bench -- training [PAPERS]` shows where the time goes without a database.
import type { Progress } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import type { Dataset } from '../src/corpus/dataset.js';
import { ListsBuilder } from '../src/corpus/columns/lists.js';
import { buildModel, type ModelRequest } from '../src/jobs/build-model.js';
import { fitSettings } from '../src/model/settings.js';

const PAPERS = Number(process.argv[2] ?? 1_000_000);
const [CONCEPTS, JOURNALS, AUTHORS] = [15_919, 30_126, Math.ceil(PAPERS / 2)];
const [FIRST_YEAR, YEARS, YEARLY_GROWTH] = [1947, 63, 0.035];
const FIELDS = 100;
/** This share of a paper's nodes come from any field. */
const STRAY_SHARE = 0.25;

/** Only the columns that training reads. Papers beyond `PAPERS` are of the last year. */
function syntheticColumns(paperCount: number): Dataset {
  const random = seededRandom(1, 'medline');
  const anyField = () => Math.floor(random() * FIELDS);
  const nodeOf = (field: number, count: number) =>
    Math.floor(random() ** 3 * Math.floor(count / FIELDS)) * FIELDS + field;
  const drawSet = (field: number, count: number, meanSize: number) => {
    const size = Math.min(47, 1 + Math.floor(Math.log(1 - random()) / Math.log(1 - 1 / meanSize)));
    const nodes = new Set<number>();
    while (nodes.size < size) nodes.add(nodeOf(random() < STRAY_SHARE ? anyField() : field, count));
    return [...nodes];
  };
  const [concepts, contexts, authors] = [0, 0, 0].map(() => new ListsBuilder());
  const [years, venues] = [0, 0].map(() => new Int32Array(paperCount));
  for (let paper = 0; paper < paperCount; paper++) {
    const elapsed = Math.log1p((paper / PAPERS) * Math.expm1(YEARLY_GROWTH * YEARS)) / YEARLY_GROWTH;
    const field = anyField();
    years[paper] = FIRST_YEAR + Math.min(YEARS - 1, Math.floor(elapsed));
    venues[paper] = nodeOf(field, JOURNALS);
    concepts.addList(drawSet(field, CONCEPTS, 4.3));
    contexts.addList(random() < 0.5 ? drawSet(field, JOURNALS, 10.4) : []);
    // Each decade has its own authors.
    const decade = Math.floor(elapsed / 10);
    const perDecade = Math.floor(AUTHORS / 7);
    authors.addList(drawSet(field, perDecade, 3.5).map((author) => decade * perDecade + author));
  }
  const facet = (lists: ListsBuilder, count: number) => ({
    ids: { offsets: new Int32Array(count + 1) },
    ofPaper: lists.finish(),
  });
  const facets = {
    concepts: facet(concepts, CONCEPTS),
    contexts: facet(contexts, JOURNALS),
    authors: facet(authors, AUTHORS),
  };
  return { years, venues, ...facets } as unknown as Dataset;
}

async function timed(dataset: Dataset, request: Partial<ModelRequest>) {
  const seconds: Record<string, number> = {};
  let [step, since] = ['Starting', performance.now()];
  const progress: Progress = (next) => {
    seconds[step] = (seconds[step] ?? 0) + (performance.now() - since) / 1000;
    [step, since] = [next, performance.now()];
  };
  const run = await buildModel(dataset, { settings: fitSettings(), dataDigest: '', ...request }, progress);
  progress('', 0, 0);
  const { content, context } = run.fits;
  console.table({
    ...Object.fromEntries(Object.entries(seconds).map(([name, value]) => [`${name}, s`, value.toFixed(1)])),
    'peak GB, this process': ((1024 * process.resourceUsage().maxRSS) / 1e9).toFixed(2),
    'peak GB, fitting processes': ((content.peakMemoryBytes + context.peakMemoryBytes) / 1e9).toFixed(2),
    'surprise AUC of content, last year': run.model.quality.content.at(-1)?.surpriseAuc?.toFixed(3),
  });
  return run;
}

const dataset = syntheticColumns(PAPERS);
const previous = { ...(await timed(dataset, {})), dataset };
await timed(syntheticColumns(Math.round(1.001 * PAPERS)), { previous, firstChangedPaper: PAPERS });
