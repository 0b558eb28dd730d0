// The child process of `fitBoth`: it is sent one task, and sends back its progress and the outcome.
import { messageOf, UserError, type ErrorCode } from '../common/errors.js';
import { collectGarbage } from '../common/garbage.js';
import type { Hypergraph, YearEmbeddings } from './embeddings.js';
import { fitHypergraph, type Fit, type FitOptions } from './fit-hypergraph.js';
import type { FitSettings, HypergraphKind } from './settings.js';

export interface FitTask extends Pick<FitOptions, 'previous'> {
  hypergraph: Hypergraph;
  kind: HypergraphKind;
  settings: FitSettings;
}

export type FitMessage =
  | { type: 'progress'; done: number; total: number }
  // Years go one by one and ahead of the rest, since a message is copied whole on both sides.
  | { type: 'year'; embeddings: YearEmbeddings }
  | { type: 'done'; fit: Fit }
  | { type: 'failed'; message: string; code: ErrorCode | null };

const send = (message: FitMessage) => new Promise((sent) => process.send?.(message, sent));

async function run({ hypergraph, kind, settings, previous }: FitTask): Promise<void> {
  try {
    const progress = (_step: string, done: number, total: number) => {
      collectGarbage();
      void send({ type: 'progress', done, total });
    };
    const fit = await fitHypergraph(hypergraph, kind, settings, { previous, progress });
    for (const embeddings of fit.model.years.splice(0)) await send({ type: 'year', embeddings });
    await send({ type: 'done', fit });
  } catch (error) {
    await send({
      type: 'failed',
      message: messageOf(error),
      code: error instanceof UserError ? error.code : null,
    });
  }
}

process.once('disconnect', () => process.exit());
process.once('message', (task: FitTask) => void run(task));
