// An author's papers, as the two charts of a career draw them.
import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import type { Named } from '../../api.js';
import type { Drawing } from '../../charts/draw.js';
import type { Point } from '../../charts/map.js';
import { BLUE, GREY, VERMILION } from '../../charts/theme.js';
import { linkTo } from '../../route.js';
import { reasonText, titleOf, rankText } from '../../words.js';
import { isExpedition } from './expeditions.js';

export const CAREER = `query Career($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    author(id: $id) {
      papers(first: 1000) {
        totalCount
        nodes {
          id title year
          venue { id name mapPoint { x y } }
          novelty { expedition { percentile adjustedPercentile unscoredReason unrankedReason } }
        }
      }
    }
    map(hypergraph: CONTEXT) { points(first: 400) { x y } }
  }
}`;

interface Paper {
  id: string;
  title: string | null;
  year: number;
  venue: (Named & { mapPoint: Point | null }) | null;
  novelty: {
    expedition: Record<'percentile' | 'adjustedPercentile', number | null> &
      Record<'unscoredReason' | 'unrankedReason', string | null>;
  };
}

export interface CareerData {
  author: { papers: { totalCount: number; nodes: Paper[] } };
  map: { points: Point[] } | null;
}

export const stepsOf = ({ author }: CareerData) =>
  author.papers.nodes.map(({ venue, novelty, ...paper }) => {
    const { percentile, adjustedPercentile, unscoredReason, unrankedReason } = novelty.expedition;
    const reason = unscoredReason ?? unrankedReason;
    return {
      ...paper,
      venue: venue?.name ?? 'Unknown venue',
      percentile,
      adjustedPercentile,
      isExpedition: isExpedition(adjustedPercentile),
      whyUnranked: reason && reasonText(reason),
      ...venue?.mapPoint,
    };
  });

export type Step = ReturnType<typeof stepsOf>[number];

export const STEP_KEY: Drawing['key'] = [
  ['Expedition', VERMILION],
  ['Other paper', BLUE],
  ['Not ranked', GREY],
];

const KINDS = [
  { isExpedition: null, r: 3.5, fill: GREY, className: 'unranked' },
  { isExpedition: false, r: 4.5, fill: BLUE, className: 'papers' },
  { isExpedition: true, r: 6.5, fill: VERMILION, className: 'expeditions' },
];

const describe = (step: Step, hiddenCount: number) =>
  [
    titleOf(step),
    `${step.venue}, ${step.year}`,
    step.whyUnranked
      ? `Not ranked: ${step.whyUnranked}`
      : `Expedition percentile ${rankText(step.adjustedPercentile)}`,
    ...(hiddenCount > 0 ? [`This dot covers ${counted(hiddenCount, 'other paper')}.`] : []),
  ].join('\n');

/** One dot for each place, which stands for its boldest paper. Expeditions are larger, and lie on top. */
export function stepDots<Placed extends Step>(steps: Placed[], place: (step: Placed) => [number, number]) {
  const boldestFirst = steps.toSorted((a, b) => (b.adjustedPercentile ?? -1) - (a.adjustedPercentile ?? -1));
  const piles = [...Map.groupBy(boldestFirst, (step) => place(step).join()).values()];
  piles.sort(([first], [second]) => first.year - second.year);
  return KINDS.map(({ isExpedition: kind, ...style }) =>
    Plot.dot(
      piles.filter(([top]) => top.isExpedition === kind),
      {
        ...style,
        stroke: 'white',
        x: ([top]: Placed[]) => place(top)[0],
        y: ([top]: Placed[]) => place(top)[1],
        href: ([top]: Placed[]) => linkTo('paper', { id: top.id, measure: kind ? 'EXPEDITION' : null }),
        ariaLabel: ([top, ...hidden]: Placed[]) => describe(top, hidden.length),
      },
    ),
  );
}
