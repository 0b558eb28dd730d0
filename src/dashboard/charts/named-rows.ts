import * as Plot from '@observablehq/plot';
import type { Drawing } from './draw.js';
import { fit, widthOf } from './text.js';
import { INK, UNSEEN } from './theme.js';

/** Rows go by position, since two may share a name. */
export const byPosition = (_row: unknown, index: number): number => index;

/**
 * A chart with a row for each name, whose marks take `y: byPosition`. The names stand beside the rows if all fit there,
 * and otherwise above them, where they have the whole width.
 */
export function namedRows(names: string[], width: number, drawing: Drawing): Drawing {
  const longest = Math.max(...names.map(widthOf));
  const isBeside = longest < 0.4 * width;
  const rowHeight = isBeside ? 28 : 38;
  const labels = Plot.text(names, {
    y: byPosition,
    text: (name: string) => fit(name, width - 28),
    frameAnchor: 'left',
    ...(isBeside ? { textAnchor: 'end', dx: -10 } : { dy: -14, stroke: 'white' }),
    fill: INK,
    pointerEvents: 'none',
    className: 'names',
  });
  return {
    height: 48 + rowHeight * names.length,
    marginLeft: isBeside ? longest + 14 : 10,
    marginTop: 10,
    ...drawing,
    y: { type: 'band', domain: names.map(byPosition), axis: null, padding: 0 },
    marks: [drawing.marks, labels],
  };
}

/** Makes the whole of each row a target. */
export const rowTargets = <Row>(rows: Row[], describe: (row: Row) => string, href?: (row: Row) => string) =>
  Plot.cell(rows, { y: byPosition, ariaLabel: describe, href, ...UNSEEN });

/** An estimate with its interval in each row, from the fields `name`, `nameLow` and `nameHigh`. */
export const estimates = (rows: object[], name: string, colour: Plot.ChannelValueSpec, dy = 0) => [
  Plot.ruleY(rows, {
    y: byPosition,
    x1: `${name}Low`,
    x2: `${name}High`,
    stroke: colour,
    strokeWidth: 1.5,
    dy,
  }),
  Plot.dot(rows, { y: byPosition, x: name, fill: colour, r: 3.5, dy, className: name }),
];
