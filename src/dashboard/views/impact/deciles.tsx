import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import {
  RANKING_COLOURS,
  rankingKey,
  reference,
  ROOM_FOR_SIZES,
  SIZE_ALONE,
  sizeRow,
} from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { fixed, measureName, sizeNoun } from '../../words.js';
import { binTargets, binLink, CITATIONS, ranked, withoutBin } from './bins.js';
import {
  ASKED,
  NOTHING_SELECTED,
  outcomeName,
  QUESTION,
  rowsOfRankings,
  type Selection,
} from './selection.js';

const DECILES = `query Deciles(${QUESTION}, $measure: Measure!) {
  corpus(name: $corpus) {
    RAW: citationDeciles(measure: $measure, ranking: RAW, ${ASKED}) {
      ...Rows
      ${SAMPLE}
    }
    ADJUSTED: citationDeciles(measure: $measure, ranking: ADJUSTED, ${ASKED}) { ...Rows }
    SIZE: citationDeciles(measure: $measure, ranking: SIZE, ${ASKED}) { ...Rows }
  }
}

fragment Rows on Deciles {
  rows { decile from to paperCount meanSize meanPercentile meanPercentileLow meanPercentileHigh }
}`;

interface Decile {
  decile: number;
  from: number;
  to: number;
  paperCount: number;
  meanSize: number | null;
  meanPercentile: number | null;
  meanPercentileLow: number | null;
  meanPercentileHigh: number | null;
}

type Data = Record<'RAW' | 'ADJUSTED' | 'SIZE', { rows: Decile[] }> & { RAW: { sample: Sample } };

const withinScale = (end: number | null) => end && Math.max(0, Math.min(100, end));

export function Deciles({ measure, ranking, cohort, outcome, filter }: Selection) {
  const query = useQuery<Data>(DECILES, { measure, cohort, outcome, filter });
  const [by, things] = [outcomeName({ outcome }), `${sizeNoun(measure)}s`];
  return (
    <Chart
      title={`${measureName(measure)} surprise in each tenth by ${by}`}
      query={query}
      rows={(data) => rowsOfRankings<Decile>(data)}
      empty={NOTHING_SELECTED}
      variant={withoutBin()}
      caption={({ RAW }) => (
        <>
          Bars are 95% intervals, and the bottom row is the mean number of {things}. Where the raw line
          follows the dashed one, that number alone explains it. Select a tenth to list its papers.{' '}
          <SampleNote sample={RAW.sample} />
        </>
      )}
      drawing={(rows, _, data) => {
        const chosen = data[ranking].rows;
        const point = { x: 'decile', y: 'meanPercentile' };
        const describe = ({ decile, paperCount }: Decile) =>
          [
            `Tenth ${decile} by ${by}: ${counted(paperCount, 'paper')}`,
            ...rows
              .filter((row) => row.decile === decile)
              .map(
                (row) =>
                  `${row.ranking === 'SIZE' ? `Number of ${things} alone` : measureName(row.ranking)} ${fixed(row.meanPercentile)}`,
              ),
          ].join('\n');
        return {
          ...ROOM_FOR_SIZES,
          height: 320,
          key: rankingKey(`Number of ${things}`),
          x: { label: `Tenth by ${by}, from least to most`, domain: [0.5, 10.5], ticks: 10 },
          y: { label: 'Mean percentile of surprise', grid: true, ticks: 5, nice: true },
          marks: [
            reference(50),
            // Keeps noise around 50 from filling the chart.
            Plot.ruleY([40, 60], { stroke: 'none' }),

            (['RAW', 'ADJUSTED'] as const).map((name) => [
              Plot.line(data[name].rows, {
                ...point,
                stroke: RANKING_COLOURS[name],
                strokeWidth: name === ranking ? 2 : 1,
              }),
              Plot.dot(data[name].rows, {
                ...point,
                fill: RANKING_COLOURS[name],
                r: name === ranking ? 3.5 : 2,
                className: name,
              }),
            ]),
            Plot.line(data.SIZE.rows, { ...point, ...SIZE_ALONE }),
            Plot.ruleX(chosen, {
              x: 'decile',
              y1: (row: Decile) => withinScale(row.meanPercentileLow),
              y2: (row: Decile) => withinScale(row.meanPercentileHigh),
              stroke: RANKING_COLOURS[ranking],
              strokeWidth: 1.5,
            }),
            sizeRow(
              measure,
              chosen,
              (row) => row.decile,
              (row) => row.meanSize,
            ),
            binTargets(
              chosen.filter((row) => row.paperCount > 0),
              { x1: ({ decile }) => decile - 0.5, x2: ({ decile }: Decile) => decile + 0.5 },
              ({ from, to }) => binLink([CITATIONS, 'RAW', from, to], ranked(measure, ranking)),
              describe,
            ),
          ],
        };
      }}
    />
  );
}
