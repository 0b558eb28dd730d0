import * as Plot from '@observablehq/plot';
import { useQuery, type Named } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { backdrop, labels, MAP_NOTE, mapAxes, wholeMap, type Place, type Point } from '../../charts/map.js';
import { fit, widthOf } from '../../charts/text.js';
import { BLUE, VERMILION } from '../../charts/theme.js';
import { fixed, MEASURES, type Measure } from '../../words.js';

const EXPLANATION = `query Explanation($corpus: String!, $id: ID!, $year: Int!, $measure: Measure!, $hypergraph: Hypergraph!) {
  corpus(name: $corpus) {
    paper(id: $id) {
      novelty {
        by(measure: $measure) {
          explanation {
            contributions(first: 1000) { name amount node { ...Placed } }
            mostDistantPair { distance from { ...Placed } to { ...Placed } }
            unknown { name }
            authorsWithoutHistory { name }
          }
        }
      }
    }
    map(hypergraph: $hypergraph, year: $year) { points { x y } }
  }
}

fragment Placed on HypergraphNode { id name mapPoint(year: $year) { x y } }`;

type Placed = Named & { mapPoint: Point | null };

interface Why {
  contributions: { name: string; amount: number; node: Placed | null }[];
  mostDistantPair: { distance: number; from: Placed; to: Placed } | null;
  unknown: { name: string }[];
  authorsWithoutHistory: { name: string }[];
}

interface Data {
  paper: { novelty: { by: { explanation: Why | null } } };
  map: { points: Point[] } | null;
}

const MOST_BARS = 15;
const MOST_NAMES = 8;
const UNSCORED = 'This measure does not score this paper. Choose another.';

const whyIn = (data: Data) => data.paper.novelty.by.explanation;

function leftOut(reason: string, things: { name: string }[] = []): string {
  if (things.length === 0) return '';
  const names = things.slice(0, MOST_NAMES).map(({ name }) => name);
  const more = things.length - names.length;
  return ` Left out ${reason}: ${names.join('; ')}${more > 0 ? ` and ${more} more` : ''}.`;
}

function contributionsNote(why: Why | null): string {
  const count = why?.contributions.length ?? 0;
  return (
    'Each bar is the score, less the score without that one. The bars do not add up to the score.' +
    (count > MOST_BARS ? ` These are the largest ${MOST_BARS} of ${count}.` : '') +
    leftOut('as unknown to the model', why?.unknown) +
    leftOut('for having no earlier paper', why?.authorsWithoutHistory)
  );
}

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

function pairNote(why: Why | null): string {
  const pair = why?.mostDistantPair;
  return pair
    ? `Furthest apart in the model are ${pair.from.name} and ${pair.to.name}, at ${fixed(pair.distance, 3)} of 1. `
    : '';
}

export function Explanation({ id, year, measure }: { id: string; year: number; measure: Measure }) {
  const hypergraph = measure === 'CONTENT' ? 'CONTENT' : 'CONTEXT';
  const query = useQuery<Data>(EXPLANATION, { id, year, measure, hypergraph });
  const nodes =
    { CONTENT: 'concepts', CONTEXT: 'cited contexts' }[measure as string] ?? 'authors’ furthest venues';
  return (
    <div class="figures">
      <Chart
        title={`What makes its ${MEASURES[measure].toLowerCase()} novelty`}
        query={query}
        rows={(data) => whyIn(data)?.contributions.map(({ name, amount }) => ({ name, amount })) ?? []}
        empty={UNSCORED}
        caption={(data) => contributionsNote(whyIn(data))}
        drawing={(rows, width) => {
          const bars = rows.slice(0, MOST_BARS);
          const marginLeft = Math.min(width / 2, 16 + Math.max(...bars.map(({ name }) => widthOf(name))));
          // By position, since two authors may share a name.
          const y = bars.map((_, index) => index);
          return {
            height: 46 + 26 * bars.length,
            marginLeft,
            marginTop: 8,
            x: { label: 'Added to the raw score', tickSpacing: 60, grid: true, nice: true },
            y: {
              type: 'band',
              tickFormat: (index: number) => fit(bars[index].name, marginLeft - 12),
              tickSize: 0,
              padding: 0.4,
            },
            marks: [
              Plot.barX(bars, {
                y,
                x: 'amount',
                fill: BLUE,
                title: bars.map((bar) => `${bar.name}\n${fixed(bar.amount, 3)}`),
                tip: 'y',
                className: 'amounts',
              }),
              Plot.ruleX([0]),
            ],
          };
        }}
      />
      <Chart
        title={`Its ${nodes} on the map of ${year}`}
        query={query}
        rows={(data) => placesOf(whyIn(data))}
        empty="This measure has no two nodes to place for this paper. Choose another."
        caption={(data) => pairNote(whyIn(data)) + MAP_NOTE}
        drawing={(places, width, { map }) => {
          const viewport = wholeMap(width, Math.min(width, 420));
          const pair = places.filter((place) => place.isMostDistant);
          return {
            ...mapAxes(viewport),
            marks: [
              backdrop(map?.points ?? []),
              Plot.line(pair, { x: 'x', y: 'y', stroke: VERMILION }),
              Plot.dot(places, {
                x: 'x',
                y: 'y',
                r: 4.5,
                fill: BLUE,
                stroke: 'white',
                title: 'name',
                tip: true,
                className: 'places',
              }),
              Plot.dot(pair, { x: 'x', y: 'y', r: 5.5, fill: VERMILION, stroke: 'white' }),
              labels(places, viewport),
            ],
          };
        }}
      />
    </div>
  );
}
