// What the three maps share: of the field, of a paper, and of a career.
import * as Plot from '@observablehq/plot';
import type { Drawing } from './draw.js';
import { fit, widthOf } from './text.js';
import { INK, PALE } from './theme.js';

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  name: string;
}

export interface Viewport {
  width: number;
  height: number;
  /** The visible range of each axis. */
  x: [number, number];
  y: [number, number];
}

const MOST_LABELS = 50;
const MARGIN = 0.07;

export const MAP_NOTE = 'Near points are alike. Long distances and the axes mean nothing.';

/** Fills the frame with the points. The axes mean nothing, so each may have its own scale. */
export function wholeMap(points: Point[], width: number, height: number): Viewport {
  const around = (axis: keyof Point): [number, number] => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const margin = MARGIN * (most - least || 1);
    return [least - margin, most + margin];
  };
  return { width, height, x: around('x'), y: around('y') };
}

export const mapAxes = ({ height, x, y }: Viewport): Drawing => ({
  height: height + 8,
  marginTop: 8,
  marginRight: 1,
  marginBottom: 1,
  marginLeft: 0,
  x: { domain: x, axis: null },
  y: { domain: y, axis: null, reverse: true },
});

export const backdrop = (points: Point[]): Plot.Markish => [
  Plot.frame({ stroke: PALE }),
  Plot.dot(points, { x: 'x', y: 'y', r: 1.8, fill: PALE }),
];

export const isInside = ({ x, y }: Viewport, point: Point): boolean =>
  point.x >= x[0] && point.x <= x[1] && point.y >= y[0] && point.y <= y[1];

/** Names as many places as fit without overlap, the earliest first. `lineGap` is in pixels. */
export function labels(places: Place[], { width, height, x, y }: Viewport, lineGap: number): Plot.Markish {
  const [xScale, yScale] = [width / (x[1] - x[0]), height / (y[1] - y[0])];
  const placed: (Place & { half: number })[] = [];
  for (const place of places) {
    if (placed.length === MOST_LABELS) break;
    const name = fit(place.name, 220);
    const half = (widthOf(name) / 2 + 2) / xScale;
    const centre = Math.max(x[0] + half, Math.min(x[1] - half, place.x));
    const above = Math.max(y[0] + 8 / yScale, place.y - 14 / yScale);
    const overlaps = placed.some(
      (other) =>
        Math.abs(other.x - centre) < other.half + half + 4 / xScale &&
        Math.abs(other.y - above) < lineGap / yScale,
    );
    if (!overlaps) placed.push({ name, x: centre, y: above, half });
  }
  return Plot.text(placed, {
    x: 'x',
    y: 'y',
    text: 'name',
    fill: INK,
    stroke: 'white',
    strokeOpacity: 0.9,
    strokeWidth: 3.5,
    pointerEvents: 'none',
  });
}
