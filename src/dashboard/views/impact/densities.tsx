import * as Plot from '@observablehq/plot';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { PERCENTILE_AXIS, reference } from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { measureName, RANKINGS } from '../../words.js';
import { ASKED, outcomeName, QUESTION, type Selection } from './selection.js';

const DENSITIES = `query Densities(${QUESTION}, $measure: Measure!, $ranking: Ranking!) {
  corpus(name: $corpus) {
    densities(measure: $measure, ranking: $ranking, ${ASKED}) {
      rows: byCitationDecile { citationDecile paperCount noveltyPercentile density }
      ${SAMPLE}
    }
  }
}`;

type Point = Record<'citationDecile' | 'paperCount' | 'density', number>;

const EVEN_DENSITY = 0.01;
/** A curve through fewer papers shows only chance. */
const LEAST_PAPERS = 50;

export function Densities(selection: Selection) {
  const { measure, ranking, cohort, outcome, filter } = selection;
  const query = useQuery<{ densities: { rows: Point[]; sample: Sample } }>(DENSITIES, {
    measure,
    ranking,
    cohort,
    outcome,
    filter,
  });
  return (
    <Chart
      title={`The spread of ${measureName(measure).toLowerCase()} surprise in each tenth`}
      query={query}
      rows={({ densities }) => densities.rows.filter(({ paperCount }) => paperCount >= LEAST_PAPERS)}
      empty={`No tenth holds ${LEAST_PAPERS} papers, the fewest that a curve is drawn for. Widen the filters.`}
      caption={({ densities }) => (
        <>
          One curve for each tenth that holds {LEAST_PAPERS} papers or more. Were surprise unrelated to{' '}
          {outcomeName(selection)}, all would lie along the dotted line.{' '}
          <SampleNote sample={densities.sample} />
        </>
      )}
      drawing={(rows) => ({
        height: 290,
        color: { type: 'linear', scheme: 'cividis', domain: [1, 10], range: [0.9, 0] },
        ramp: { label: `Tenth by ${outcomeName(selection)}`, ticks: [1, 4, 7, 10], tickFormat: 'd' },
        x: { ...PERCENTILE_AXIS, label: `${RANKINGS[ranking]} percentile of surprise` },
        y: {
          label: 'Papers, against an even spread',
          zero: true,
          grid: true,
          ticks: 5,
          nice: true,
          tickFormat: (density: number) => `${+(density / EVEN_DENSITY).toFixed(2)}×`,
        },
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
      })}
    />
  );
}
