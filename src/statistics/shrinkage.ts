/**
 * Shrinks groups' means toward that of all, each by how little its size lets it say (empirical Bayes). The spread of
 * the true means is estimated from the groups themselves, by DerSimonian and Laird's method of moments.
 */
export class Shrinkage {
  private groupCount = 0;
  private countSum = 0;
  private squaredCountSum = 0;
  private weightedSum = 0;
  private weightedSquareSum = 0;

  /** `variance` is that of a single value. */
  constructor(private readonly variance: number) {}

  add(mean: number, count: number): void {
    if (count === 0) return;
    this.groupCount++;
    this.countSum += count;
    this.squaredCountSum += count * count;
    this.weightedSum += count * mean;
    this.weightedSquareSum += count * mean * mean;
  }

  /** Once all groups have been added. NaN for an empty group. */
  shrink(mean: number, count: number): number {
    const { groupCount, countSum, variance } = this;
    const centre = this.weightedSum / countSum;
    const excess = this.weightedSquareSum - countSum * centre * centre - (groupCount - 1) * variance;
    const spread = groupCount > 1 && excess > 0 ? excess / (countSum - this.squaredCountSum / countSum) : 0;
    const weight = spread > 0 ? spread / (spread + variance / count) : 0;
    return centre + weight * (mean - centre);
  }
}
