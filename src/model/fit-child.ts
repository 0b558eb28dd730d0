// The child process of `fitBoth`: it is sent one task, and sends back its progress and the outcome.
import { messageOf, UserError, type ErrorCode } from '../common/errors.js';
import type { Hypergraph } from './embeddings.js';
import { fitHypergraph, type Fit, type FitOptions } from './fit-hypergraph.js';
import type { FitSettings, HypergraphKind } from './settings.js';

export interface FitTask extends Pick<FitOptions, 'previous'> {
  hypergraph: Hypergraph;
  kind: HypergraphKind;
  settings: FitSettings;
}

export type FitMessage =
  | { type: 'progress'; done: number; total: number }
  | { type: 'done'; fit: Fit }
  | { type: 'failed'; message: string; code: ErrorCode | null };

const send = (message: FitMessage) => process.send?.(message);

process.once('disconnect', () => process.exit());
process.once('message', ({ hypergraph, kind, settings, previous }: FitTask) => {
  const progress = (_step: string, done: number, total: number) => send({ type: 'progress', done, total });
  fitHypergraph(hypergraph, kind, settings, { previous, progress }).then(
    (fit) => send({ type: 'done', fit }),
    (error: unknown) =>
      send({
        type: 'failed',
        message: messageOf(error),
        code: error instanceof UserError ? error.code : null,
      }),
  );
});
