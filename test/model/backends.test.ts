import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { loadTensorFlow } from '../../src/model/tensorflow.js';

const FIT = `
  import { fitHypergraph } from './src/model/fit.ts';
  import { fitSettings } from './src/model/settings.ts';
  import { hypergraphOf, plantedPapers } from './test/model/planted.ts';
  const isLoadedEarly = '_tfGlobals' in globalThis;
  const hypergraph = hypergraphOf(plantedPapers({ years: 5, perYear: 1000, isEven: true }));
  const fits = [];
  for (const method of ['em', 'paper']) {
    const { backend, model } = await fitHypergraph(hypergraph, 'content', fitSettings({ method, dimensions: 4 }));
    const { theta } = model.years.at(-1);
    const [a, b, c] = [0, 4, 1].map((node) => theta.subarray(4 * model.rowOfNode[node]).subarray(0, 4));
    const dot = (x, y) => Math.round(x.reduce((sum, value, d) => sum + value * y[d], 0));
    fits.push({ backend, sameField: dot(a, b), otherField: dot(a, c) });
  }
  console.log(JSON.stringify({ isLoadedEarly, fits }));`;

// As after an install in which npm dropped the optional package.
const HIDE_NATIVE = `
  import Module from 'node:module';
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (name, ...rest) => {
    if (name === '@tensorflow/tfjs-node') throw new Error("Cannot find module '" + name + "'");
    return resolve(name, ...rest);
  };`;

// A terminal that is being resized sends this signal, and Node handles it.
const MULTIPLY_UNDER_SIGNALS = `
  import { spawn } from 'node:child_process';
  import { once } from 'node:events';
  import { loadTensorFlow } from './src/model/tensorflow.ts';
  const { tf } = await loadTensorFlow();
  process.on('SIGWINCH', () => {});
  const sender = spawn('sh', ['-c', 'while kill -WINCH $PPID; do sleep 0.002; done'], { stdio: 'ignore' });
  await once(process, 'SIGWINCH');
  const ones = tf.ones([10_000, 48]);
  const sums = new Set();
  for (let run = 0; run < 300; run++) tf.matMul(ones, ones, true).dataSync().forEach((sum) => sums.add(sum));
  sender.kill();
  console.log([...sums].join());`;

const run = (backend: string, program = FIT) =>
  spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', program], {
    env: { ...process.env, SURPRISAL_BACKEND: backend },
    encoding: 'utf8',
  });

function expectQuietFit({ stdout, stderr }, backend: string) {
  const fit = { backend, sameField: 1, otherField: 0 };
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({ isLoadedEarly: false, fits: [fit, fit] });
}

it('fits quietly on the native backend', async ({ skip }) => {
  const { whyNotNative } = await loadTensorFlow();
  skip(whyNotNative !== null, whyNotNative);
  expectQuietFit(run('native'), 'native');
});

it('multiplies rightly on the native backend while signals arrive', async ({ skip }) => {
  const { whyNotNative } = await loadTensorFlow();
  skip(whyNotNative !== null, whyNotNative);
  expect(run('native', MULTIPLY_UNDER_SIGNALS)).toMatchObject({ stdout: '10000\n', stderr: '', status: 0 });
});

it('fits quietly on WASM when asked to', () => expectQuietFit(run('wasm'), 'wasm'));

it('falls back to WASM without the native package', () => expectQuietFit(run('', HIDE_NATIVE + FIT), 'wasm'));

it('refuses a backend that is missing or unknown', () => {
  expect(run('native', HIDE_NATIVE + FIT).stderr).toMatch(
    /is native, but .* is not installed.*surprisal build-native/,
  );
  expect(run('gpu').stderr).toContain('SURPRISAL_BACKEND must be native or wasm, not "gpu".');
});
