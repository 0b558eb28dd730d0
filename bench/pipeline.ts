// Times each command of the built product from file to answer, with its peak memory, on each corpus named:
// a real one by name, or a number of generated papers. Then races the API, beside its peer up to 200,000 papers.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { realDataPath } from './support/corpora.js';
import { inNewHome } from './support/homes.js';

const CLI = 'dist/cli/main.js';
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;
const megabytes = (bytes: number) => Math.round(bytes / 1e6);

function command(env: NodeJS.ProcessEnv, ...args: string[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, CLI, ...args], {
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const peak = Math.max(
    ...Array.from(stderr.matchAll(/^peak (\d+)/gm), ([, kilobytes]) => 1024 * Number(kilobytes)),
  );
  return { stdout, seconds: +((performance.now() - start) / 1000).toFixed(1), MB: megabytes(peak) };
}

async function secondsToFirstAnswer(env: NodeJS.ProcessEnv) {
  const start = performance.now();
  const demo = spawn(process.execPath, [CLI, 'demo', '--port', '0', '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { url } = JSON.parse(String((await once(demo.stdout, 'data'))[0]));
  const body = JSON.stringify({
    query: '{ corpus(name: "demo") { noveltyDeciles(measure: CONTEXT) { rows { hitRate } } } }',
  });
  const answer = await (
    await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
  ).json();
  const seconds = +((performance.now() - start) / 1000).toFixed(1);
  demo.kill();
  await once(demo, 'close');
  if (answer.errors) throw new Error(answer.errors[0].message);
  command(env, 'db', 'stop');
  return { seconds };
}

async function measure(name: string, env: NodeJS.ProcessEnv, home: string) {
  if (name === 'demo') {
    return console.table({
      'first start': await secondsToFirstAnswer(env),
      'later start, Neo4j stopped': await secondsToFirstAnswer(env),
    });
  }
  const isGenerated = /^\d+$/.test(name);
  const path = isGenerated ? join(home, 'papers.jsonl') : realDataPath('corpora', name);
  if (isGenerated) command(env, 'generate', '--papers', name, '--output', path);
  command(env, 'db', 'start');
  const run = (...args: string[]) => command(env, ...args, '--corpus', 'bench');
  const imported = run('import', path);
  const trained = run('train', '--json');
  const { seconds, peakMemoryBytes } = JSON.parse(trained.stdout);
  const steps = {
    import: imported,
    train: trained,
    '  of which fitting and ranking': {
      seconds: +seconds.fit.toFixed(1),
      MB: megabytes(peakMemoryBytes.fit),
    },
    '  of which write-back': { seconds: +seconds.writeBack.toFixed(1) },
    query: run('query', '--file', 'examples/novelty-or-size.graphql'),
    'export scores': run('export', 'scores', '--output', join(home, 'scores.csv')),
  };
  console.table(steps, ['seconds', 'MB']);
  if (process.argv.includes('--no-serving')) return;
  const peer = Number(name) > 200_000 ? ['--no-peer'] : [];
  execFileSync(process.execPath, ['--import', 'tsx', 'bench/serving.ts', 'bench', ...peer], {
    env,
    stdio: 'inherit',
  });
}

const names = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
for (const name of names.length > 0
  ? names
  : ['demo', '100000', '1000000', 'archaeology', 'machine-learning']) {
  console.log(`\n${name}`);
  await inNewHome((env, home) => measure(name, env, home));
}
