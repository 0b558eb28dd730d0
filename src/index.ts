import { createHash } from 'node:crypto';
import { UserError } from './common/errors.js';
import { ListsBuilder, NONE } from './corpus/columns/lists.js';
import { embeddingsOf, knownRows, rowOf, thetaOf, type Hypergraph } from './model/embeddings.js';
import { evaluateHypergraph, type YearQuality } from './model/evaluate.js';
import { fitHypergraph, minimumToFit } from './model/fit.js';
import { logPropensity, novelty } from './model/novelty.js';
import { fitSettings, type FitSettings, type HypergraphName } from './model/settings.js';
import type { Backend } from './model/tensorflow.js';

export { UserError, type FitSettings, type YearQuality };

/** A paper: its year, and the names of its concepts or of the sources that it cites. */
export interface Paper {
  year: number;
  nodes: readonly string[];
}

export interface Options extends Partial<FitSettings> {
  /** What the nodes are. It names them in warnings and picks a preset's epochs. The default is `content`. */
  hypergraph?: HypergraphName;
}

export interface Score {
  /** −ln Σ_d Π_i θ_id over the known nodes. It grows with `size`, so compare sets of one size. */
  novelty: number | null;
  /** ln λ of the known nodes. */
  logPropensity: number | null;
  /** The number of distinct known nodes. */
  size: number;
  /** The names that were left out, because that year's model does not know them. */
  unknown: string[];
  /** Why the scores are null. */
  unscoredReason: 'NO_MODEL' | 'TOO_FEW_KNOWN_NODES' | null;
}

export interface Model {
  settings: FitSettings;
  backend: Backend;
  /** The years that can be scored. The last is the year after the last paper's. */
  years: number[];
  warnings: string[];
  /** Scores a set of nodes by the model that was fitted on papers before its year. */
  score(paper: Paper): Score;
  /** Null if the year has no model or does not know the node. */
  embedding(node: string, year: number): { theta: number[]; salience: number } | null;
  /** How well each year's model foresees that year's papers. */
  evaluate(): YearQuality[];
}

const [FIRST_YEAR, LAST_YEAR] = [1000, 2999];

/** Scripts in plain JavaScript get no help from the types. */
function checked({ year, nodes }: Paper, label: string): { year: number; nodes: string[] } {
  if (!Number.isInteger(year) || year < FIRST_YEAR || year > LAST_YEAR) {
    const wanted = `a whole number from ${FIRST_YEAR} to ${LAST_YEAR}`;
    throw new UserError(`The year of ${label} must be ${wanted}, not ${JSON.stringify(year)}.`);
  }
  if (!Array.isArray(nodes) || !nodes.every((node) => typeof node === 'string')) {
    throw new UserError(`The nodes of ${label} must be an array of strings.`);
  }
  return { year, nodes: [...new Set<string>(nodes)] };
}

function hypergraphOf(papers: readonly Paper[], nodeOfName: Map<string, number>): Hypergraph {
  // Within a year, a digest mixes the papers in one way whatever the order in which they are given.
  const digest = (nodes: string[]) => createHash('sha256').update(JSON.stringify(nodes)).digest('base64');
  const sorted = papers
    .map((paper, index) => checked(paper, `papers[${index}]`))
    .map(({ year, nodes }) => ({ year, nodes, key: digest(nodes.sort()) }))
    .sort((a, b) => a.year - b.year || Number(a.key > b.key) - Number(a.key < b.key));
  const edges = new ListsBuilder();
  for (const { nodes } of sorted) {
    for (const name of nodes) if (!nodeOfName.has(name)) nodeOfName.set(name, nodeOfName.size);
    edges.addList(nodes.map((name) => nodeOfName.get(name) ?? NONE));
  }
  const years = Int32Array.from(sorted, ({ year }) => year);
  return { years, edges: edges.finish(), nodeCount: nodeOfName.size };
}

/** Fits one hypergraph year by year, in memory. Names are taken exactly as given. */
export async function fit(papers: readonly Paper[], options: Options = {}): Promise<Model> {
  const settings = fitSettings(options);
  const nodeOfName = new Map<string, number>();
  const nodeOf = (name: string) => nodeOfName.get(name) ?? NONE;
  const hypergraph = hypergraphOf(papers, nodeOfName);
  const { model, backend, warnings } = await fitHypergraph(
    hypergraph,
    options.hypergraph ?? 'content',
    settings,
  );
  if (model.years.length === 0) throw new UserError(`These papers are too few to fit. ${minimumToFit()}`);
  return {
    settings,
    backend,
    warnings,
    years: model.years.map(({ year }) => year),
    score(paper) {
      const { year, nodes } = checked(paper, 'the paper');
      const unscored = { novelty: null, logPropensity: null };
      const embeddings = embeddingsOf(model, year);
      if (!embeddings) return { ...unscored, size: 0, unknown: nodes, unscoredReason: 'NO_MODEL' };
      const rows = knownRows(embeddings, nodes.map(nodeOf));
      const known = {
        size: rows.length,
        unknown: nodes.filter((name) => rowOf(embeddings, nodeOf(name)) === NONE),
      };
      if (rows.length < 2) return { ...unscored, ...known, unscoredReason: 'TOO_FEW_KNOWN_NODES' };
      const scores = { novelty: novelty(embeddings, rows), logPropensity: logPropensity(embeddings, rows) };
      return { ...scores, ...known, unscoredReason: null };
    },
    embedding(node, year) {
      const embeddings = embeddingsOf(model, year);
      const row = embeddings ? rowOf(embeddings, nodeOf(node)) : NONE;
      if (!embeddings || row === NONE) return null;
      return { theta: Array.from(thetaOf(embeddings, row)), salience: embeddings.salience[row] };
    },
    evaluate: () => evaluateHypergraph(hypergraph, model, settings.seed),
  };
}
