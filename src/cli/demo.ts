import { Command } from 'commander';
import { DEMO_CORPUS, loadDemoJobs, prepareDemo } from '../jobs/demo.js';
import { hasDatabase } from '../store/database.js';
import { printResult } from './output.js';
import { serve, withServeOptions, type Addresses, type ServeOptions } from './serve.js';
import { jsonOption } from './options.js';

const QUERY = `{ corpus(name: "${DEMO_CORPUS}") { noveltyDeciles(measure: CONTEXT) { rows { decile paperCount meanSize hitRate } } } }`;

const welcome = ({ url, dashboard }: Addresses) => `
Surprisal is serving "${DEMO_CORPUS}", a synthetic corpus that says nothing about real science.

  Dashboard:   ${dashboard}
  GraphQL API: ${url}

A query to try:

  curl ${url} -H 'content-type: application/json' -d '${JSON.stringify({ query: QUERY })}'

Ctrl-C stops the API. Neo4j goes on running until \`npx surprisal db stop\`.`;

export const demoCommand = withServeOptions(new Command('demo'))
  .addOption(jsonOption())
  .action(async (options: ServeOptions) => {
    const [, addresses] = await Promise.all([hasDatabase() || loadDemoJobs(), serve(options, prepareDemo)]);
    printResult(options, addresses, welcome);
  });
