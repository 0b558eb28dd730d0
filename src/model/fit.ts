import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { UserError } from '../common/errors.js';
import { silent, type Progress } from '../common/progress.js';
import type { Hypergraph, YearEmbeddings } from './embeddings.js';
import type { FitMessage, FitTask } from './fit-child.js';
import { fitHypergraph, type Fit, type FitOptions } from './fit-hypergraph.js';
import type { FitSettings, HypergraphKind } from './settings.js';

export { fitHypergraph, type Fit };
export { minimumToFit } from './history.js';

type Both<Value> = Record<HypergraphKind, Value>;

/** Below this many nodes in all edges of the smaller hypergraph, starting processes costs more than it saves. */
const WORTH_A_PROCESS = 20_000;

/** Above this many in the larger one, a process is worth it for the memory that it saves and gives back. */
const NEEDS_A_PROCESS = 2_000_000;

/** glibc's caches of small blocks pin the gaps between TensorFlow's aligned ones, which doubles peak memory. */
const ALLOCATOR = { GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0' };

function fitInChild(task: FitTask, progress: Progress, signal: AbortSignal): Promise<Fit> {
  const script = new URL(`fit-child${extname(import.meta.url)}`, import.meta.url);
  const child = fork(script, { serialization: 'advanced', signal, env: { ...ALLOCATOR, ...process.env } });
  const years: YearEmbeddings[] = [];
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, killedBy) => {
      const message = `Fitting ${task.kind} was stopped (${killedBy ?? `exit code ${code}`}). If memory ran out, free some or use fewer dimensions.`;
      reject(new UserError(message, 'UNAVAILABLE'));
    });
    child.on('message', (message: FitMessage) => {
      if (message.type === 'progress') progress(task.kind, message.done, message.total);
      else if (message.type === 'year') years.push(message.embeddings);
      else if (message.type === 'done') resolve({ ...message.fit, model: { ...message.fit.model, years } });
      else reject(message.code ? new UserError(message.message, message.code) : new Error(message.message));
    });
    child.send(task);
  });
}

/** Fits both hypergraphs: side by side in two processes, where that is faster. The results are the same. */
export async function fitBoth(
  hypergraphs: Both<Hypergraph>,
  settings: FitSettings,
  { previous, progress = silent }: { previous?: Both<FitOptions['previous']>; progress?: Progress } = {},
): Promise<Both<Fit>> {
  const sizes = [hypergraphs.content, hypergraphs.context].map(({ edges }) => edges.items.length);
  const isFasterApart = Math.min(...sizes) >= WORTH_A_PROCESS && availableParallelism() > 1;
  if (!isFasterApart && Math.max(...sizes) < NEEDS_A_PROCESS) {
    const fit = (kind: HypergraphKind) =>
      fitHypergraph(hypergraphs[kind], kind, settings, { previous: previous?.[kind], progress });
    return { content: await fit('content'), context: await fit('context') };
  }
  const shares = { content: 0, context: 0 };
  const children = new AbortController();
  const fit = (kind: HypergraphKind) => {
    const report: Progress = (_step, done, total) => {
      shares[kind] = total === 0 ? 1 : done / total;
      progress('Fitting content and context', Math.floor(50 * (shares.content + shares.context)), 100);
    };
    const task = { hypergraph: hypergraphs[kind], kind, settings, previous: previous?.[kind] };
    return fitInChild(task, report, children.signal);
  };
  try {
    const [content, context] = await Promise.all([fit('content'), fit('context')]);
    return { content, context };
  } finally {
    children.abort();
  }
}
