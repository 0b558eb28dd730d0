import { Worker, type WorkerOptions } from 'node:worker_threads';

/** The file of one of our modules, and how a thread must start to load it. From source it needs tsx, which it does not inherit. */
export function poolModule(module: URL): { filename: string; execArgv?: string[] } {
  if (!import.meta.url.endsWith('.ts')) return { filename: module.href };
  const loader = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return {
    filename: module.href.replace(/\.js$/, '.ts'),
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(loader)}`],
  };
}

export function startWorker(module: URL, options: WorkerOptions): Worker {
  const { filename, execArgv } = poolModule(module);
  return new Worker(new URL(filename), { ...options, execArgv });
}
