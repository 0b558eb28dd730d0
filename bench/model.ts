// One fit from a cold start at D = 20 on 2003-2010, judged on 2011, beside the published procedure and
// hypergraphx's two models. All get the same edges, and are judged by the same formulas.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { yearRange } from '../src/corpus/dataset.js';
import { listAt, listCount } from '../src/corpus/columns/lists.js';
import { hypergraphOf } from '../src/measures/hypergraphs.js';
import { knownEdges, rowsOfPapers } from '../src/model/edges.js';
import type { Hypergraph, HypergraphModel } from '../src/model/embeddings.js';
import { evaluateHypergraph } from '../src/model/evaluate.js';
import { fitHypergraph } from '../src/model/fit.js';
import { fitSettings, type HypergraphName } from '../src/model/settings.js';
import { realDataset } from './support/corpora.js';
import { pythonPeer } from './support/peers.js';

const [FROM_YEAR, TEST_YEAR, DIMENSIONS] = [2003, 2011, 20];
/** The peers give exact zeros, which our formulas cannot score. They get the floor that our θ has. */
const UNIFORM_SHARE = 0.02;

interface Timed {
  seconds: number;
  cpuSeconds: number;
  /** Null for a peer that was stopped. */
  model: HypergraphModel | null;
}

const datasets = {
  'machine-learning': await realDataset('machine-learning'),
  archaeology: await realDataset('archaeology'),
};
const python = pythonPeer('hypergraphx', ['hypergraphx==1.8.0', 'scikit-learn']);

/** The papers up to `toYear`, with all the training years made one, so that there is a single fit. */
function slice(whole: Hypergraph, toYear: number): Hypergraph {
  const { start, end } = yearRange(whole, FROM_YEAR, toYear);
  const years = whole.years.slice(start, end).map((year) => Math.max(year, TEST_YEAR - 1));
  return {
    ...whole,
    years,
    edges: { ...whole.edges, offsets: whole.edges.offsets.subarray(start, end + 1) },
  };
}

/** A peer's u as a model like ours, with dimensions of equal mass. */
function modelOf(nodes: number[], u: number[][], like: HypergraphModel): HypergraphModel {
  const masses = u[0].map((_, d) => u.reduce((sum, row) => sum + row[d], 1e-300));
  const theta = new Float32Array(like.years[0].theta.length).fill(1 / DIMENSIONS);
  const salience = new Float32Array(like.years[0].salience.length).fill(1e-12);
  nodes.forEach((row, index) => {
    const values = u[index].map((value, d) => value / masses[d] + 1e-12);
    salience[row] = values.reduce((sum, value) => sum + value);
    const shares = values.map(
      (value) => ((1 - UNIFORM_SHARE) * value) / salience[row] + UNIFORM_SHARE / DIMENSIONS,
    );
    theta.set(shares, row * DIMENSIONS);
  });
  return {
    ...like,
    years: [{ year: TEST_YEAR, theta, salience, smallestTheta: UNIFORM_SHARE / DIMENSIONS }],
  };
}

function runPeer(name: string, cpuLimit: number, edges: number[][], like: HypergraphModel): Timed {
  const script = fileURLToPath(new URL('model_peer.py', import.meta.url));
  const output = execFileSync(python, ['-W', 'ignore', script, name, String(DIMENSIONS), String(cpuLimit)], {
    input: JSON.stringify(edges),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const { seconds, cpuSeconds, nodes, u } = JSON.parse(output);
  return { seconds, cpuSeconds, model: u && modelOf(nodes, u, like) };
}

/** `peers` gives the CPU seconds after which each is stopped. */
async function compare(corpus: keyof typeof datasets, kind: HypergraphName, peers: Record<string, number>) {
  const whole = hypergraphOf(datasets[corpus], kind);
  const training = slice(whole, TEST_YEAR - 1);
  const run = async (method: string) => {
    const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
    const { model } = await fitHypergraph(training, kind, fitSettings({ method, dimensions: DIMENSIONS }));
    const { user, system } = process.cpuUsage(cpuBefore);
    return { model, seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6 };
  };
  // A first run loads TensorFlow, which is left out of the times, as is loading Python.
  await run('em');
  const ours = await run('em');
  const rowFor = ({ model, seconds, cpuSeconds }: Timed) => {
    const quality = model && evaluateHypergraph(slice(whole, TEST_YEAR), model, 1)[0];
    const figure = (value: number, digits: number) => `${model ? '' : 'over '}${value.toFixed(digits)}`;
    return {
      seconds: figure(seconds, 2),
      'times ours': figure(seconds / ours.seconds, 0),
      'CPU seconds': figure(cpuSeconds, 2),
      AUC: quality?.auc?.toFixed(3) ?? 'stopped',
      'surprise AUC': quality?.surpriseAuc?.toFixed(3) ?? 'stopped',
    };
  };
  const table: Record<string, object> = {
    Surprisal: rowFor(ours),
    'published procedure': rowFor(await run('paper')),
  };
  const papers = rowsOfPapers(training.edges, ours.model.rowOfNode, {
    start: 0,
    end: listCount(training.edges),
  });
  const known = knownEdges(papers, ours.model.nodeOfRow.length);
  const edges = Array.from({ length: listCount(known) }, (_, edge) => [...listAt(known, edge)]);
  for (const [name, cpuLimit] of Object.entries(peers))
    table[name] = rowFor(runPeer(name, cpuLimit, edges, ours.model));
  console.log(`${corpus}, ${kind}: ${edges.length} edges, ${ours.model.nodeOfRow.length} nodes`);
  console.table(table);
}

await compare('machine-learning', 'content', { 'Hy-MMSBM': 120, 'Hypergraph-MT': 20 });
await compare('machine-learning', 'context', { 'Hy-MMSBM': 120, 'Hypergraph-MT': 40 });
// Hypergraph-MT finishes in reasonable time only on a small hypergraph, and short of its defaults.
await compare('archaeology', 'content', { 'Hy-MMSBM': 120, 'Hypergraph-MT, 1 start of 20 steps': 40 });
