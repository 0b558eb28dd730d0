import type { FormattedExecutionResult } from 'graphql';
import type { CatalogSource } from '../../analyses/catalog.js';
import type { Database } from '../../store/database.js';
import { Engine } from './engine.js';

/** The result that the server would send. The query runs on this thread, so it has no limit on time or memory. */
export async function runQuery(
  source: CatalogSource,
  text: string,
  variables?: Record<string, unknown>,
  { operationName, database }: { operationName?: string; database?: Database } = {},
): Promise<FormattedExecutionResult> {
  const { json } = await new Engine(source, undefined, database).answer({ text, variables, operationName });
  return JSON.parse(json) as FormattedExecutionResult;
}
