import * as Plot from '@observablehq/plot';
import { counted, formatCount } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { BLUE, PALE } from '../../charts/theme.js';
import { MEASURES, type Measure } from '../../words.js';

const DISTRIBUTION = `query Distribution($corpus: String!, $measure: Measure!, $year: Int!) {
  corpus(name: $corpus) {
    scoreHistogram(measure: $measure, filter: { fromYear: $year, toYear: $year }, bins: 24) {
      rows { from to paperCount meanSize }
      sample { paperCount excludedCount }
    }
  }
}`;

interface Data {
  scoreHistogram: { rows: object[]; sample: { paperCount: number; excludedCount: number } };
}

/** A year's raw scores, with one paper's marked. */
export function Distribution({
  measure,
  year,
  score,
}: {
  measure: Measure;
  year: number;
  score: number | null;
}) {
  const query = useQuery<Data>(DISTRIBUTION, { measure, year });
  return (
    <Chart
      title={`${MEASURES[measure]} in ${year}`}
      query={query}
      rows={({ scoreHistogram }) => scoreHistogram.rows}
      empty="No paper of this year has this score. Try a later paper."
      caption={({ scoreHistogram: { sample } }) =>
        `${counted(sample.paperCount, 'paper')}; ${formatCount(sample.excludedCount)} not scored.`
      }
      drawing={(rows) => ({
        height: 140,
        marginLeft: 34,
        x: { label: 'Raw score', ticks: 3 },
        y: { label: 'Papers', ticks: 2, tickFormat: '~s' },
        marks: [
          Plot.rectY(rows, {
            x1: 'from',
            x2: 'to',
            y: 'paperCount',
            fill: PALE,
            stroke: PALE,
            strokeWidth: 0.5,
          }),
          Plot.ruleY([0]),
          Plot.ruleX([score], { stroke: BLUE, strokeWidth: 2, className: 'score' }),
          Plot.dot([score], { x: [score], frameAnchor: 'top', fill: BLUE, r: 3.5 }),
        ],
      })}
    />
  );
}
