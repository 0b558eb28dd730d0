import { Matrix } from 'ml-matrix';
import type { Grouping } from './group-ranks.js';

const ROUNDING = 1e-9;

/**
 * A regression's design matrix, without its zeros: an indicator for each group of each factor, and then a column for
 * each variable. Variables are centred, which changes no slope and keeps the sums well conditioned.
 */
export class Design {
  readonly width: number;
  /** The column of the first variable. */
  readonly firstVariable: number;
  /** The entries of the row that was loaded last, in ascending columns. */
  readonly columns: Int32Array;
  readonly values: Float64Array;
  private readonly means: number[];

  constructor(
    readonly rowCount: number,
    readonly factors: Grouping[],
    private readonly variables: Float64Array[],
  ) {
    this.firstVariable = factors.reduce((sum, { count }) => sum + count, 0);
    this.width = this.firstVariable + variables.length;
    this.columns = new Int32Array(factors.length + variables.length).map(
      (_, at) => this.firstVariable + at - factors.length,
    );
    this.values = new Float64Array(this.columns.length).fill(1);
    this.means = variables.map((variable) => variable.reduce((sum, value) => sum + value, 0) / rowCount);
  }

  /** Loads a row, and gives its product with `weights`. */
  load(row: number, weights: Float64Array): number {
    const { factors, variables, columns, values, means, firstVariable } = this;
    let product = 0;
    for (let at = 0, start = 0; at < factors.length; start += factors[at++].count)
      product += weights[(columns[at] = start + factors[at].groups[row])];
    for (let at = 0; at < variables.length; at++)
      product += weights[firstVariable + at] * (values[factors.length + at] = variables[at][row] - means[at]);
    return product;
  }

  /** Adds `scale` times the loaded row. */
  addRow(sums: Float64Array, scale: number): void {
    const { columns, values } = this;
    for (let at = 0; at < columns.length; at++) sums[columns[at]] += scale * values[at];
  }

  /** Adds `scale` times the loaded row's outer product, to the lower triangle of a square of sums. */
  addSquare(sums: Float64Array, scale: number): void {
    const { columns, values, width } = this;
    for (let i = 0; i < columns.length; i++) {
      const line = columns[i] * width;
      const scaled = scale * values[i];
      for (let j = 0; j <= i; j++) sums[line + columns[j]] += scaled * values[j];
    }
  }

  /** The symmetric matrix of such sums, over some ascending columns. */
  matrixOf(sums: Float64Array, kept: number[]): Matrix {
    return new Matrix(kept.map((i) => kept.map((j) => sums[Math.max(i, j) * this.width + Math.min(i, j)])));
  }

  /** For each column, the share of its squares that the columns before it leave unexplained. 0 for a redundant one. */
  independentShares(): number[] {
    const { width } = this;
    const [sums, zeros] = [new Float64Array(width * width), new Float64Array(width)];
    for (let row = 0; row < this.rowCount; row++) {
      this.load(row, zeros);
      this.addSquare(sums, 1);
    }
    const squares = Array.from(zeros, (_, column) => sums[column * width + column]);
    return squares.map((square, pivot) => {
      const left = sums[pivot * width + pivot];
      if (!(left > ROUNDING * Math.max(1, square))) return 0;
      for (let i = pivot + 1; i < width; i++) {
        const ratio = sums[i * width + pivot] / left;
        for (let j = pivot + 1; j <= i; j++) sums[i * width + j] -= ratio * sums[j * width + pivot];
      }
      return left / square;
    });
  }
}
