import type { GradFunc, Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import { groupPositions } from '../../corpus/columns/lists.js';
import { SparseOnes } from '../incidence.js';
import type { TensorFlow } from '../tensorflow.js';

type Tf = TensorFlow['tf'];

interface Saved {
  inputs: Tensor[];
  output: Tensor;
  attributes: Record<string, unknown>;
}

/** For each of an operation's inputs by name, its gradient from that of the output. */
type Rules = Record<string, (gradient: Tensor, saved: Saved) => Tensor>;

function rulesOf(tf: Tf): Record<string, Rules> {
  /** Sums over the axes along which `input` was broadcast. */
  const shrunkTo = (input: Tensor, gradient: Tensor) => {
    const axes = tf.backend_util.getReductionAxes(input.shape, gradient.shape);
    return tf.reshape(axes.length > 0 ? tf.sum(gradient, axes) : gradient, input.shape);
  };
  /** Repeats along the axes that were summed. */
  const spread = (gradient: Tensor, { inputs: [x], attributes }: Saved) => {
    const axes = tf.util.parseAxisParam(attributes.axis as number | number[], x.shape);
    const kept = x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
    return tf.add(tf.reshape(gradient, kept), tf.zeros(x.shape));
  };
  return {
    [tf.Identity]: { x: (gradient) => tf.clone(gradient) },
    [tf.Reshape]: { x: (gradient, { inputs: [x] }) => tf.reshape(gradient, x.shape) },
    [tf.Transpose]: {
      x: (gradient, { attributes }) =>
        tf.transpose(gradient, tf.backend_util.getUndoAxesPermutation(attributes.perm as number[])),
    },
    [tf.Add]: {
      a: (gradient, { inputs: [a] }) => shrunkTo(a, gradient),
      b: (gradient, { inputs: [, b] }) => shrunkTo(b, gradient),
    },
    [tf.Sub]: {
      a: (gradient, { inputs: [a] }) => shrunkTo(a, gradient),
      b: (gradient, { inputs: [, b] }) => tf.neg(shrunkTo(b, gradient)),
    },
    [tf.Multiply]: {
      a: (gradient, { inputs: [a, b] }) => shrunkTo(a, tf.mul(gradient, b)),
      b: (gradient, { inputs: [a, b] }) => shrunkTo(b, tf.mul(gradient, a)),
    },
    // The network never transposes a product's first factor.
    [tf.BatchMatMul]: {
      a: (gradient, { inputs: [, b], attributes }) => tf.matMul(gradient, b, false, !attributes.transposeB),
      b: (gradient, { inputs: [a], attributes }) =>
        attributes.transposeB ? tf.matMul(gradient, a, true) : tf.matMul(a, gradient, true),
    },
    [tf.Sum]: { x: spread },
    [tf.Mean]: {
      x: (gradient, saved) => spread(tf.mul(gradient, gradient.size / saved.inputs[0].size), saved),
    },
    [tf.Square]: { x: (gradient, { inputs: [x] }) => tf.mul(gradient, tf.mul(x, 2)) },
    [tf.Rsqrt]: {
      x: (gradient, { inputs: [x], output }) => tf.mul(gradient, tf.div(tf.mul(output, -0.5), x)),
    },
    [tf.Log]: { x: (gradient, { inputs: [x] }) => tf.div(gradient, x) },
    [tf.Relu]: { x: (gradient, { inputs: [x] }) => tf.mul(gradient, tf.step(x)) },
    [tf.Softplus]: { x: (gradient, { inputs: [x] }) => tf.mul(gradient, tf.sigmoid(x)) },
    [tf.Softmax]: {
      logits: (gradient, { output }) =>
        tf.mul(output, tf.sub(gradient, tf.sum(tf.mul(gradient, output), -1, true))),
    },
    // Of rows. TensorFlow's own rule needs a kernel that WASM lacks.
    [tf.GatherV2]: {
      x: (gradient, { inputs: [x, rows] }) =>
        new SparseOnes(tf, groupPositions(rows.dataSync<'int32'>(), x.shape[0])).times(gradient as Tensor2D),
      indices: (_, { inputs: [, rows] }) => tf.zeros(rows.shape),
    },
  };
}

/**
 * TensorFlow.js ships its gradients only in packages that come with the native backend, or that are over 100 MB.
 * This registers those of the few operations that the network uses, where they are missing.
 */
export function registerGradients(tf: Tf): void {
  for (const [kernelName, rules] of Object.entries(rulesOf(tf))) {
    if (tf.getGradient(kernelName)) continue;
    const gradFunc: GradFunc = (gradient, saved, attributes) => {
      const all = { inputs: saved.slice(0, -1), output: saved[saved.length - 1], attributes };
      const inputs = Object.entries(rules);
      return Object.fromEntries(inputs.map(([name, rule]) => [name, () => rule(gradient as Tensor, all)]));
    };
    tf.registerGradient({ kernelName, inputsToSave: Object.keys(rules), outputsToSave: [true], gradFunc });
  }
}
