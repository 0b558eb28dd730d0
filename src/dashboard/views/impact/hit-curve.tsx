import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import {
  PERCENTILE_AXIS,
  RANKING_COLOURS,
  rankingKey,
  RATE_AXIS,
  reference,
  ROOM_FOR_SIZES,
  SIZE_ALONE,
  sizeRow,
} from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { fixed, measureName, percent, sizeNoun, type Ranking } from '../../words.js';
import { binTargets, binLink, CITATIONS, ranked, spanText, withoutBin } from './bins.js';
import { ASKED, NOTHING_SELECTED, QUESTION, rowsOfRankings, type Selection } from './selection.js';

const ARGUMENTS = `measure: $measure, hitPercentile: $hitPercentile, ${ASKED}`;

const HIT_CURVE = `query HitCurve(${QUESTION}, $measure: Measure!, $hitPercentile: Float!) {
  corpus(name: $corpus) {
    RAW: hitCurve(ranking: RAW, bins: 20, ${ARGUMENTS}) {
      ...Rows
      ${SAMPLE}
    }
    ADJUSTED: hitCurve(ranking: ADJUSTED, bins: 20, ${ARGUMENTS}) { ...Rows }
    SIZE: noveltyDeciles(ranking: SIZE, ${ARGUMENTS}) {
      rows { from to paperCount meanPercentile meanSize hitRate baseRate }
    }
  }
}

fragment Rows on HitCurve {
  rows { from to paperCount meanPercentile meanSize hitCount hitRate baseRate fittedHitRate fittedLow fittedHigh }
}`;

interface Bin {
  from: number;
  to: number;
  paperCount: number;
  meanSize: number | null;
  hitCount: number;
  hitRate: number | null;
  baseRate: number | null;
}

type Data = Record<Ranking | 'SIZE', { rows: Bin[] }> & { RAW: { sample: Sample } };

/** A curve through fewer hits shows only chance. */
const LEAST_HITS = 30;

const canFit = ({ RAW }: Data) => RAW.rows.reduce((sum, { hitCount }) => sum + hitCount, 0) >= LEAST_HITS;

const NO_FIT = { fittedHitRate: null, fittedLow: null, fittedHigh: null };

const rowsOf = (data: Data) =>
  rowsOfRankings<Bin>(data).map((bin) => (canFit(data) ? bin : { ...bin, ...NO_FIT }));

const centre = ({ from, to }: Bin) => (from + to) / 2;

const describe = (bin: Bin, things: string) =>
  `Percentile ${spanText(bin.from, bin.to)}: ${counted(bin.paperCount, 'paper')}\nHit rate ${percent(bin.hitRate)}\nMean number of ${things} ${fixed(bin.meanSize)}`;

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

export function HitCurve({ measure, ranking, cohort, hitPercentile, outcome, filter }: Selection) {
  const query = useQuery<Data>(HIT_CURVE, { measure, cohort, hitPercentile, outcome, filter });
  const things = `${sizeNoun(measure)}s`;
  return (
    <Chart
      title={`Hits by ${measureName(measure).toLowerCase()} surprise`}
      query={query}
      rows={rowsOf}
      empty={NOTHING_SELECTED}
      variant={withoutBin()}
      caption={(data) => (
        <>
          {canFit(data)
            ? 'Curves are fitted to the dots, with 95% bands.'
            : `With under ${LEAST_HITS} hits, no curve is fitted.`}{' '}
          A long list of {things} makes a paper look surprising, so go by the adjusted figure, which allows
          for that. Select a dot to list its papers. <SampleNote sample={data.RAW.sample} />
        </>
      )}
      drawing={(rows, _width, data) => {
        const binsOf = (name: Ranking) => rows.filter((row) => row.ranking === name);
        const chosen = binsOf(ranking);
        const bySize = data.SIZE.rows.filter(({ hitRate }) => canFit(data) && hitRate !== null);
        return {
          ...ROOM_FOR_SIZES,
          height: 320,
          key: rankingKey(`Number of ${things}`),
          x: { ...PERCENTILE_AXIS, label: 'Percentile of surprise' },
          y: {
            ...RATE_AXIS,
            label: 'Share of hits',
            zero: true,
            ticks: 5,
            nice: true,
          },
          marks: [
            reference(chosen[0].baseRate),
            (['RAW', 'ADJUSTED'] as const).map((name) => curve(binsOf(name), name, name === ranking)),
            Plot.line(bySize, { x: 'meanPercentile', y: 'hitRate', ...SIZE_ALONE }),
            sizeRow(
              measure,
              chosen.filter((_, index) => index % 2 === 1),
              centre,
              (bin) => bin.meanSize,
            ),
            binTargets(
              chosen.filter(({ paperCount }) => paperCount > 0),
              { x1: 'from', x2: 'to' },
              ({ from, to }) => binLink([measure, ranking, from, to], ranked(CITATIONS)),
              (bin) => describe(bin, things),
            ),
          ],
        };
      }}
    />
  );
}
