import * as Plot from '@observablehq/plot';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { PERCENTILE_AXIS, reference } from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { measureName, RANKINGS } from '../../words.js';
import { NOTHING_SELECTED, type Selection } from './selection.js';

const DENSITIES = `query Densities($corpus: String!, $measure: Measure!, $ranking: Ranking!, $cohort: Cohort!, $filter: PaperFilter) {
  corpus(name: $corpus) {
    densities(measure: $measure, ranking: $ranking, cohort: $cohort, filter: $filter) {
      byCitationDecile { citationDecile paperCount noveltyPercentile density }
      ${SAMPLE}
    }
  }
}`;

interface Point {
  citationDecile: number;
}

const EVEN_DENSITY = 0.01;

export function Densities({ measure, ranking, cohort, filter }: Selection) {
  const query = useQuery<{ densities: { byCitationDecile: Point[]; sample: Sample } }>(DENSITIES, {
    measure,
    ranking,
    cohort,
    filter,
  });
  return (
    <Chart
      title={`Density of ${measureName(measure).toLowerCase()} novelty, ${RANKINGS[ranking].toLowerCase()}`}
      query={query}
      rows={({ densities }) => densities.byCitationDecile}
      empty={NOTHING_SELECTED}
      caption={({ densities }) => (
        <>
          One curve for each citation decile. Were novelty unrelated to citations, all would coincide.{' '}
          <SampleNote sample={densities.sample} />
        </>
      )}
      drawing={(rows) => ({
        height: 300,
        color: { type: 'linear', scheme: 'cividis', domain: [1, 10], range: [0.9, 0] },
        ramp: { label: 'Citation decile', ticks: [1, 4, 7, 10], tickFormat: 'd' },
        x: { ...PERCENTILE_AXIS, label: 'Novelty percentile' },
        y: { label: 'Density', zero: true, grid: true, ticks: 5, nice: true },
        marks: [
          reference(EVEN_DENSITY),
          // The raw and the adjusted chart share a scale unless one needs more.
          Plot.ruleY([2.5 * EVEN_DENSITY], { stroke: 'none' }),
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
