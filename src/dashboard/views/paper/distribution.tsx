import * as Plot from '@observablehq/plot';
import { counted, formatCount } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { BLUE, PALE } from '../../charts/theme.js';
import { fixed, MEASURES, sizeNoun, type Measure } from '../../words.js';

const DISTRIBUTION = `query Distribution($corpus: String!, $measure: Measure!, $year: Int!) {
  corpus(name: $corpus) {
    scoreHistogram(measure: $measure, filter: { fromYear: $year, toYear: $year }, bins: 40) {
      rows { from to paperCount }
      sample { paperCount excludedCount }
    }
  }
}`;

type Bin = Record<'from' | 'to' | 'paperCount', number>;

interface Data {
  scoreHistogram: { rows: Bin[]; sample: { paperCount: number; excludedCount: number } };
}

/** A year's raw scores, with one paper's marked. */
export function Distribution({ measure, year, score }: { measure: Measure; year: number; score: number }) {
  const query = useQuery<Data>(DISTRIBUTION, { measure, year });
  return (
    <Chart
      title={`Its ${MEASURES[measure].toLowerCase()} score among all of ${year}`}
      query={query}
      rows={({ scoreHistogram }) => scoreHistogram.rows}
      empty="No paper of this year has this score. Try a later paper."
      caption={({ scoreHistogram: { sample } }) =>
        `The line is this paper, among ${counted(sample.paperCount, 'paper')} (${formatCount(sample.excludedCount)} have no score). This gives its raw percentile, which rises with the number of ${sizeNoun(measure)}s.`
      }
      drawing={(rows) => ({
        height: 140,
        marginLeft: 34,
        x: { label: 'Score', ticks: 6 },
        y: { label: 'Papers', ticks: 2, tickFormat: '~s' },
        marks: [
          Plot.rectY(rows, {
            x1: 'from',
            x2: 'to',
            y: 'paperCount',
            fill: PALE,
            stroke: PALE,
            strokeWidth: 0.5,
            ariaLabel: (bin: Bin) =>
              `Score ${fixed(bin.from, 2)} to ${fixed(bin.to, 2)}: ${counted(bin.paperCount, 'paper')}`,
          }),
          Plot.ruleY([0]),
          Plot.ruleX([score], { stroke: BLUE, strokeWidth: 2, className: 'score' }),
          Plot.dot([score], { x: [score], frameAnchor: 'top', fill: BLUE, r: 3.5 }),
        ],
      })}
    />
  );
}
