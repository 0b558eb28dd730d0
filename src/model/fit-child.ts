// The process of a `ChildFitter`: it answers each call of a `Fitter` that it is sent.
import { messageOf, UserError, type ErrorCode } from '../common/errors.js';
import { collectGarbage } from '../common/garbage.js';
import { nodesIn } from './edges.js';
import { fitterInProcess } from './fitter.js';
import type { YearTask } from './year-task.js';

export type FitCall = { method: 'fit'; task: YearTask } | { method: 'backend' | 'peakMemoryBytes' };

export type FitAnswer = { value: unknown } | { message: string; code: ErrorCode | null };

/** A smaller window leaves too little garbage to be worth a collection. */
const NODES_WORTH_COLLECTING = 200_000;

async function answerTo(call: FitCall): Promise<FitAnswer> {
  try {
    if (call.method !== 'fit') return { value: await fitterInProcess[call.method]() };
    if (nodesIn(call.task.edges) > NODES_WORTH_COLLECTING) collectGarbage();
    return { value: await fitterInProcess.fit(call.task) };
  } catch (error) {
    return { message: messageOf(error), code: error instanceof UserError ? error.code : null };
  }
}

// TensorFlow loads while the parent prepares the first call. If it cannot, that call is told.
void answerTo({ method: 'backend' });
process.once('disconnect', () => process.exit());
process.on('message', (call: FitCall) => void answerTo(call).then((answer) => process.send?.(answer)));
