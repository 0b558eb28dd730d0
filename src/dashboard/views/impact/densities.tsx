import * as Plot from '@observablehq/plot';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import type { Drawing } from '../../charts/draw.js';
import { PERCENTILE_AXIS, reference } from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { measureName, RANKINGS, type Ranking } from '../../words.js';
import { NOTHING_SELECTED, type Selection } from './selection.js';

const DENSITIES = `query Densities($corpus: String!, $measure: Measure!, $cohort: Cohort!, $filter: PaperFilter) {
  corpus(name: $corpus) {
    RAW: densities(ranking: RAW, measure: $measure, cohort: $cohort, filter: $filter) { ...Rows }
    ADJUSTED: densities(ranking: ADJUSTED, measure: $measure, cohort: $cohort, filter: $filter) { ...Rows }
  }
}

fragment Rows on Densities {
  rows: byCitationDecile { citationDecile paperCount noveltyPercentile density }
  ${SAMPLE}
}`;

interface Point {
  citationDecile: number;
  density: number;
}

type Data = Record<Ranking, { rows: Point[]; sample: Sample }>;

const EVEN_DENSITY = 0.01;

function drawDensities(rows: Point[], _width: number, { RAW, ADJUSTED }: Data): Drawing {
  // Both charts have one scale, so that they can be compared.
  const highest = Math.max(...[...RAW.rows, ...ADJUSTED.rows].map(({ density }) => density));
  return {
    height: 300,
    color: { type: 'linear', scheme: 'cividis', domain: [1, 10], range: [0.9, 0] },
    ramp: { label: 'Citation decile', ticks: [1, 4, 7, 10], tickFormat: 'd' },
    x: { ...PERCENTILE_AXIS, label: 'Novelty percentile' },
    y: { label: 'Density', domain: [0, highest], grid: true, ticks: 5, nice: true },
    marks: [
      reference(EVEN_DENSITY),
      Plot.line(rows, {
        x: 'noveltyPercentile',
        y: 'density',
        stroke: 'citationDecile',
        strokeWidth: ({ citationDecile }: Point) => (citationDecile === 10 ? 2.5 : 1.25),
        className: 'densities',
      }),
    ],
  };
}

export function Densities({ measure, cohort, filter, rankings }: Selection & { rankings: Ranking[] }) {
  const query = useQuery<Data>(DENSITIES, { measure, cohort, filter });
  return rankings.map((ranking) => (
    <Chart
      key={ranking}
      title={`Density of ${measureName(measure).toLowerCase()} novelty, ${RANKINGS[ranking].toLowerCase()}`}
      query={query}
      rows={(data) => data[ranking].rows}
      empty={NOTHING_SELECTED}
      caption={(data) => (
        <>
          One curve for each citation decile, whose mean size is under the first chart. Were novelty unrelated
          to citations, all would coincide. <SampleNote sample={data[ranking].sample} />
        </>
      )}
      drawing={drawDensities}
    />
  ));
}
