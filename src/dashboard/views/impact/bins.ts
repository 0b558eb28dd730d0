// A click on a bin puts its percentile ranges in the URL, and a dialog lists the papers in them.
import * as Plot from '@observablehq/plot';
import { UNSEEN } from '../../charts/theme.js';
import { linkWith } from '../../route.js';
import type { Ranking } from '../../words.js';

/** In a range, it stands for whichever outcome is chosen. */
export const CITATIONS = 'CITATIONS';

type Range = [measure: string, ranking: Ranking, from: number, to: number];

/** A figure uses only papers that have both percentiles, which a whole range asks for. */
export const ranked = (measure: string, ranking: Ranking = 'RAW'): Range => [measure, ranking, 0, 100];

export const binLink = (...ranges: Range[]): string =>
  linkWith({ bin: ranges.map((range) => range.join('~')) });

/** Links to bins carry the rest of the URL, so a chart that has them is drawn again when this changes. */
export const withoutBin = (): string => linkWith({ bin: null });

export const spanText = (from: number, to: number): string => `${+from.toFixed(1)}–${+to.toFixed(1)}`;

/** A link over each bin, to its full height unless `edges` say otherwise. */
export const binTargets = <Row>(
  rows: Row[],
  edges: Plot.RectOptions,
  href: (row: Row) => string,
  describe: (row: Row) => string,
) => Plot.rect(rows, { ...edges, href, ariaLabel: describe, ...UNSEEN });
