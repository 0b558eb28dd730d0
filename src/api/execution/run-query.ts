import type { FormattedExecutionResult } from 'graphql';
import type { CatalogSource } from '../../analyses/catalog.js';
import { Engine } from './engine.js';

/** The result that the server would send. The query runs on this thread, so it has no limit on time or memory. */
export async function runQuery(
  source: CatalogSource,
  text: string,
  variables?: Record<string, unknown>,
  operationName?: string,
): Promise<FormattedExecutionResult> {
  const { json } = await new Engine(source).answer({ text, variables, operationName });
  return JSON.parse(json) as FormattedExecutionResult;
}
