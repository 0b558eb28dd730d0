import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import type { Named } from '../../api.js';
import type { Drawing } from '../../charts/draw.js';
import { isInside, labels, mapAxes, type Point, type Viewport } from '../../charts/map.js';
import { fit, widthOf } from '../../charts/text.js';
import { FIELD_COLOURS, INK, PALE } from '../../charts/theme.js';
import { linkWith } from '../../route.js';

export const MAP = `query Map($corpus: String!, $hypergraph: Hypergraph!, $year: Int) {
  corpus(name: $corpus) {
    researchFields(hypergraph: $hypergraph) { index leadingNodes(first: 2) { node { name } } }
    map(hypergraph: $hypergraph, year: $year) {
      points { x y paperCount fieldIndex node { id name } }
    }
  }
}`;

/** The fields of a keyword or journal that place it. The query must have a `$year`. */
export const MAPPED = 'id name mapPoint(year: $year) { x y paperCount fieldIndex }';

type MapPoint = Point & { paperCount: number; fieldIndex: number };
type Dot = MapPoint & Named;

export type Mapped = Named & { mapPoint: MapPoint | null };

export interface MapData {
  researchFields: { index: number; leadingNodes: { node: Named }[] }[];
  map: { points: (MapPoint & { node: Named })[] } | null;
}

export const dotsOf = ({ map }: MapData): Dot[] =>
  map?.points.map(({ node, ...point }) => ({ ...node, ...point })) ?? [];

export const placesOf = (nodes: Mapped[]): Dot[] =>
  nodes.flatMap(({ id, name, mapPoint }) => (mapPoint ? { id, name, ...mapPoint } : []));

/** On the whole map, this many of the most used are named before any other. */
const LANDMARKS = 8;
const LONGEST_FIELD_NAME = 200;

/** Both leading names if they fit. */
const fieldName = (names: string[]) =>
  widthOf(names.join(', ')) < LONGEST_FIELD_NAME ? names.join(', ') : fit(names[0] ?? '', LONGEST_FIELD_NAME);

/** What is marked is drawn too, though it may not be among the most used. */
export function drawMap(
  dots: Dot[],
  { researchFields }: MapData,
  viewport: Viewport,
  { found, related }: Record<'found' | 'related', Dot[]>,
): Drawing {
  const visible = (some: Dot[]) => some.filter((dot) => isInside(viewport, dot));
  const shown = visible([...new Map([...found, ...related, ...dots].map((dot) => [dot.id, dot])).values()]);
  const rings = (some: Dot[], options: Plot.DotOptions) =>
    Plot.dot(visible(some), { x: 'x', y: 'y', stroke: INK, pointerEvents: 'none', ...options });
  // Parsing the address for each of a thousand links would slow every step of a zoom.
  const withoutNode = linkWith({ node: null });
  return {
    ...mapAxes(viewport),
    key: researchFields.map(({ index, leadingNodes }) => [
      fieldName(leadingNodes.map(({ node }) => node.name)),
      FIELD_COLOURS[index],
    ]),
    r: {
      domain: [0, Math.max(...dots.map((dot) => dot.paperCount))],
      range: [1.5, Math.min(16, viewport.width / 30)],
    },
    color: { type: 'identity' },
    marks: [
      Plot.dot(shown, {
        x: 'x',
        y: 'y',
        r: 'paperCount',
        fill: (dot: Dot) => FIELD_COLOURS[dot.fieldIndex],
        fillOpacity: 0.7,
        stroke: 'white',
        strokeWidth: 0.5,
        href: (dot: Dot) => `${withoutNode}&node=${encodeURIComponent(dot.id)}`,
        ariaLabel: (dot: Dot) => `${dot.name}\n${counted(dot.paperCount, 'earlier paper')}`,
        className: 'nodes',
      }),
      rings(related, { r: 5, strokeWidth: 1.25, className: 'related' }),
      rings(found, { r: 9, strokeWidth: 3, className: 'found' }),
      labels([...visible(found.length > 0 ? [] : dots.slice(0, LANDMARKS)), ...shown], viewport, 26),
      Plot.frame({ stroke: PALE }),
    ],
  };
}
