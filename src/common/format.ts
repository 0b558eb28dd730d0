export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** "1 paper", "2,000 papers". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
