import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import { yearRange } from '../../src/corpus/dataset.js';
import { computeRivals } from '../../src/measures/rivals/index.js';
import { scoreAt } from '../../src/measures/score.js';
import { loadTensorFlow } from '../../src/model/tensorflow.js';
import { Network } from '../../src/model/transformer/network.js';
import { datasetOf, paper } from '../support/datasets.js';

const { tf } = await loadTensorFlow();

describe('the Transformer', () => {
  test('the output depends neither on the order of nodes nor on padding', () => {
    const network = new Network(tf, tf.zeros([20, 32]), seededRandom(1));
    // Large weights everywhere, so that any leak through attention would show.
    network.variables.forEach((variable, seed) =>
      variable.assign(tf.randomNormal(variable.shape, 0, 0.2, 'float32', seed + 1)),
    );
    const firstOf = (...sets: number[][]) =>
      tf.tidy(() => {
        const { logits, novelties } = network.run(sets);
        return [logits.dataSync()[0], novelties().dataSync()[0]];
      });
    const plain = firstOf([3, 7, 11]).map((value) => expect.closeTo(value, 3));
    expect(firstOf([11, 3, 7])).toEqual(plain);
    expect(firstOf([3, 7, 11], [1, 2, 3, 4, 5, 6, 7, 8, 9])).toEqual(plain);
    expect(firstOf([3, 7, 11, 0])).not.toEqual(plain);
  });

  // Synthetic: each paper has three concepts from one of four fields, and all concepts are equally popular.
  const random = seededRandom(1);
  const records = Array.from({ length: 2400 }, (_, index) => {
    const first = Math.floor(random() * 10);
    const picks = [first, first + 1 + Math.floor(random() * 4), first + 5 + Math.floor(random() * 5)];
    return paper(`p${index}`, 2001 + Math.floor(index / 600), {
      concepts: picks.map((pick) => `f${index % 4}c${pick % 10}`),
    });
  });
  const run = async (some: typeof records, transformerYears: number[]) =>
    computeRivals(await datasetOf(some), { names: ['transformer'], seed: 1, transformerYears }, silent);

  test('it learns what popularity cannot, from earlier years only, and leaks no tensors', async () => {
    const tensors = tf.memory().numTensors;
    const {
      TRANSFORMER_CONTENT: novelty,
      TRANSFORMER_CONTENT_RATE: rate,
      TRANSFORMER_CONTEXT: context,
    } = await run(records, [2003]);
    expect(tf.memory().numTensors).toBe(tensors);
    const [quality] = rate.about.quality ?? [];
    expect(quality.auc).toBeGreaterThan(0.85);
    expect(quality.popularityAuc).toBeLessThan(0.6);

    const { start, end } = yearRange(await datasetOf(records), 2003);
    expect(rate.columns.scores.slice(start, end).every((score) => score < 0)).toBe(true);
    expect(novelty.columns.scores.slice(start, end).every((score) => score > 0)).toBe(true);
    const reasons = [0, start - 1, end].map((index) => scoreAt(novelty.columns, index).unscoredReason);
    expect(reasons).toEqual(['NO_MODEL', 'NOT_COMPUTED', 'NOT_COMPUTED']);
    expect(scoreAt(context.columns, start).unscoredReason).toBe('NO_MODEL');

    const shorter = await run(
      records.filter(({ year }) => year <= 2003),
      [2003],
    );
    expect(shorter.TRANSFORMER_CONTENT_RATE.columns.scores).toEqual(rate.columns.scores.slice(0, end));
  });

  test('it refuses a year that it cannot score', async () => {
    await expect(run(records, [2001, 2003, 2030])).rejects.toThrow(
      /cannot score 2001, 2030.*from 2002 to 2004/,
    );
  });
});

const ON_WASM = `
  import { seededRandom } from './src/common/random.ts';
  import { loadTensorFlow } from './src/model/tensorflow.ts';
  import { Network } from './src/model/transformer/network.ts';
  import { transformerYears } from './src/model/transformer/score-years.ts';
  import { hypergraphOf, plantedPapers } from './test/model/planted.ts';
  const { tf, backend } = await loadTensorFlow();
  const papers = hypergraphOf(plantedPapers({ years: 2, perYear: 400, nodes: 60, isEven: true }));
  const [{ run }] = await transformerYears(papers, seededRandom);
  const { auc, popularityAuc } = run(() => {});
  const tensors = tf.memory().numTensors;

  const network = new Network(tf, tf.zeros([8, 32]), seededRandom(1));
  network.variables.forEach((variable, seed) => variable.assign(tf.randomNormal(variable.shape, 0, 0.15, 'float32', seed + 1)));
  const loss = () => {
    const rates = tf.softplus(network.run([[3, 7, 1], [3, 0]]).logits);
    return tf.add(tf.sum(tf.sub(rates, tf.mul([2, 1], tf.log(rates)))), tf.mul(network.drift(), 0.1));
  };
  const { grads } = tf.variableGrads(loss, network.variables);
  // Along its own gradient, each variable must raise the loss at the rate of that gradient's length.
  const slopes = network.variables.map((variable) => {
    const [start, gradient] = [variable.clone(), grads[variable.name]];
    const length = Math.hypot(...gradient.dataSync());
    const lossAt = (step) => (variable.assign(tf.add(start, tf.mul(gradient, step / length))), loss().dataSync()[0]);
    const slope = (lossAt(0.004) - lossAt(-0.004)) / 0.008;
    variable.assign(start);
    return { length, slope };
  });
  console.log(JSON.stringify({ backend, auc, popularityAuc, tensors, slopes }));`;

test('on WASM it learns too, by gradients that match finite differences', () => {
  const env = { ...process.env, SURPRISAL_BACKEND: 'wasm' };
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', ON_WASM], {
    env,
  });
  const { backend, auc, popularityAuc, tensors, slopes } = JSON.parse(String(printed));
  expect({ backend, tensors }).toEqual({ backend: 'wasm', tensors: 0 });
  expect(auc).toBeGreaterThan(0.75);
  expect(popularityAuc).toBeLessThan(0.6);
  expect(slopes).toHaveLength(51);
  for (const { length, slope } of slopes)
    expect(Math.abs(slope - length)).toBeLessThan(0.002 + 0.03 * length);
});
