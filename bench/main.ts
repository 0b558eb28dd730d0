// `npm run bench` runs every benchmark, one after another. `npm run bench -- NAME ARGUMENTS…` runs one.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';

const ALL = [
  'storing',
  'pipeline',
  'readers',
  'model',
  'model-medline',
  'rivals',
  'completion',
  'medline',
  'deciles',
  'text',
  'reference-matching',
  'disruption',
  'regression',
  'strays',
  'identity',
  'training',
  'everything',
];

const [only, ...args] = process.argv.slice(2);
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of only ? [only] : ALL) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
