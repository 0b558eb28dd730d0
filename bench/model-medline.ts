// Fits a synthetic hypergraph of the shape of MEDLINE's concepts, with default settings and no database.
import { seededRandom } from '../src/common/random.js';
import { listsOf } from '../src/corpus/columns/lists.js';
import type { Hypergraph } from '../src/model/embeddings.js';
import { evaluateHypergraph } from '../src/model/evaluate.js';
import { fitBoth, withFitters } from '../src/model/fit.js';
import { fitSettings } from '../src/model/settings.js';

const [PAPERS, NODES, MEAN_SIZE, YEARS, FIRST_YEAR] = [16_905_195, 15_919, 4.3, 63, 1947];
const LARGEST_SIZE = 47;
const FIELDS = 100;
const YEARLY_GROWTH = 0.035;
/** This share of a paper's nodes come from any field. */
const STRAY_SHARE = 0.25;

function syntheticMedline(): Hypergraph {
  const random = seededRandom(1, 'medline');
  const years = new Int32Array(PAPERS);
  const offsets = new Int32Array(PAPERS + 1);
  for (let paper = 0; paper < PAPERS; paper++) {
    const elapsed = Math.log1p((paper / PAPERS) * Math.expm1(YEARLY_GROWTH * YEARS)) / YEARLY_GROWTH;
    years[paper] = FIRST_YEAR + Math.floor(elapsed);
    const size = 1 + Math.floor(Math.log(1 - random()) / Math.log(1 - 1 / MEAN_SIZE));
    offsets[paper + 1] = offsets[paper] + Math.min(size, LARGEST_SIZE);
  }
  const items = new Int32Array(offsets[PAPERS]);
  const anyField = () => Math.floor(random() * FIELDS);
  for (let paper = 0; paper < PAPERS; paper++) {
    const home = anyField();
    for (let at = offsets[paper]; at < offsets[paper + 1];) {
      const rank = Math.floor(random() ** 3 * Math.ceil(NODES / FIELDS));
      items[at] = rank * FIELDS + (random() < STRAY_SHARE ? anyField() : home);
      if (items[at] < NODES && items.indexOf(items[at], offsets[paper]) === at) at++;
    }
  }
  return { years, edges: { offsets, items }, nodeCount: NODES };
}

const hypergraph = syntheticMedline();
const empty = { years: new Int32Array(0), edges: listsOf([]), nodeCount: 0 };
const start = performance.now();
const both = { content: hypergraph, context: empty };
const { content } = await withFitters(both, (fitters) => fitBoth(both, fitSettings(), fitters));
const { model, backend, warnings, peakMemoryBytes } = content;
const seconds = (performance.now() - start) / 1000;
const callerBytes = 1024 * process.resourceUsage().maxRSS;
const lastYear = evaluateHypergraph(hypergraph, model, 1).at(-1);
console.table({
  papers: PAPERS,
  nodes: model.nodeOfRow.length,
  'mean size': (hypergraph.edges.items.length / PAPERS).toFixed(2),
  years: model.years.length,
  backend,
  seconds: Math.round(seconds),
  'peak GB, fitting process': (peakMemoryBytes / 1e9).toFixed(2),
  'peak GB, calling process': (callerBytes / 1e9).toFixed(2),
  'surprise AUC, last year': lastYear?.surpriseAuc?.toFixed(3),
  warnings: warnings.length,
  "seconds in the authors' notebook, real data on a GPU": 48_363,
});
