import * as Plot from '@observablehq/plot';
import type { Query } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { backdrop, labels, MAP_NOTE, mapAxes, wholeMap, type Place } from '../../charts/map.js';
import { BLUE, VERMILION } from '../../charts/theme.js';
import type { Measure } from '../../words.js';
import { whyIn, type Explained, type Why } from './explanation-query.js';

const PLACED: Partial<Record<Measure, string>> = { CONTENT: 'keywords', CONTEXT: 'cited journals' };

/** The most distant pair first. */
function placesOf(why: Why | null): (Place & { isMostDistant: boolean })[] {
  const pair = why?.mostDistantPair ? [why.mostDistantPair.from, why.mostDistantPair.to] : [];
  const others = why?.contributions.flatMap(({ node }) =>
    node && pair.every(({ id }) => id !== node.id) ? node : [],
  );
  return [...pair, ...(others ?? [])].flatMap((node) =>
    node.mapPoint ? { name: node.name, ...node.mapPoint, isMostDistant: pair.includes(node) } : [],
  );
}

function placesNote(why: Why | null): string {
  const pair = why?.mostDistantPair;
  if (!pair) return '';
  return `The line joins the two that had least in common: ${pair.from.name} and ${pair.to.name}. ${MAP_NOTE}`;
}

export const Places = ({
  query,
  measure,
  year,
}: {
  query: Query<Explained>;
  measure: Measure;
  year: number;
}) => (
  <Chart
    title={`Its ${PLACED[measure] ?? 'authors’ furthest venues'} on the map of ${year}`}
    query={query}
    rows={(data) => placesOf(whyIn(data))}
    empty={
      measure === 'CAREER'
        ? 'No author has two earlier venues to place.'
        : 'There are no two different venues to place.'
    }
    caption={(data) => placesNote(whyIn(data))}
    drawing={(places, width, { map }) => {
      const viewport = wholeMap([...places, ...(map?.points ?? [])], width, Math.min(width, 300));
      const pair = places.filter((place) => place.isMostDistant);
      return {
        ...mapAxes(viewport),
        marks: [
          backdrop(map?.points ?? []),
          Plot.line(pair, { x: 'x', y: 'y', stroke: VERMILION }),
          Plot.dot(places.toReversed(), {
            x: 'x',
            y: 'y',
            r: 4.5,
            fill: (place: Place) => (pair.some((end) => end === place) ? VERMILION : BLUE),
            stroke: 'white',
            ariaLabel: 'name',
            className: 'places',
          }),
          labels(places, viewport, 22),
        ],
      };
    }}
  />
);
