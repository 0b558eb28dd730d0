import type { Tensor, Tensor1D, Variable } from '@tensorflow/tfjs-core';
import { randomNormal } from 'd3-random';
import type { Random } from '../../common/random.js';
import type { TensorFlow } from '../tensorflow.js';

export const SHAPE = { dimensions: 32, blocks: 4, heads: 4, hidden: 64 };

const { dimensions: D, heads: HEADS, hidden: HIDDEN } = SHAPE;
const HEAD_WIDTH = D / HEADS;
const EMBEDDING_SPREAD = 0.05;
/** A block starts by adding little to its input. */
const OUTPUT_SPREAD = 0.01;
const MASKED = -1e9;

type Dense = (input: Tensor) => Tensor;
type Block = Record<'query' | 'key' | 'value' | 'merge' | 'widen' | 'narrow', Dense>;

/**
 * The supplement's hyper-Transformer: embeddings go through encoder blocks with no position encoding, are summed, and
 * pass one linear layer. Its methods make tensors, so call them within `tf.tidy`.
 */
export class Network {
  readonly variables: Variable[] = [];
  private readonly embeddings: Tensor;
  private readonly blocks: Block[];
  private readonly readOut: Tensor;

  /** It starts near the model whose logit is the sum of its nodes' `startingLogits`. */
  constructor(
    private readonly tf: TensorFlow['tf'],
    startingLogits: ArrayLike<number>,
    random: Random,
  ) {
    const normal = randomNormal.source(random)();
    const variable = (rows: number, columns: number, valueAt: (at: number) => number) => {
      const values = Float32Array.from({ length: rows * columns }, (_, at) => valueAt(at));
      this.variables.push(tf.tidy(() => tf.variable(tf.tensor2d(values, [rows, columns]))));
      return this.variables[this.variables.length - 1];
    };
    const dense = (inputs: number, outputs: number, spread = inputs ** -0.5): Dense => {
      const [weights, bias] = [
        variable(inputs, outputs, () => spread * normal()),
        variable(1, outputs, () => 0),
      ];
      return (input) => tf.add(tf.matMul(input, weights), bias);
    };
    this.embeddings = variable(startingLogits.length, D, (at) =>
      at % D === 0 ? startingLogits[at / D] : EMBEDDING_SPREAD * normal(),
    );
    this.blocks = Array.from({ length: SHAPE.blocks }, () => ({
      query: dense(D, D),
      key: dense(D, D),
      value: dense(D, D),
      merge: dense(D, D, OUTPUT_SPREAD),
      widen: dense(D, HIDDEN),
      narrow: dense(HIDDEN, D, OUTPUT_SPREAD),
    }));
    this.readOut = variable(D, 1, (at) => Number(at === 0));
  }

  /** For each set, the logit whose softplus is its rate y, and the novelty of its softmaxed encodings. */
  run(sets: ArrayLike<number>[]): { logits: Tensor1D; novelties: () => Tensor1D } {
    const { tf } = this;
    const width = sets.reduce((widest, set) => Math.max(widest, set.length), 0);
    const [rows, isNode] = [new Int32Array(sets.length * width), new Float32Array(sets.length * width)];
    sets.forEach((set, index) => {
      rows.set(set, index * width);
      isNode.fill(1, index * width, index * width + set.length);
    });
    const padding = tf.tensor(
      isNode.map((flag) => (1 - flag) * MASKED),
      [sets.length, 1, 1, width],
    );
    const encodings = this.blocks.reduce(
      (input, block) => this.encode(block, input, padding),
      tf.gather(this.embeddings, tf.tensor1d(rows, 'int32')),
    );
    const sumOverNodes = (values: Tensor) =>
      tf.sum(tf.reshape(tf.mul(values, tf.tensor2d(isNode, [isNode.length, 1])), [sets.length, width, D]), 1);
    return {
      logits: tf.reshape(tf.matMul(sumOverNodes(encodings), this.readOut), [sets.length]),
      novelties: () => tf.neg(tf.logSumExp<Tensor1D>(sumOverNodes(tf.logSoftmax(encodings)), 1)),
    };
  }

  dispose(): void {
    this.tf.dispose(this.variables);
  }

  private encode(block: Block, input: Tensor, padding: Tensor): Tensor {
    const { tf } = this;
    const [count, , , width] = padding.shape as number[];
    const swapHeads = (values: Tensor) => tf.transpose(values, [0, 2, 1, 3]);
    const normalised = this.normalise(input);
    const [queries, keys, values] = [block.query, block.key, block.value].map((project) =>
      swapHeads(tf.reshape(project(normalised), [count, width, HEADS, HEAD_WIDTH])),
    );
    const affinities = tf.matMul(tf.mul(queries, HEAD_WIDTH ** -0.5), keys, false, true);
    const attended = tf.matMul(tf.softmax(tf.add(affinities, padding)), values);
    const mixed = tf.add(input, block.merge(tf.reshape(swapHeads(attended), [count * width, D])));
    return tf.add(mixed, block.narrow(tf.relu(block.widen(this.normalise(mixed)))));
  }

  /** Layer normalisation by the root mean square. The dense layer that follows supplies its gain. */
  private normalise(input: Tensor): Tensor {
    const { tf } = this;
    return tf.mul(input, tf.rsqrt(tf.add(tf.mean(tf.square(input), 1, true), 1e-5)));
  }
}

/** About as many nodes as go through the network at once. */
const BATCH_NODES = 4096;
/** Attention holds a number for each pair of a set. */
const BATCH_PAIRS = 2 ** 18;

/** The indexes of the sets, in batches of like size, so that little is padding. */
export function batchesBySize(sets: ArrayLike<number>[]): number[][] {
  const batches: number[][] = [];
  for (const index of [...sets.keys()].sort((a, b) => sets[a].length - sets[b].length)) {
    const { length } = sets[index];
    const last = batches.at(-1);
    if (last && last.length < Math.min(BATCH_NODES / length, BATCH_PAIRS / length ** 2)) last.push(index);
    else batches.push([index]);
  }
  return batches;
}
