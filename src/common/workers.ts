import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Starts a thread on one of our modules. From source it first loads tsx, which threads do not inherit. */
export function startWorker(module: URL, options: WorkerOptions): Worker {
  if (!import.meta.url.endsWith('.ts')) return new Worker(module, options);
  const [loader, source] = [import.meta.resolve('tsx/esm/api'), module.href.replace(/\.js$/, '.ts')].map(
    (url) => JSON.stringify(url),
  );
  return new Worker(`import(${loader}).then(({ register }) => (register(), import(${source})))`, {
    ...options,
    eval: true,
    execArgv: [],
  });
}
