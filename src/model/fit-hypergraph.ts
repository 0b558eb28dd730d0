import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { silent, type Progress } from '../common/progress.js';
import { isCollapsed } from './collapse.js';
import type { Hypergraph, HypergraphModel, YearEmbeddings } from './embeddings.js';
import { fitYear } from './fit-year.js';
import { fitterInProcess, type Fitter } from './fitter.js';
import { firstModelYear, periodsOf } from './periods.js';
import { RecentPapers } from './recent-papers.js';
import type { FitSettings, HypergraphName } from './settings.js';
import type { Backend } from './tensorflow.js';
import { KNOWN_FROM, knownAtOfNodes, rowsKnownBy, vocabularyOf, type Vocabulary } from './vocabulary.js';
import type { Period } from '../corpus/dataset.js';

/** What a later run needs of one year with nodes, to keep the fit that follows it without reading that. */
interface Checkpoint extends Period {
  /** Of all that the fit depends on. Equal digests give equal fits. */
  digest: string;
  isCollapsed: boolean;
}

export interface Fit {
  model: HypergraphModel;
  /** Names all that the fits depend on, other than papers. */
  recipe: string;
  checkpoints: Checkpoint[];
  /** The years that this run fitted, rather than kept or carried on. */
  fittedYears: number[];
  backend: Backend;
  warnings: string[];
  peakMemoryBytes: number;
}

export interface FitOptions {
  previous?: Fit;
  /** The papers before this one are known to be those of `previous`, so they need not be compared. */
  firstChangedPaper?: number;
  /** Fits only the year after the last paper, from a random start. */
  onlyLastYear?: boolean;
  fitter?: Fitter;
  progress?: Progress;
}

/** Raise this whenever a method's results change, so that no refit builds on an older method's years. */
const METHOD_VERSION = 9;

/** A year adds its own papers, and the newly known rows to the older papers that hold them. */
function digestAfter(earlier: string, period: Period, recent: RecentPapers, vocabulary: Vocabulary): string {
  const { offsets, items } = recent.edgesOf(period, 0);
  const [from, to] = [rowsKnownBy(vocabulary, period.start), recent.rowCount];
  return createHash('sha256')
    .update(JSON.stringify([earlier, period, to]))
    .update(offsets)
    .update(items)
    .update(vocabulary.firstHolders.subarray(from * KNOWN_FROM, to * KNOWN_FROM))
    .digest('base64');
}

function warningsOf(name: HypergraphName, checkpoints: Checkpoint[]): string[] {
  const collapsed = checkpoints.filter(({ isCollapsed }) => isCollapsed).map(({ year }) => year + 1);
  if (collapsed.length === 0) return [];
  return [
    `The ${name} model collapsed in ${collapsed.join(', ')}: its nodes all look alike, so those years' scores ` +
      'reflect little but size. The earlier papers are too few or too uniform: import more of the field.',
  ];
}

/** Fits each year on the years before it. A year that `previous` fitted on the same papers is kept, unread. */
export async function fitHypergraph(
  hypergraph: Hypergraph,
  name: HypergraphName,
  settings: FitSettings,
  {
    previous,
    firstChangedPaper = 0,
    onlyLastYear,
    fitter = fitterInProcess,
    progress = silent,
  }: FitOptions = {},
): Promise<Fit> {
  const { method, seed, dimensions, preset } = settings;
  const { hasFoundNodes = false } = hypergraph;
  const vocabulary = vocabularyOf(hypergraph);
  const backend = await fitter.backend();
  const recipe = JSON.stringify([
    METHOD_VERSION,
    backend,
    name,
    hasFoundNodes,
    method,
    seed,
    dimensions,
    preset,
  ]);
  const periods = periodsOf(hypergraph);
  const firstPossible = firstModelYear(hypergraph, knownAtOfNodes(hypergraph));
  const firstYear = onlyLastYear ? Math.max(firstPossible, (periods.at(-1)?.year ?? 0) + 1) : firstPossible;
  const recent = new RecentPapers(hypergraph, vocabulary);
  const earlierYears = new Map(previous?.model.years.map((embeddings) => [embeddings.year, embeddings]));
  const years: YearEmbeddings[] = [];
  const checkpoints: Checkpoint[] = [];
  const fittedYears: number[] = [];
  for (const [index, period] of periods.entries()) {
    progress(`Fitting ${name}`, index, periods.length);
    // Timers and signals get their turn between years.
    await setImmediate();
    recent.add(period);
    const earlier = previous?.recipe === recipe ? previous.checkpoints.at(index) : undefined;
    const digest =
      earlier?.end === period.end && period.end <= firstChangedPaper
        ? earlier.digest
        : digestAfter(checkpoints.at(-1)?.digest ?? recipe, period, recent, vocabulary);
    const checkpoint = earlier?.digest === digest ? earlier : { ...period, digest, isCollapsed: false };
    checkpoints.push(checkpoint);
    const year = period.year + 1;
    if (year < firstYear) continue;
    const kept = (wanted: number) => (checkpoint === earlier ? earlierYears.get(wanted) : undefined);
    let embeddings = kept(year);
    if (!embeddings) {
      embeddings = await fitYear(
        fitter,
        recent,
        vocabulary,
        { hypergraph: name, hasFoundNodes, settings, year },
        years.at(-1),
      );
      checkpoint.isCollapsed = isCollapsed(embeddings);
      fittedYears.push(year);
    }
    years.push(embeddings);
    const lastCarried = periods.at(index + 1)?.year ?? hypergraph.years[hypergraph.years.length - 1] + 1;
    for (let carried = year + 1; carried <= lastCarried; carried++)
      years.push({ ...embeddings, year: carried });
  }
  progress(`Fitting ${name}`, periods.length, periods.length);
  return {
    model: { dimensions, rowOfNode: vocabulary.rowOfNode, nodeOfRow: vocabulary.nodeOfRow, years },
    recipe,
    checkpoints,
    fittedYears,
    backend,
    warnings: warningsOf(name, checkpoints),
    peakMemoryBytes: await fitter.peakMemoryBytes(),
  };
}
