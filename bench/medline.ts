// From gzipped files to a GraphQL answer, on synthetic papers of MEDLINE's shape, with default settings.
//   medline.ts [PAPERS] [--against CHECKOUT] [--files FOLDER] [--home FOLDER] [--steps]
// --against also times the built checkout of another version on the same files.
// --files keeps the generated files for the next run, and --home keeps this checkout's database.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { inNewHome } from './support/homes.js';
import { writeMedlineShape } from './support/medline-shape.js';
import { gigabytes, usedBytes, watch, watchedCommand } from './support/watch.js';

const PAPERS_A_FILE = 125_000;
const MEASURES = ['content', 'context', 'career', 'team', 'expedition'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string' },
    files: { type: 'string' },
    home: { type: 'string' },
    steps: { type: 'boolean' },
  },
});
const total = Number(positionals[0] ?? 1_000_000);

async function serve(cli: string, env: NodeJS.ProcessEnv, home: string) {
  const start = performance.now();
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = watch(server, home);
  try {
    let printed = '';
    for await (const line of createInterface(server.stdout)) if ((printed += line).endsWith('}')) break;
    async function millisecondsFor(selection: string): Promise<number> {
      const asked = performance.now();
      const body = JSON.stringify({ query: `{ corpus(name: "bench") { ${selection} } }` });
      const response = await fetch(JSON.parse(printed).url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const { errors } = await response.json();
      if (errors) throw new Error(errors[0].message);
      return performance.now() - asked;
    }
    const scores = MEASURES.map((measure) => `${measure} { score percentile adjustedPercentile }`).join(' ');
    const paper = `title authors { name } concepts { name } novelty { ${scores} }`;
    await millisecondsFor(`paper(id: "m${total - 1}") { ${paper} }`);
    const firstAnswer = +((performance.now() - start) / 1000).toFixed(1);
    for (let year = 1950; year < 2010; year++)
      await millisecondsFor(`papers(filter: { fromYear: ${year} }) { nodes { ${paper} } }`);
    const deciles = [];
    for (let year = 1947; year < 1987; year++) {
      const filter = `{ fromYear: ${year}, toYear: ${2006 - (year % 5)} }`;
      deciles.push(
        await millisecondsFor(
          `noveltyDeciles(measure: CONTEXT, filter: ${filter}) { rows { paperCount hitRate } }`,
        ),
      );
    }
    return {
      serve: { seconds: firstAnswer, GB: stop().GB },
      'deciles, median': { ms: +median(deciles).toFixed(1) },
    };
  } finally {
    stop();
    server.kill();
    await once(server, 'close');
  }
}

async function measure(checkout: string, files: string, env: NodeJS.ProcessEnv, home: string) {
  const cli = join(checkout, 'dist/cli/main.js');
  const before = usedBytes(home);
  await watchedCommand(cli, env, 'db', 'start');
  const steps: Record<string, { seconds: number; GB: number; peakDisk: number }> = {};
  for (const [step, ...args] of [
    ['import', 'import', join(files, 'corpus')],
    ['train', 'train'],
    ['add 0.1%', 'import', join(files, 'update.jsonl.gz')],
    ['train again', 'train'],
  ]) {
    const { seconds, GB, peakDisk } = await watchedCommand(cli, env, ...args, '--corpus', 'bench');
    steps[step] = { seconds, GB, peakDisk };
    console.log(`${step}: ${seconds} s, ${GB} GB`);
  }
  const served = await serve(cli, env, home);
  await watchedCommand(cli, env, 'db', 'stop');
  const folders = execFileSync('du', ['-k', '-d', '1', home], { encoding: 'utf8' }).trim().split('\n');
  const disk = folders
    .map((line) => line.split('\t'))
    .map(([size, path]) => [
      `disk: ${path.slice(home.length + 1) || 'all'}`,
      { GB: gigabytes(1024 * Number(size)) },
    ]);
  const peak = Math.max(...Object.values(steps).map(({ peakDisk }) => peakDisk)) - before;
  console.table({ ...steps, ...served, ...Object.fromEntries(disk), 'disk: peak': { GB: gigabytes(peak) } }, [
    'seconds',
    'ms',
    'GB',
  ]);
}

async function generate(files: string) {
  const update = join(files, 'update.jsonl.gz');
  if (existsSync(update)) return;
  mkdirSync(join(files, 'corpus'), { recursive: true });
  for (let from = 0; from < total; from += PAPERS_A_FILE) {
    const path = join(files, 'corpus', `${String(from).padStart(9, '0')}.jsonl.gz`);
    await writeMedlineShape(path, total, from, Math.min(total, from + PAPERS_A_FILE));
  }
  await writeMedlineShape(update, total, total, total + total / 1000);
}

await inNewHome(async (_, scratch) => {
  const files = join(values.files ?? scratch, String(total));
  await generate(files);
  console.log(`\n${total.toLocaleString('en-US')} synthetic papers, by this checkout`);
  await inNewHome((env, empty) => {
    const home = values.home ?? empty;
    mkdirSync(home, { recursive: true });
    return measure('.', files, { ...env, SURPRISAL_HOME: home }, home);
  });
  const { against } = values;
  if (!against) return;
  console.log(`\nThe same papers, by ${against}`);
  await inNewHome((env, home) => measure(against, files, env, home));
});
