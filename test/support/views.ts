import { layOutMap } from '../../src/analyses/map/layout.js';
import { catalogOf } from '../../src/measures/catalog.js';
import type { CorpusView } from '../../src/analyses/model/view.js';
import { RequestContext } from '../../src/api/context.js';
import { Engine } from '../../src/api/execution/engine.js';
import { MASKED } from '../../src/api/execution/errors.js';
import { silent } from '../../src/common/progress.js';
import { nodeCount, type Dataset, type Facet } from '../../src/corpus/dataset.js';
import { indexOfString } from '../../src/corpus/columns/strings.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { buildModel, prepareModel, type ModelRequest } from '../../src/jobs/build-model.js';
import { fitSettings } from '../../src/model/settings.js';
import { datasetOf } from './datasets.js';

export const untrainedView = (dataset: Dataset, name = 'test'): CorpusView => ({
  name,
  dataset,
  model: null,
  pendingPaperCount: null,
});

/** A corpus trained with real TensorFlow, as it would be served, without a database. */
export async function trainedView(
  dataset: Dataset,
  request: Partial<ModelRequest> = {},
): Promise<CorpusView> {
  const { model } = await buildModel(dataset, { settings: fitSettings({}), ...request }, silent);
  return { ...untrainedView(dataset), model };
}

export const syntheticView = async (papers = 2000, request?: Partial<ModelRequest>) =>
  trainedView(await datasetOf(syntheticPapers({ papers, seed: 1 })), request);

type Thetas = Record<string, number[]>;

function modelWith(facet: Facet, thetas: Thetas, years: number[]) {
  const nodeOfRow = Int32Array.from(Object.keys(thetas), (id) => indexOfString(facet.ids, id));
  const rowOfNode = new Int32Array(nodeCount(facet)).fill(-1);
  nodeOfRow.forEach((node, row) => (rowOfNode[node] = row));
  const theta = Float32Array.from(Object.values(thetas).flat());
  const salience = new Float32Array(nodeOfRow.length).fill(2);
  const smallestTheta = theta.reduce((least, value) => Math.min(least, value), 1);
  return {
    dimensions: Object.values(thetas)[0]?.length ?? 2,
    rowOfNode,
    nodeOfRow,
    years: nodeOfRow.length > 0 ? years.map((year) => ({ year, theta, salience, smallestTheta })) : [],
  };
}

/** A corpus whose θ are given by node id, the same in each of `years`, with every salience 2: for cases worked by hand. */
export async function handView(
  dataset: Dataset,
  { years, content = {}, context = {} }: { years: number[]; content?: Thetas; context?: Thetas },
): Promise<CorpusView> {
  const hypergraphs = {
    content: modelWith(dataset.concepts, content, years),
    context: modelWith(dataset.contexts, context, years),
  };
  const maps = {
    content: await layOutMap(hypergraphs.content, 1),
    context: await layOutMap(hypergraphs.context, 1),
  };
  const model = await prepareModel(
    dataset,
    { hypergraphs, maps, calibrations: null, backend: 'none', warnings: [] },
    { settings: fitSettings({}) },
    silent,
  );
  return { ...untrainedView(dataset), model };
}

const engine = new Engine();

/** The whole result of a query as a client gets it, with `$corpus` set to the view's name. A fault of ours throws. */
export async function execute(view: CorpusView, text: string, variables = {}) {
  const query = { text, variables: { corpus: view.name, ...variables } };
  const result = await engine.answer(query, new RequestContext(async () => catalogOf([view])));
  const masked = result.errors?.find(({ extensions }) => extensions.code === MASKED);
  if (masked) throw masked.originalError;
  return JSON.parse(JSON.stringify(result));
}

/** The fields of the view's `corpus` that `selection` picks. Any error fails the test. */
export async function ask(view: CorpusView, selection: string) {
  const { data, errors } = await execute(
    view,
    `query($corpus: String!) { corpus(name: $corpus) { ${selection} } }`,
  );
  if (errors) throw new Error(errors[0].message);
  return data.corpus;
}
