// Times every command and every example query, and prints one table.
// Usage: npm run bench -- everything                          a synthetic export of 500 papers
//        npm run bench -- everything FOLDER                   the files of a folder
//        npm run bench -- everything --home DIR --corpus NAME a trained corpus, which is left as it is
// `--only PATTERN` keeps to some examples and reading commands, and `--views` times the dashboard too.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { median } from 'simple-statistics';
import { textTable } from '../src/cli/output.js';
import { messageOf } from '../src/common/errors.js';
import { formatCount } from '../src/common/format.js';
import { examples } from '../test/support/examples.js';
import { inNewHome } from './support/homes.js';
import { startSurprisal, SURPRISAL, timed, type Request } from './support/serve.js';

const REPEATS = 3;
/** A query that takes longer than this is repeated only once. */
const SLOW_MS = 2000;

const FIRST_HEAVY_QUERY = `query ($corpus: String!) {
  corpus(name: $corpus) { citationDeciles(measure: CONTEXT) { rows { hitRate } } }
}`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    home: { type: 'string' },
    corpus: { type: 'string', default: 'bench' },
    only: { type: 'string', default: '' },
    views: { type: 'boolean' },
  },
});
const { corpus } = options;
const scratch = mkdtempSync(join(tmpdir(), 'surprisal-outputs-'));
const rows: (string | null)[][] = [];
const failures: string[] = [];

const isWanted = (name: string) => new RegExp(options.only).test(name);

/** Adds a row for `work`, which is run again if it `repeats`. A failure is listed, and stops nothing else. */
async function time(name: string, work: () => Promise<unknown>, repeats = false): Promise<void> {
  const times: number[] = [];
  try {
    do {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    } while (repeats && times.length <= (times[0] > SLOW_MS ? 1 : REPEATS));
    const figures = [times[0], repeats ? median(times.slice(1)) : null];
    rows.push([name, ...figures.map((ms) => (ms === null ? null : formatCount(Math.round(ms))))]);
  } catch (error) {
    // A corpus of coded concepts rightly refuses to score a text.
    const isRefused = messageOf(error).includes('takes no concepts from text');
    rows.push([name, isRefused ? 'refused' : 'failed', null]);
    if (!isRefused) failures.push(`${name}: ${messageOf(error).trim().split('\n').at(-1)}`);
  }
  console.error(rows.at(-1)?.filter(Boolean).join('  '));
}

/** Commands run in the scratch folder, which takes their outputs. */
const commandIn =
  (env: NodeJS.ProcessEnv) =>
  (name: string, ...args: string[]) =>
    time(name, () =>
      promisify(execFile)(process.execPath, [SURPRISAL, ...name.split(' '), ...args], {
        env,
        cwd: scratch,
        maxBuffer: 2 ** 28,
      }),
    );

/** Names and ids of this corpus, for the examples whose defaults are the demo's. */
async function subjectsOf(url: string) {
  const query = `query ($corpus: String!) {
    corpus(name: $corpus) {
      searchAuthors(first: 2) { id }
      venues(first: 1) { id }
      funders: attributeValues(attribute: FUNDER, first: 1) { name }
      institutions: attributeValues(attribute: INSTITUTION, first: 1) { name }
      last: papers(orderBy: { by: NOVELTY, measure: CONTEXT }, first: 1) { nodes { id title abstract } }
      cited: papers(orderBy: { by: CITATIONS }, first: 1) { nodes { id } }
    }
  }`;
  const found = (await timed(url, { query, variables: { corpus } })).data.corpus;
  const [paper] = found.last.nodes;
  return {
    author: found.searchAuthors.at(0)?.id,
    otherAuthor: found.searchAuthors.at(1)?.id,
    funder: found.funders.at(0)?.name,
    institution: found.institutions.at(0)?.name,
    citing: paper.id,
    cited: found.cited.nodes[0].id,
    title: paper.title ?? undefined,
    abstract: paper.abstract ?? undefined,
    largestVenue: found.venues[0].id,
  };
}

async function timeServer(env: NodeJS.ProcessEnv) {
  const starting = startSurprisal(env);
  const ask = async (request: Request) => timed((await starting).url, request);
  await time('serve, to its first answer', () => ask({ query: '{ corpora { name } }', variables: {} }));
  const { url, stop } = await starting;
  try {
    await time(
      'serve, its first heavy query',
      () => ask({ query: FIRST_HEAVY_QUERY, variables: { corpus } }),
      true,
    );
    const subjects = await subjectsOf(url);
    for (const { name, text } of examples.filter(({ name }) => isWanted(name)))
      await time(name, () => ask({ query: text, variables: { corpus, ...subjects } }), true);
    if (options.views)
      spawnSync(process.execPath, ['--import', 'tsx', 'bench/dashboard.ts', url, corpus], {
        stdio: 'inherit',
      });
    return subjects;
  } finally {
    await stop();
  }
}

/** All that only reads a trained corpus. */
async function timeReading(env: NodeJS.ProcessEnv): Promise<void> {
  const { largestVenue, title = 'Untitled', abstract = '' } = await timeServer(env);
  writeFileSync(join(scratch, 'proposal.txt'), `${title}\n${abstract}`);
  writeFileSync(join(scratch, 'outside.jsonl'), JSON.stringify({ id: 'outside', year: 2020, title }));
  const of = ['--corpus', corpus];
  const commands = [
    ['--help'],
    ['db status'],
    ['corpus list'],
    ['doctor'],
    ['query', '{ corpora { name paperCount } }'],
    ...['names', 'evaluate', 'compare'].map((name) => [name, ...of]),
    // A small corpus has too few papers in its top tenth.
    ['regress', ...of, '--hit-percentile', '50'],
    ['report', ...of, '--venue', largestVenue],
    ['score proposal.txt', ...of],
    ['score outside.jsonl', ...of],
    ...['scores', 'authorships', 'concepts', 'embeddings', 'papers', 'aliases'].map((kind) => [
      `export ${kind}`,
      ...of,
      '--output',
      `${kind}.csv`,
    ]),
    ['export scores --output scores.parquet', ...of],
    ...['citations', 'coauthors'].map((network) => [
      `export graph --network ${network}`,
      ...of,
      '--output',
      `${network}.gexf`,
    ]),
  ];
  for (const [name, ...args] of commands.filter(([name]) => isWanted(name)))
    await commandIn(env)(name, ...args);
}

async function timeFromFiles(env: NodeJS.ProcessEnv): Promise<void> {
  const command = commandIn(env);
  const of = ['--corpus', corpus];
  const paths = positionals.length > 0 ? positionals.map((path) => resolve(path)) : ['export.jsonl'];
  await command('generate --papers 500', '--output', 'export.jsonl');
  await command('import --dry-run', ...paths);
  await command('db start');
  await command('import', ...paths, ...of);
  await command('train', ...of);
  await command('train --with all', ...of);
  await timeReading(env);
  await command('evaluate --robustness', ...of);
  await command('db backup', 'backup.dump');
  await command('corpus delete', corpus);
  await command('db restore', 'backup.dump', '--force');
  await command('db stop');
}

try {
  if (options.home) await timeReading({ ...process.env, SURPRISAL_HOME: resolve(options.home) });
  else await inNewHome(timeFromFiles);
} finally {
  rmSync(scratch, { recursive: true });
}
console.log([textTable([['Command or example', 'First, ms', 'Again, ms'], ...rows]), ...failures].join('\n'));
if (failures.length > 0) process.exitCode = 1;
