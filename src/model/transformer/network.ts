import type { Tensor, Tensor1D, Variable } from '@tensorflow/tfjs-core';
import { randomNormal } from 'd3-random';
import type { Random } from '../../common/random.js';
import type { TensorFlow } from '../tensorflow.js';

export const SHAPE = { dimensions: 32, blocks: 4, heads: 4, hidden: 64 };

const { dimensions: D, heads: HEADS, hidden: HIDDEN } = SHAPE;
const HEAD_WIDTH = D / HEADS;
const MASKED = -1e9;

type Dense = (input: Tensor) => Tensor;
type Block = Record<'query' | 'key' | 'value' | 'merge' | 'widen' | 'narrow', Dense>;

/**
 * The supplement's hyper-Transformer: embeddings go through encoder blocks with no position encoding, are summed, and
 * pass one linear layer. Its methods make tensors, so call them within `tf.tidy`.
 */
export class Network {
  readonly variables: Variable[] = [];
  /** How far each node's embedding lies from its anchor. */
  private readonly shifts: Tensor;
  private readonly blocks: Block[];
  private readonly readOut: Dense;

  /**
   * `anchors` are the starting embeddings, and become the network's to dispose of. At the start the blocks add nothing,
   * a node attends to those like it, and a set's logit is the sum of its nodes' first coordinates.
   */
  constructor(
    private readonly tf: TensorFlow['tf'],
    private readonly anchors: Tensor,
    random: Random,
  ) {
    const normal = randomNormal.source(random)();
    const zero = () => 0;
    const scattered = () => normal() / Math.sqrt(D);
    const nearIdentity = (at: number) => Number(at % (D + 1) === 0) + 0.05 * normal();
    const variable = (rows: number, columns: number, valueAt: (at: number) => number) => {
      const values = Float32Array.from({ length: rows * columns }, (_, at) => valueAt(at));
      this.variables.push(tf.tidy(() => tf.variable(tf.tensor2d(values, [rows, columns]))));
      return this.variables[this.variables.length - 1];
    };
    const dense = (inputs: number, outputs: number, weightAt: (at: number) => number): Dense => {
      const [weights, bias] = [variable(inputs, outputs, weightAt), variable(1, outputs, zero)];
      return (input) => tf.add(tf.matMul(input, weights), bias);
    };
    this.shifts = variable(anchors.shape[0], D, zero);
    this.blocks = Array.from({ length: SHAPE.blocks }, () => ({
      query: dense(D, D, nearIdentity),
      key: dense(D, D, nearIdentity),
      value: dense(D, D, scattered),
      merge: dense(D, D, zero),
      widen: dense(D, HIDDEN, scattered),
      narrow: dense(HIDDEN, D, zero),
    }));
    this.readOut = dense(D, 1, (at) => Number(at === 0));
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
      tf.gather(tf.add(this.anchors, this.shifts), tf.tensor1d(rows, 'int32')),
    );
    const sumOverNodes = (values: Tensor) =>
      tf.sum(tf.reshape(tf.mul(values, tf.tensor2d(isNode, [isNode.length, 1])), [sets.length, width, D]), 1);
    return {
      logits: tf.reshape(this.readOut(sumOverNodes(encodings)), [sets.length]),
      novelties: () => tf.neg(tf.logSumExp<Tensor1D>(sumOverNodes(tf.logSoftmax(encodings)), 1)),
    };
  }

  /** The embeddings' summed squared distance from their anchors. */
  drift(): Tensor {
    return this.tf.sum(this.tf.square(this.shifts));
  }

  dispose(): void {
    this.tf.dispose([this.anchors, ...this.variables]);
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
export function batchesBySize(sets: ArrayLike<number>[], fewestBatches = 1): number[][] {
  const nodes = Math.min(BATCH_NODES, sets.reduce((sum, { length }) => sum + length, 0) / fewestBatches);
  const batches: number[][] = [];
  for (const index of [...sets.keys()].sort((a, b) => sets[a].length - sets[b].length)) {
    const { length } = sets[index];
    const last = batches.at(-1);
    if (last && last.length < Math.min(nodes / length, BATCH_PAIRS / length ** 2)) last.push(index);
    else batches.push([index]);
  }
  return batches;
}
