import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import type { Drawing } from '../../charts/draw.js';
import { backdrop, labels, MAP_NOTE, mapAxes, wholeMap, type Point } from '../../charts/map.js';
import { byPosition, namedRows } from '../../charts/named-rows.js';
import { BLUE, PALE, YEAR_AXIS } from '../../charts/theme.js';
import { EXPEDITION_NOTE } from './expeditions.js';
import { CAREER, STEP_KEY, stepDots, stepsOf, type CareerData, type Step } from './steps.js';

const MOST_VENUES = 10;

const placedSteps = (data: CareerData) =>
  stepsOf(data).filter((step): step is Step & Point => step.x !== undefined);

function drawTimeline(steps: Step[], width: number): Drawing {
  const byVenue = [...Map.groupBy(steps, (step) => step.venue)];
  const weight = (papers: Step[]) => papers.length + (papers.some((step) => step.isExpedition) ? 2 : 0);
  const largest = byVenue
    .toSorted(([, first], [, second]) => weight(second) - weight(first))
    .slice(0, MOST_VENUES);
  const venues = byVenue.filter((entry) => largest.includes(entry)).map(([venue]) => venue);
  const otherCount = byVenue.length - venues.length;
  const names = otherCount > 0 ? [...venues, counted(otherCount, 'other venue')] : venues;
  const rowOf = ({ venue }: Step) => (venues.includes(venue) ? venues.indexOf(venue) : venues.length);
  return namedRows(names, width, {
    key: STEP_KEY,
    x: { ...YEAR_AXIS, domain: [steps[0].year - 1, steps[steps.length - 1].year + 1], inset: 0 },
    marks: [
      Plot.ruleY(names, { y: byPosition, stroke: PALE }),
      stepDots(steps, (step) => [step.year, rowOf(step)]),
    ],
  });
}

function drawPath(steps: (Step & Point)[], width: number, { map }: CareerData): Drawing {
  const viewport = wholeMap([...steps, ...(map?.points ?? [])], width, Math.min(width, 440));
  const arrivals = [...Map.groupBy(steps, (step) => step.venue).values()].map(([first]) => first);
  const legs = arrivals
    .slice(1)
    .map((to, index) => ({ x1: arrivals[index].x, y1: arrivals[index].y, x2: to.x, y2: to.y }));
  const named = [...steps.filter((step) => step.isExpedition), ...arrivals];
  return {
    ...mapAxes(viewport),
    key: STEP_KEY,
    marks: [
      backdrop(map?.points ?? []),
      Plot.arrow(legs, {
        x1: 'x1',
        y1: 'y1',
        x2: 'x2',
        y2: 'y2',
        stroke: BLUE,
        strokeOpacity: 0.4,
        strokeWidth: 1,
        bend: 12,
        inset: 6,
        headLength: 10,
      }),
      stepDots(steps, ({ x, y }) => [x, y]),
      labels(
        named.map(({ x, y, venue, year }) => ({ x, y, name: `${year} ${venue}` })),
        viewport,
        40,
      ),
    ],
  };
}

function timelineNote({ author: { papers } }: CareerData): string {
  const cut =
    papers.totalCount > papers.nodes.length ? ` Only the first ${papers.nodes.length} are drawn.` : '';
  return `${EXPEDITION_NOTE} Papers of one year and row share a dot, which opens the boldest.${cut}`;
}

function pathNote(data: CareerData): string {
  const unplaced = stepsOf(data).length - placedSteps(data).length;
  const leftOut =
    unplaced > 0 ? ` Left out: ${counted(unplaced, 'paper')} in venues too seldom cited to place.` : '';
  return `Arrows join the venues in order of first publication. ${MAP_NOTE}${leftOut}`;
}

export function Career({ id }: { id: string }) {
  const query = useQuery<CareerData>(CAREER, { id });
  return (
    <div class="columns">
      <Chart
        title="Papers by year and venue"
        query={query}
        rows={stepsOf}
        empty="This author has no papers. Choose another."
        caption={timelineNote}
        drawing={drawTimeline}
      />
      <Chart
        title="The path across the map of venues"
        query={query}
        rows={placedSteps}
        empty="Too few papers of this corpus cite these venues to place them."
        caption={pathNote}
        drawing={drawPath}
      />
    </div>
  );
}
