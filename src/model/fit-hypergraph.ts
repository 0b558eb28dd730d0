import { setImmediate } from 'node:timers/promises';
import { silent, type Progress } from '../common/progress.js';
import { listCount } from '../corpus/lists.js';
import { isCollapsed } from './collapse.js';
import { emMethod } from './em/method.js';
import type { Hypergraph, HypergraphModel, YearEmbeddings } from './embeddings.js';
import { historiesOf, type History, type Parameters } from './history.js';
import { publishedMethod } from './published/method.js';
import type { FitSettings, HypergraphKind } from './settings.js';
import { loadTensorFlow, type Backend } from './tensorflow.js';
import { vocabularyOf, type Vocabulary } from './vocabulary.js';

export interface Fit {
  model: HypergraphModel;
  /** For each fitted year, a digest of all that it was fitted on. A refit keeps the years that match. */
  checkpoints: { year: number; digest: string }[];
  /** The years that this run fitted, rather than kept or carried on. */
  fittedYears: number[];
  backend: Backend;
  warnings: string[];
  peakMemoryBytes: number;
}

export interface FitOptions {
  previous?: Pick<Fit, 'model' | 'checkpoints'>;
  progress?: Progress;
}

/** Raise this whenever a method's results change, so that no refit builds on an older method's years. */
const METHOD_VERSION = 4;

/**
 * Gives one set of parameters to nodes that have so far been in the very same papers. Only later papers
 * can decide which of them has which row, and those must not change this year's scores.
 */
function equateTwins({ theta, salience }: Parameters, { papers }: History, { partsAt }: Vocabulary): void {
  const dimensions = theta.length / salience.length;
  for (let row = 1; row < salience.length; row++) {
    if (partsAt[row] < listCount(papers)) continue;
    theta.copyWithin(row * dimensions, (row - 1) * dimensions, row * dimensions);
    salience[row] = salience[row - 1];
  }
}

function embeddingsFor(year: number, { theta, salience }: Parameters): YearEmbeddings {
  let smallestTheta = 1;
  for (let at = 0; at < theta.length; at++) smallestTheta = Math.min(smallestTheta, theta[at]);
  if (!(smallestTheta > 0)) throw new Error(`The fit for ${year} gave a membership of ${smallestTheta}.`);
  return { year, theta, salience, smallestTheta };
}

function warningsOf(kind: HypergraphKind, years: YearEmbeddings[]): string[] {
  const collapsed = years.filter(isCollapsed).map(({ year }) => year);
  if (collapsed.length === 0) return [];
  return [
    `The ${kind} model collapsed in ${collapsed.join(', ')}: its nodes all look alike, so those years' scores ` +
      'reflect little but size. The earlier papers are too few or too uniform: import more of the field.',
  ];
}

/** Fits each year on the years before it, in this process. */
export async function fitHypergraph(
  hypergraph: Hypergraph,
  kind: HypergraphKind,
  settings: FitSettings,
  { previous, progress = silent }: FitOptions = {},
): Promise<Fit> {
  const tensorFlow = await loadTensorFlow();
  const { method, seed, dimensions, preset } = settings;
  const fitYear =
    method === 'em' ? emMethod(tensorFlow, settings) : publishedMethod(tensorFlow, settings, kind);
  const vocabulary = vocabularyOf(hypergraph);
  const recipe = JSON.stringify([METHOD_VERSION, tensorFlow.backend, kind, method, seed, dimensions, preset]);
  const histories = historiesOf(hypergraph, vocabulary, recipe);
  const years: YearEmbeddings[] = [];
  const fittedYears: number[] = [];
  for (const [index, history] of histories.entries()) {
    progress(`Fitting ${kind}`, index, histories.length);
    // Timers, such as the one that renews a job's lease, get their turn between years.
    await setImmediate();
    const isSame = previous?.checkpoints[index]?.digest === history.digest;
    let embeddings = isSame ? previous.model.years.find(({ year }) => year === history.year) : undefined;
    if (!embeddings) {
      const parameters = fitYear(history, years.at(-1));
      equateTwins(parameters, history, vocabulary);
      embeddings = embeddingsFor(history.year, parameters);
      fittedYears.push(history.year);
    }
    const until = histories[index + 1]?.year ?? hypergraph.years[hypergraph.years.length - 1] + 2;
    for (let year = history.year; year < until; year++) years.push({ ...embeddings, year });
  }
  progress(`Fitting ${kind}`, histories.length, histories.length);
  return {
    model: { dimensions, rowOfNode: vocabulary.rowOfNode, nodeOfRow: vocabulary.nodeOfRow, years },
    checkpoints: histories.map(({ year, digest }) => ({ year, digest })),
    fittedYears,
    backend: tensorFlow.backend,
    warnings: warningsOf(kind, years),
    peakMemoryBytes: process.resourceUsage().maxRSS * 1024,
  };
}
