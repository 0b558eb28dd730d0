import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery, type Named } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import type { Drawing } from '../../charts/draw.js';
import { backdrop, labels, MAP_NOTE, mapAxes, wholeMap, type Point } from '../../charts/map.js';
import { fit } from '../../charts/text.js';
import { BLUE, VERMILION, YEAR_AXIS } from '../../charts/theme.js';
import { linkTo } from '../../route.js';
import { fixed, titleOf } from '../../words.js';

const CAREER = `query Career($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    author(id: $id) {
      papers(first: 1000) {
        totalCount
        nodes {
          id title year
          venue { id name mapPoint { x y } }
          novelty { expedition { percentile adjustedPercentile size } }
        }
      }
    }
    map(hypergraph: CONTEXT) { points { x y } }
  }
}`;

interface Paper {
  id: string;
  title: string | null;
  year: number;
  venue: (Named & { mapPoint: Point | null }) | null;
  novelty: { expedition: { percentile: number | null; adjustedPercentile: number | null; size: number } };
}

interface Data {
  author: { papers: { totalCount: number; nodes: Paper[] } };
  map: { points: Point[] } | null;
}

const EXPEDITION_PERCENTILE = 90;
const MOST_VENUES = 18;
const OTHER_VENUES = 'Other venues';

const stepsOf = ({ author }: Data) =>
  author.papers.nodes.map(({ venue, novelty: { expedition }, ...paper }) => ({
    ...paper,
    venue: venue?.name ?? 'Unknown venue',
    ...expedition,
    isExpedition: (expedition.adjustedPercentile ?? 0) >= EXPEDITION_PERCENTILE,
    ...venue?.mapPoint,
  }));

type Step = ReturnType<typeof stepsOf>[number];

const placedSteps = (data: Data) =>
  stepsOf(data).filter((step): step is Step & Point => step.x !== undefined);

const describe = (step: Step) =>
  `${fit(titleOf(step), 320)}\n${step.venue}, ${step.year}\nExpedition ${fixed(step.percentile)} raw, ${fixed(step.adjustedPercentile)} adjusted`;

const KEY: Drawing['key'] = [
  ['Paper', BLUE],
  ['Expedition', VERMILION],
];

/** Expeditions differ in size too, and lie on top. */
const paperDots = (steps: Step[], position: Plot.DotOptions) => [
  Plot.dot(
    steps.filter((step) => !step.isExpedition),
    { ...position, r: 4, fill: BLUE, stroke: 'white', className: 'papers' },
  ),
  Plot.dot(
    steps.filter((step) => step.isExpedition),
    { ...position, r: 6.5, fill: VERMILION, stroke: 'white', className: 'expeditions' },
  ),
  Plot.dot(steps, {
    ...position,
    r: 7,
    fill: 'transparent',
    href: (step: Step) => linkTo('paper', { id: step.id }),
    ariaLabel: describe,
    title: describe,
    tip: true,
  }),
];

function drawTimeline(steps: Step[], width: number): Drawing {
  const byVenue = [...Map.groupBy(steps, (step) => step.venue)];
  const weight = (papers: Step[]) => papers.length + (papers.some((step) => step.isExpedition) ? 2 : 0);
  const largest = byVenue
    .toSorted(([, first], [, second]) => weight(second) - weight(first))
    .slice(0, MOST_VENUES);
  const venues = byVenue.filter((entry) => largest.includes(entry)).map(([venue]) => venue);
  const y = (step: Step) => (venues.includes(step.venue) ? step.venue : OTHER_VENUES);
  const domain = byVenue.length > MOST_VENUES ? [...venues, OTHER_VENUES] : venues;
  const marginLeft = Math.round(0.42 * width);
  return {
    height: 50 + Math.max(22, Math.min(40, 380 / domain.length)) * domain.length,
    marginLeft,
    marginTop: 12,
    key: KEY,
    x: { ...YEAR_AXIS, domain: [steps[0].year - 1, steps[steps.length - 1].year + 1], inset: 0 },
    y: { domain, tickSize: 0, grid: true, tickFormat: (venue: string) => fit(venue, marginLeft - 12) },
    marks: paperDots(steps, { x: 'year', y }),
  };
}

function drawPath(steps: (Step & Point)[], width: number, { map }: Data): Drawing {
  const viewport = wholeMap(width, Math.min(width, 460));
  const arrivals = [...Map.groupBy(steps, (step) => step.venue).values()].map(([first]) => first);
  const legs = arrivals
    .slice(1)
    .map((to, index) => ({ x1: arrivals[index].x, y1: arrivals[index].y, x2: to.x, y2: to.y }));
  const named = [...steps.filter((step) => step.isExpedition), ...arrivals];
  return {
    ...mapAxes(viewport),
    key: KEY,
    marks: [
      backdrop(map?.points ?? []),
      Plot.arrow(legs, {
        x1: 'x1',
        y1: 'y1',
        x2: 'x2',
        y2: 'y2',
        stroke: BLUE,
        strokeOpacity: 0.55,
        strokeWidth: 1,
        bend: 12,
        inset: 6,
        headLength: 10,
      }),
      paperDots(steps, { x: 'x', y: 'y' }),
      labels(
        named.map(({ x, y, venue, year }) => ({ x, y, name: `${year} ${venue}` })),
        viewport,
        26,
      ),
    ],
  };
}

export function Career({ id }: { id: string }) {
  const query = useQuery<Data>(CAREER, { id });
  return (
    <div class="figures">
      <Chart
        title="Papers by year and venue"
        query={query}
        rows={stepsOf}
        empty="This author has no papers. Choose another."
        caption={({ author: { papers } }) =>
          'An expedition is a paper in its year’s top tenth of size-adjusted expedition novelty: its team came far to reach its venue. ' +
          'Papers of one year and venue share a dot.' +
          (papers.totalCount > papers.nodes.length
            ? ` Only the first ${papers.nodes.length} papers are drawn.`
            : '')
        }
        drawing={drawTimeline}
      />
      <Chart
        title="The path across the map of venues"
        query={query}
        rows={placedSteps}
        empty="The model knows none of these venues, since too few papers cite them. Import more papers with references."
        caption={(data) => {
          const unplaced = stepsOf(data).length - placedSteps(data).length;
          const leftOut =
            unplaced > 0 ? ` Left out: ${counted(unplaced, 'paper')} in no venue that the model knows.` : '';
          return `Arrows join the venues in order of first publication, on the newest map. ${MAP_NOTE}${leftOut}`;
        }}
        drawing={drawPath}
      />
    </div>
  );
}
