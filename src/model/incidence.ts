import type { Tensor1D, Tensor2D } from '@tensorflow/tfjs-core';
import { invert, listCount, type Lists } from '../corpus/columns/lists.js';
import type { TensorFlow } from './tensorflow.js';

/** A sparse matrix of ones. Its tensors belong to the `tf.tidy` in which it is made. */
export class SparseOnes {
  private readonly columns: Tensor1D;
  private readonly rows: Tensor1D;
  private readonly height: number;

  /** `lists` holds the columns of each row, and at least one in all. */
  constructor(
    private readonly tf: TensorFlow['tf'],
    lists: Lists,
  ) {
    const { offsets, items } = lists;
    this.height = listCount(lists);
    const rows = new Int32Array(items.length);
    for (let row = 0; row < this.height; row++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) rows[at] = row;
    }
    this.columns = tf.tensor1d(items, 'int32');
    this.rows = tf.tensor1d(rows, 'int32');
  }

  times(dense: Tensor2D): Tensor2D {
    const sums = this.tf.sparse.sparseSegmentSum(dense, this.columns, this.rows) as Tensor2D;
    const emptyRows = this.height - sums.shape[0];
    if (emptyRows === 0) return sums;
    return this.tf.concat2d([sums, this.tf.zeros([emptyRows, dense.shape[1]])], 0);
  }
}

/** The edge-by-node incidence matrix A, and its transpose. */
export const incidenceOf = (tf: TensorFlow['tf'], edges: Lists, rowCount: number) => ({
  byEdge: new SparseOnes(tf, edges),
  byNode: new SparseOnes(tf, invert(edges, rowCount)),
});
