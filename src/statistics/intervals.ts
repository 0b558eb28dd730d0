import jStat from 'jstat';

/** A 95% interval. Both ends are NaN where the data cannot give one. */
export interface Interval {
  low: number;
  high: number;
}

export const NO_INTERVAL: Interval = { low: NaN, high: NaN };

const Z = 1.959963984540054;

/** Wilson's score interval for a proportion. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return NO_INTERVAL;
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}

/** Student's t interval for the mean of `count` values. */
export function meanInterval(mean: number, standardError: number, count: number): Interval {
  if (count < 2) return NO_INTERVAL;
  const reach = jStat.studentt.inv(0.975, count - 1) * standardError;
  return { low: mean - reach, high: mean + reach };
}

/** Fisher's interval for Pearson's correlation of `count` pairs. */
export function correlationInterval(correlation: number, count: number): Interval {
  if (count < 4) return NO_INTERVAL;
  const centre = Math.atanh(correlation);
  const reach = Z / Math.sqrt(count - 3);
  return { low: Math.tanh(centre - reach), high: Math.tanh(centre + reach) };
}

/** For the ratio of two Poisson counts: the odds at the ends of Wilson's interval for the first one's share. */
export function ratioInterval(count: number, otherCount: number): Interval {
  const { low, high } = wilsonInterval(count, count + otherCount);
  return { low: low / (1 - low), high: high / (1 - high) };
}
