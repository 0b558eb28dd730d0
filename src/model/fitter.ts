import { fitByEm } from './em/method.js';
import { fitAsPublished } from './published/method.js';
import { loadTensorFlow, type Backend } from './tensorflow.js';
import type { Parameters, YearTask } from './year-task.js';

/** Where years are fitted, one at a time: in this process, or in a child. */
export interface Fitter {
  backend(): Promise<Backend>;
  fit(task: YearTask): Promise<Parameters>;
  peakMemoryBytes(): Promise<number>;
}

export const fitterInProcess: Fitter = {
  backend: async () => (await loadTensorFlow()).backend,
  async fit(task) {
    const { tf } = await loadTensorFlow();
    return task.settings.method === 'em' ? fitByEm(tf, task) : fitAsPublished(tf, task);
  },
  peakMemoryBytes: () => Promise.resolve(1024 * process.resourceUsage().maxRSS),
};
