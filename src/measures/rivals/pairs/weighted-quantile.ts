function swap(values: Float64Array, weights: Float64Array, i: number, j: number): void {
  const value = values[i];
  const weight = weights[i];
  values[i] = values[j];
  weights[i] = weights[j];
  values[j] = value;
  weights[j] = weight;
}

/** The value at a rank, from 0, were each repeated as often as its weight. Reorders both arrays alike. */
function valueAtRank(values: Float64Array, weights: Float64Array, rank: number): number {
  for (let from = 0, to = values.length; ;) {
    const pivot = values[(from + to) >>> 1];
    let [equalFrom, equalTo, below, equal] = [from, to, 0, 0];
    for (let at = from; at < equalTo;) {
      if (values[at] > pivot) swap(values, weights, at, --equalTo);
      else if (values[at] === pivot) equal += weights[at++];
      else {
        below += weights[at];
        swap(values, weights, at++, equalFrom++);
      }
    }
    if (rank < below) to = equalFrom;
    else if (rank < below + equal) return pivot;
    else [from, rank] = [equalTo, rank - below - equal];
  }
}

/** The quantile, by linear interpolation, of values repeated as often as their whole weights. Reorders both. */
export function weightedQuantile(values: Float64Array, weights: Float64Array, share: number): number {
  let total = 0;
  for (let at = 0; at < weights.length; at++) total += weights[at];
  const rank = share * (total - 1);
  const low = valueAtRank(values, weights, Math.floor(rank));
  return rank % 1 === 0 ? low : low + (rank % 1) * (valueAtRank(values, weights, Math.ceil(rank)) - low);
}
