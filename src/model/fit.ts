import { availableParallelism } from 'node:os';
import { silent, type Progress } from '../common/progress.js';
import { ChildFitter } from './child-fitter.js';
import type { Hypergraph } from './embeddings.js';
import { fitHypergraph, type Fit, type FitOptions } from './fit-hypergraph.js';
import { fitterInProcess, type Fitter } from './fitter.js';
import type { FitSettings, HypergraphName } from './settings.js';

export { fitHypergraph, type Fit };
export { minimumToFit } from './periods.js';

export type Both<Value> = Record<HypergraphName, Value>;

/** Below this many nodes in all edges of the smaller hypergraph, starting processes costs more than it saves. */
const WORTH_A_PROCESS = 20_000;

/** Above this many in the larger one, a process is worth it for the memory that it gives back. */
const NEEDS_A_PROCESS = 2_000_000;

/** Lends a fitter for each hypergraph: two processes, where that is faster. The results are the same. */
export async function withFitters<Result>(
  hypergraphs: Both<Hypergraph>,
  work: (fitters: Both<Fitter>) => Promise<Result>,
): Promise<Result> {
  const sizes = [hypergraphs.content, hypergraphs.context].map(({ edges }) => edges.items.length);
  const isFasterApart = Math.min(...sizes) >= WORTH_A_PROCESS && availableParallelism() > 1;
  if (!isFasterApart && Math.max(...sizes) < NEEDS_A_PROCESS) {
    return work({ content: fitterInProcess, context: fitterInProcess });
  }
  const [content, context] = [new ChildFitter(), new ChildFitter()];
  try {
    return await work({ content, context });
  } finally {
    content.close();
    context.close();
  }
}

interface BothOptions extends Omit<FitOptions, 'previous' | 'fitter'> {
  previous?: Both<Fit>;
}

/** Fits both hypergraphs side by side. */
export async function fitBoth(
  hypergraphs: Both<Hypergraph>,
  settings: FitSettings,
  fitters: Both<Fitter>,
  { previous, progress = silent, ...options }: BothOptions = {},
): Promise<Both<Fit>> {
  const shares = { content: 0, context: 0 };
  const fit = (name: HypergraphName) => {
    const report: Progress = (_step, done, total) => {
      shares[name] = total ? done / total : 1;
      progress('Fitting content and context', Math.floor(50 * (shares.content + shares.context)), 100);
    };
    const own = { previous: previous?.[name], fitter: fitters[name], progress: report };
    return fitHypergraph(hypergraphs[name], name, settings, { ...options, ...own });
  };
  const [content, context] = await Promise.all([fit('content'), fit('context')]);
  return { content, context };
}
