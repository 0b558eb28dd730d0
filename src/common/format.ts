let counts: Intl.NumberFormat | undefined;

/** One format is kept, since making it takes far longer than using it. */
export const formatCount = (count: number): string =>
  (counts ??= new Intl.NumberFormat('en-US')).format(count);

export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A paper's percentile is shown rounded down, so that none is said to be above all the others. */
export const downToTenths = (percentile: number): number => Math.floor(10 * percentile) / 10;

/** "1 paper", "2,000 papers". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
