import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { silent, type Progress } from '../common/progress.js';
import { emMethod } from './em.js';
import type { Hypergraph, HypergraphModel, YearEmbeddings } from './embeddings.js';
import { historiesOf, type History, type Parameters } from './history.js';
import type { FitSettings, HypergraphKind } from './settings.js';
import { loadTensorFlow, type Backend } from './tensorflow.js';
import { vocabularyOf } from './vocabulary.js';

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
const METHOD_VERSION = 0;

/** A digest of the known rows of every earlier paper. */
function digestOf({ papers, rowCount, periods }: History, before: string): string {
  const hash = createHash('sha1').update(JSON.stringify([before, rowCount, periods.at(-1)]));
  return hash
    .update(papers.offsets)
    .update(papers.items.map((row) => Math.min(row, rowCount)))
    .digest('hex');
}

function embeddingsFor(year: number, { theta, salience }: Parameters): YearEmbeddings {
  let smallestTheta = 1;
  for (let at = 0; at < theta.length; at++) smallestTheta = Math.min(smallestTheta, theta[at]);
  return { year, theta, salience, smallestTheta };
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
  const fitYear = emMethod(tensorFlow, settings);
  const vocabulary = vocabularyOf(hypergraph);
  const histories = historiesOf(hypergraph, vocabulary);
  const years: YearEmbeddings[] = [];
  const checkpoints: Fit['checkpoints'] = [];
  const fittedYears: number[] = [];
  let digest = JSON.stringify([METHOD_VERSION, tensorFlow.backend, kind, method, seed, dimensions, preset]);
  for (const [index, history] of histories.entries()) {
    progress(`Fitting ${kind}`, index, histories.length);
    // Timers, such as the one that renews a job's lease, get their turn between years.
    await setImmediate();
    const { year } = history;
    digest = digestOf(history, digest);
    checkpoints.push({ year, digest });
    const isSame = previous?.checkpoints[index]?.digest === digest;
    const kept = isSame ? previous.model.years.find((earlier) => earlier.year === year) : undefined;
    if (!kept) fittedYears.push(year);
    const embeddings = embeddingsFor(year, kept ?? fitYear(history, years.at(-1)));
    const until = histories[index + 1]?.year ?? hypergraph.years[hypergraph.years.length - 1] + 2;
    for (let carried = year; carried < until; carried++) years.push({ ...embeddings, year: carried });
  }
  progress(`Fitting ${kind}`, histories.length, histories.length);
  const { rowOfNode, nodeOfRow } = vocabulary;
  return {
    model: { dimensions, rowOfNode, nodeOfRow, years },
    checkpoints,
    fittedYears,
    backend: tensorFlow.backend,
    warnings: [],
    peakMemoryBytes: process.resourceUsage().maxRSS * 1024,
  };
}
