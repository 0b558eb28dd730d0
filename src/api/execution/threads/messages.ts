import type { MessagePort } from 'node:worker_threads';
import type { CorpusView } from '../../../analyses/model/view.js';
import type { Portable } from '../../../common/portable.js';
import type { Query } from '../query.js';

export interface Task {
  query: Query;
  /** Those of the request's catalog. */
  names: string[];
  /** Where the thread asks for each view that the query names. */
  port: MessagePort;
}

export interface ViewRequest {
  name: string;
  /** Of the view that the thread has kept from an earlier query. */
  keptId?: number;
}

export type ViewReply = { name: string } & (
  | { kind: 'kept' | 'absent' }
  | { kind: 'new'; id: number; portable: Portable<CorpusView> }
  | { kind: 'unavailable'; reason: string }
);
