import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import { runQuery } from '../api/execution/run-query.js';
import { messageOf, UserError } from '../common/errors.js';
import { storedCatalog } from '../store/catalog.js';
import { printResult } from './output.js';
import { withDatabase } from './with-database.js';

interface Options {
  file?: string;
  variables?: string;
  corpus?: string;
  operation?: string;
}

function parseVariables(json: string): Record<string, unknown> {
  const advice = `--variables takes a JSON object, such as '{"corpus": "demo"}'`;
  let variables: unknown;
  try {
    variables = JSON.parse(json);
  } catch (error) {
    throw new UserError(`${advice}: ${messageOf(error)}.`);
  }
  if (typeof variables !== 'object' || variables === null || Array.isArray(variables))
    throw new UserError(`${advice}.`);
  return variables as Record<string, unknown>;
}

async function queryText(text: string | undefined, file: string | undefined): Promise<string> {
  if (file !== undefined && text === undefined) return readFile(file, 'utf8');
  if (file === undefined && text !== undefined) return text;
  throw new UserError('Give either the text of a query or --file FILE.');
}

export const queryCommand = new Command('query')
  .argument('[text]', 'the query')
  .option('--file <path>', 'read the query from a file, such as one in examples/')
  .option('--variables <json>', "the query's variables")
  .option('--corpus <name>', 'short for the variable $corpus')
  .option('--operation <name>', 'which to run, if there are several')
  .addHelpText('after', "\nExample:\n  surprisal query '{ corpora { name paperCount } }'")
  .action(async (text: string | undefined, { file, variables = '{}', corpus, operation }: Options) => {
    const query = await queryText(text, file);
    const values = { ...parseVariables(variables), ...(corpus !== undefined && { corpus }) };
    const result = await withDatabase((database) =>
      runQuery(storedCatalog(database), query, values, { operationName: operation, database }),
    );
    printResult({ json: true }, result, String);
    if (result.errors) process.exitCode = 1;
  });
