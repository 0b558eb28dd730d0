import type { Tensor2D } from '@tensorflow/tfjs-core';
import { spreadEvenly } from '../../common/spread-evenly.js';
import { listCount, listLength } from '../../corpus/columns/lists.js';
import { incidenceOf } from '../incidence.js';
import type { TensorFlow } from '../tensorflow.js';
import { KNOWN_FROM } from '../vocabulary.js';
import { sharpnessFor } from './sharpness.js';
import type { Tuning } from './tuning.js';
import type { Fold } from './folds.js';

type Tf = TensorFlow['tf'];

interface Options {
  /** Last year's θ. */
  last: Tensor2D;
  start: Tensor2D;
  passes: number;
  tuning: Tuning;
}

/** This share of every θ is uniform, which bounds what one node can add to a novelty. */
const UNIFORM_SHARE = 0.02;
/** A node in this many papers has half a say in which dimensions a paper belongs to. */
const HALF_TRUST = 3;
const SAMPLED_EDGES = 512;

const column = (tf: Tf, values: Float32Array) => tf.tensor2d(values, [values.length, 1]);

function papersOfNodes(folds: Fold[], nodeCount: number): Float32Array {
  const papers = new Float32Array(nodeCount);
  for (const { edges } of folds) for (let at = 0; at < edges.items.length; at++) papers[edges.items[at]]++;
  return papers;
}

/** The M step: θ from the counts of some folds, which hold each node in `papers` papers. */
function estimator(
  tf: Tf,
  papers: Float32Array,
  { last, tuning }: Options,
): (counts: Tensor2D[]) => Tensor2D {
  // A known node with too few papers in the window has older ones, for which last year's θ stands in.
  const older = papers.map((count) => Math.max(0, KNOWN_FROM - count));
  const shareOf = (count: number, node: number) =>
    ((1 - UNIFORM_SHARE) * count) / (papers[node] + older[node] + tuning.priorPapers);
  const [ofCounts, ofLast] = [papers.map(shareOf), older.map(shareOf)];
  const uniform = ofCounts.map((share, node) => (1 - share - ofLast[node]) / last.shape[1]);
  const prior = tf.tidy(() => tf.add(tf.mul(last, column(tf, ofLast)), column(tf, uniform)));
  const weight = column(tf, ofCounts);
  return (counts) => {
    const total = tf.addN(counts);
    // Every dimension gets the same mass, so none can starve or swallow the others.
    const balanced = tf.div(total, tf.add(tf.sum(total, 0, true), 1e-9));
    return tf.add(tf.mul(balanced, tf.div(weight, tf.add(tf.sum(balanced, 1, true), 1e-30))), prior);
  };
}

function prepare(tf: Tf, { edges, weights }: Fold, papers: Float32Array, options: Options) {
  const own = papersOfNodes([{ edges, weights }], papers.length);
  const sample = spreadEvenly({ start: 0, end: listCount(edges) }, SAMPLED_EDGES);
  const elsewhere = papers.map((count, node) => count - own[node]);
  return {
    ...incidenceOf(tf, edges, papers.length),
    weights: column(tf, weights),
    temper: column(
      tf,
      weights.map((_, edge) => 1 / Math.sqrt(listLength(edges, edge))),
    ),
    sample: tf.tensor1d(sample, 'int32'),
    fromOtherFolds: estimator(tf, elsewhere, options),
  };
}

/**
 * Tempered EM, a fold at a time. A fold's papers are placed by the θ that the other folds give, so a rare
 * node cannot confirm its own place. The first pass has no counts yet, and starts from `start`.
 */
export function fitMemberships(tf: Tf, folds: Fold[], options: Options): Tensor2D {
  const { last, start, passes, tuning } = options;
  const [nodeCount, dimensions] = last.shape;
  const papers = papersOfNodes(folds, nodeCount);
  const trust = column(
    tf,
    papers.map((count) => 1 / (1 + HALF_TRUST / Math.max(count, KNOWN_FROM))),
  );
  const prepared = folds.map((fold) => prepare(tf, fold, papers, options));
  const counts: Tensor2D[] = [];
  let sharpness = 1;
  for (let pass = 0; pass < passes; pass++) {
    for (const [index, fold] of prepared.entries()) {
      counts.at(index)?.dispose();
      counts[index] = tf.tidy(() => {
        const theta = pass === 0 ? start : fold.fromOtherFolds(counts.toSpliced(index, 1));
        const logs = fold.byEdge.times(tf.mul(tf.log(theta), trust));
        if (index === 0) {
          const scores = tf.mul(tf.gather(logs, fold.sample), tf.gather(fold.temper, fold.sample));
          sharpness = sharpnessFor(scores.dataSync<'float32'>(), dimensions, sharpness, tuning);
        }
        const shares = tf.softmax(tf.mul(logs, tf.mul(fold.temper, sharpness)));
        return fold.byNode.times(tf.mul(shares, fold.weights));
      });
    }
  }
  return estimator(tf, papers, options)(counts);
}
