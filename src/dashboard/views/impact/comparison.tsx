import * as Plot from '@observablehq/plot';
import { counted, formatCount } from '../../../common/format.js';
import { useCorpus, useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { widthOf } from '../../charts/text.js';
import { BLUE, GREY, INK, RANKING_KEY, reference, VERMILION } from '../../charts/theme.js';
import { fixed, measureName } from '../../words.js';
import { NOTHING_SELECTED, type Selection } from './selection.js';

const COMPARISON = `query Comparison($corpus: String!, $filter: PaperFilter) {
  corpus(name: $corpus) {
    comparison(filter: $filter) {
      paperCount excludedCount fromYear toYear
      rows { name measure lift liftLow liftHigh adjustedLift adjustedLiftLow adjustedLiftHigh sizeCorrelation }
    }
  }
}`;

interface Row {
  name: string;
  measure: string | null;
  lift: number | null;
  adjustedLift: number | null;
  sizeCorrelation: number | null;
}

interface Data {
  comparison: {
    paperCount: number;
    excludedCount: number;
    fromYear: number | null;
    toYear: number | null;
    rows: Row[];
  };
}

const lifts = (rows: Row[], x: 'lift' | 'adjustedLift', colour: string, dy: number) => [
  Plot.ruleY(rows, { y: 'name', x1: `${x}Low`, x2: `${x}High`, stroke: colour, strokeWidth: 1.5, dy }),
  Plot.dot(rows, { y: 'name', x, fill: colour, r: 3.5, dy, className: x }),
];

const describe = (row: Row) =>
  `${measureName(row.name)}\nRaw ${fixed(row.lift, 2)}\nAdjusted ${fixed(row.adjustedLift, 2)}`;

export function Comparison({ filter }: Selection) {
  const { name, model } = useCorpus();
  const query = useQuery<Data>(COMPARISON, { filter });
  return (
    <Chart
      title="The measures compared"
      query={query}
      rows={({ comparison }) => (comparison.rows.some(({ lift }) => lift !== null) ? comparison.rows : [])}
      empty={NOTHING_SELECTED}
      caption={({ comparison: { paperCount, excludedCount, fromYear, toYear } }) => (
        <>
          Bars are 95% intervals, and ρ is the rank correlation of a raw score with size. Here a hit is always
          in the top 10% of its year, and ranks are taken afresh among the papers that every measure ranks.{' '}
          <span class="sample">
            {counted(paperCount, 'paper')}
            {fromYear !== null && ` of ${fromYear}–${toYear}`}. {formatCount(excludedCount)} left out: no
            citation rank, or no rank by one of the measures.
          </span>
          {model?.rivals.length === 0 && (
            <>
              {' '}
              To add the rival measures, run <code>surprisal train --corpus {name} --with all</code>.
            </>
          )}
        </>
      )}
      drawing={(rows) => {
        const measures = rows.filter((row) => row.measure);
        return {
          height: 60 + 27 * rows.length,
          marginLeft: 16 + Math.max(...rows.map((row) => widthOf(measureName(row.name)))),
          marginRight: 44,
          marginTop: 16,
          key: RANKING_KEY,
          x: {
            label: 'Hit lift of the most novel tenth',
            zero: true,
            nice: true,
            ticks: 5,
            tickFormat: (lift: number) => `${lift}×`,
          },
          y: { domain: rows.map((row) => row.name), tickFormat: measureName, tickSize: 0, grid: true },
          marks: [
            reference(1, Plot.ruleX),
            lifts(measures, 'lift', BLUE, -4),
            lifts(measures, 'adjustedLift', VERMILION, 4),
            lifts(
              rows.filter((row) => !row.measure),
              'lift',
              INK,
              0,
            ),
            Plot.text(measures, {
              y: 'name',
              text: (row: Row) => fixed(row.sizeCorrelation, 2),
              frameAnchor: 'right',
              dx: 40,
              fill: GREY,
            }),
            Plot.text(['ρ'], { frameAnchor: 'top-right', dx: 32, dy: -12, fill: INK }),
            Plot.tip(rows, Plot.pointerY({ x: 'lift', y: 'name', title: describe })),
          ],
        };
      }}
    />
  );
}
