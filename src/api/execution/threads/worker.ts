// What each thread of the pool runs.
import { workerData } from 'piscina';
import type { CorpusView } from '../../../analyses/model/view.js';
import { UserError } from '../../../common/errors.js';
import { fromPortable } from '../../../common/portable.js';
import { Database, type Address } from '../../../store/connection.js';
import { RequestContext } from '../../context.js';
import { Engine } from '../engine.js';
import type { Task, ViewReply, ViewRequest } from './messages.js';
import { postedResult, type PostedResult } from './posted-result.js';

const engine = new Engine();
const address = workerData as Address | undefined;
/** It connects when it is first used. */
const database = address && new Database(address);
/** A view is kept between queries, and with it all that has been derived from it. */
const kept = new Map<string, { id: number; view: CorpusView }>();

function replyTo(request: ViewRequest, port: Task['port']): Promise<ViewReply> {
  return new Promise((resolve) => {
    port.on('message', (reply: ViewReply) => reply.name === request.name && resolve(reply));
    port.postMessage(request);
  });
}

async function viewOf(name: string, port: Task['port']): Promise<CorpusView | null> {
  const reply = await replyTo({ name, keptId: kept.get(name)?.id }, port);
  if (reply.kind === 'unavailable') throw new UserError(reply.reason, 'UNAVAILABLE');
  if (reply.kind === 'absent') kept.delete(name);
  if (reply.kind === 'new') kept.set(name, { id: reply.id, view: fromPortable(reply.portable) });
  return kept.get(name)?.view ?? null;
}

export async function answer({ query, names, port }: Task): Promise<PostedResult> {
  port.setMaxListeners(0);
  const catalog = { names, view: (name: string) => viewOf(name, port) };
  const context = new RequestContext(() => Promise.resolve(catalog), database);
  return postedResult(await engine.answer(query, context));
}

export const validate = ({ query }: Task): PostedResult => postedResult(engine.validate(query));
