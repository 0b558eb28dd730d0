import * as Plot from '@observablehq/plot';
import { fixed, sizeLabel } from '../words.js';

// Blue, vermilion and grey stay apart under each kind of colour blindness, and are dark enough for text.
export const BLUE = '#0b5d9b';
export const VERMILION = '#b84a00';
export const GREY = '#6f7378';
export const PALE = '#c9cdd2';
export const INK = '#1d2228';

export const RANKING_COLOURS = { ADJUSTED: BLUE, RAW: VERMILION };

/** Dashed and drawn last, since it often lies on the raw line. */
export const SIZE_ALONE = { stroke: INK, strokeWidth: 1.25, strokeDasharray: '5 4' };

export const rankingKey = (sizeText: string): [string, string][] => [
  ['Adjusted', RANKING_COLOURS.ADJUSTED],
  ['Raw', RANKING_COLOURS.RAW],
  [`${sizeText} alone`, INK],
];

/** For a shape that is there only to be pointed at. */
export const UNSEEN = { fill: 'none', stroke: 'none', pointerEvents: 'all', className: 'bins' };

/** Paul Tol's muted scheme, for a hypergraph's ten fields. */
export const FIELD_COLOURS = [
  '#332288',
  '#cc6677',
  '#117733',
  '#ddcc77',
  '#88ccee',
  '#882255',
  '#44aa99',
  '#999933',
  '#aa4499',
  '#999999',
];

export const PERCENTILE_AXIS = { domain: [0, 100], ticks: [0, 25, 50, 75, 100] };

export const YEAR_AXIS = {
  label: 'Year',
  tickFormat: (year: number) => (Number.isInteger(year) ? String(year) : ''),
  tickSpacing: 70,
  inset: 8,
};

export const RATE_AXIS = { tickFormat: (rate: number) => `${Number((100 * rate).toFixed(2))}%`, grid: true };

/** A dotted line at the level that no effect would give. */
export const reference = (level: number | null | undefined, rule = Plot.ruleY): Plot.Markish =>
  rule([level], { stroke: GREY, strokeDasharray: '2 3' });

export const sizeText = (size: number | null): string => fixed(size, size !== null && size < 9.95 ? 1 : 0);

/** Mean sizes in a row under the x axis. The chart needs `ROOM_FOR_SIZES`. */
export const sizeRow = <Row>(
  measure: string,
  rows: Row[],
  x: (row: Row) => number,
  size: (row: Row) => number | null,
) => [
  Plot.text(rows, {
    x,
    text: (row: Row) => sizeText(size(row)),
    frameAnchor: 'bottom',
    dy: 54,
    fill: GREY,
    className: 'sizes',
  }),
  Plot.text([sizeLabel(measure)], { frameAnchor: 'bottom-left', dy: 54, dx: -60, fill: GREY }),
];

export const ROOM_FOR_SIZES = { marginBottom: 58, marginLeft: 60 };
