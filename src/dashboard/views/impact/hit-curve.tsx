import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import {
  PERCENTILE_AXIS,
  RANKING_COLOURS,
  RANKING_KEY,
  RATE_AXIS,
  reference,
  ROOM_FOR_SIZES,
  SIZE_ALONE,
  sizeRow,
} from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { linkWith } from '../../route.js';
import { fixed, measureName, percent, type Ranking } from '../../words.js';
import { binColumns, binLink, CITATIONS, ranked, spanText, withoutBin } from './bins.js';
import { NOTHING_SELECTED, rowsOfRankings, type Selection } from './selection.js';

const ARGUMENTS = 'measure: $measure, cohort: $cohort, hitPercentile: $hitPercentile, filter: $filter';

const HIT_CURVE = `query HitCurve(
  $corpus: String!, $measure: Measure!, $cohort: Cohort!, $hitPercentile: Float!, $filter: PaperFilter
) {
  corpus(name: $corpus) {
    RAW: hitCurve(ranking: RAW, ${ARGUMENTS}) {
      ...Rows
      ${SAMPLE}
    }
    ADJUSTED: hitCurve(ranking: ADJUSTED, ${ARGUMENTS}) { ...Rows }
    SIZE: noveltyDeciles(ranking: SIZE, ${ARGUMENTS}) {
      rows { from to paperCount meanPercentile meanSize hitRate baseRate }
    }
  }
}

fragment Rows on HitCurve {
  rows { from to paperCount meanPercentile meanSize hitRate baseRate fittedHitRate fittedLow fittedHigh }
}`;

interface Bin {
  from: number;
  to: number;
  paperCount: number;
  meanSize: number | null;
  hitRate: number | null;
  baseRate: number | null;
}

type Data = Record<Ranking | 'SIZE', { rows: Bin[] }> & { RAW: { sample: Sample } };

const centre = ({ from, to }: Bin) => (from + to) / 2;

const describe = (bin: Bin) =>
  `Percentile ${spanText(bin.from, bin.to)}: ${counted(bin.paperCount, 'paper')}\nHit rate ${percent(bin.hitRate)}\nMean size ${fixed(bin.meanSize)}`;

const curve = (bins: Bin[], name: Ranking, isChosen: boolean) => {
  const colour = RANKING_COLOURS[name];
  return [
    Plot.areaY(bins, {
      x: centre,
      y1: 'fittedLow',
      y2: 'fittedHigh',
      fill: colour,
      fillOpacity: isChosen ? 0.2 : 0.1,
    }),
    Plot.line(bins, { x: centre, y: 'fittedHitRate', stroke: colour, strokeWidth: isChosen ? 2 : 1 }),
    Plot.dot(bins, { x: centre, y: 'hitRate', fill: colour, r: isChosen ? 3 : 1.5, className: name }),
  ];
};

function RecentYears({ years }: { years: number[] }) {
  if (years.length === 0) return null;
  return (
    <>
      Papers from {years[0]} on are too recent for their hits to say much:{' '}
      <a href={linkWith({ to: years[0] - 1 })}>leave them out</a>.
    </>
  );
}

export function HitCurve({ measure, ranking, cohort, hitPercentile, filter }: Selection) {
  const query = useQuery<Data>(HIT_CURVE, { measure, cohort, hitPercentile, filter });
  return (
    <Chart
      title={`Hit rate by ${measureName(measure).toLowerCase()} novelty`}
      query={query}
      rows={(data) => (data.RAW.sample.paperCount > 0 ? rowsOfRankings<Bin>(data) : [])}
      empty={NOTHING_SELECTED}
      variant={withoutBin()}
      caption={({ RAW: { sample } }) => (
        <>
          Curves are cubic fits with 95% bootstrap bands, and the dotted line is the hit rate of all.{' '}
          <RecentYears years={sample.recentYears} />
          <SampleNote sample={sample} />
        </>
      )}
      drawing={(_rows, _width, data) => {
        const chosen = data[ranking].rows;
        const bySize = data.SIZE.rows.filter(({ hitRate }) => hitRate !== null);
        return {
          ...ROOM_FOR_SIZES,
          height: 320,
          key: RANKING_KEY,
          x: { ...PERCENTILE_AXIS, label: 'Novelty percentile' },
          y: {
            ...RATE_AXIS,
            label: `Share in the top ${100 - hitPercentile}% by citations`,
            zero: true,
            ticks: 5,
            nice: true,
          },
          marks: [
            reference(chosen[0].baseRate),
            curve(data.ADJUSTED.rows, 'ADJUSTED', ranking === 'ADJUSTED'),
            curve(data.RAW.rows, 'RAW', ranking === 'RAW'),
            Plot.line(bySize, { x: 'meanPercentile', y: 'hitRate', ...SIZE_ALONE }),
            sizeRow(
              chosen.filter((_, index) => index % 3 === 1),
              centre,
              (bin) => bin.meanSize,
            ),
            binColumns(
              chosen.filter(({ paperCount }) => paperCount > 0),
              { x1: 'from', x2: 'to' },
              ({ from, to }) => binLink([measure, ranking, from, to], ranked(CITATIONS)),
              describe,
            ),
          ],
        };
      }}
    />
  );
}
