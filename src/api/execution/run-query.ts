import type { FormattedExecutionResult } from 'graphql';
import type { CatalogSource } from '../../measures/catalog.js';
import type { Database } from '../../store/database.js';
import { RequestContext } from '../context.js';
import { Engine } from './engine.js';

let engine: Engine | undefined;

/** The result that the server would send. The query runs on this thread, so it has no limit on time or memory. */
export async function runQuery(
  source: CatalogSource,
  text: string,
  variables?: Record<string, unknown>,
  { operationName, database }: { operationName?: string; database?: Database } = {},
): Promise<FormattedExecutionResult> {
  engine ??= new Engine();
  const result = await engine.answer(
    { text, variables, operationName },
    new RequestContext(source, database),
  );
  return JSON.parse(JSON.stringify(result)) as FormattedExecutionResult;
}
