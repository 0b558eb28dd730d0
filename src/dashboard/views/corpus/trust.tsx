import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { yearSpans } from '../../../common/year-spans.js';
import type { Query } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { BLUE, VERMILION, YEAR_AXIS } from '../../charts/theme.js';
import { Table } from '../../parts/table.js';
import { capitalised, FIVE_MEASURES, inProse, MEANINGS, measureName, MEASURES } from '../../words.js';
import type { Health, MeasureHealth, Trust } from './health-query.js';

const TRUST: Record<Trust, [text: string, colour: string]> = {
  SOUND: ['Can be trusted', BLUE],
  FEW_PAPERS: ['Under 100 papers', '#a9c4da'],
  WEAK_MODEL: ['Weak model', VERMILION],
  UNRANKED: ['No ranks', '#e9ebed'],
};

/** A likely range wider than this spans three tenths or more of the papers. */
const ROUGH_WIDTH = 30;

const soundYears = ({ years }: MeasureHealth) =>
  yearSpans(
    years.filter(({ trust }) => trust === 'SOUND').map(({ year }) => year),
    '–',
  );

export const namesOf = (measures: MeasureHealth[]): string =>
  inProse(measures.map(({ measure }) => MEASURES[measure].toLowerCase()));

/** The verdict on a corpus. */
export function trustText({ measureHealth, recentYears }: Health): string {
  const sound = measureHealth.filter(soundYears);
  const unsound = measureHealth.filter((health) => !sound.includes(health));
  const partial = sound.filter(({ share }) => share < 0.5);
  const spans = [...Map.groupBy(sound, soundYears)].map(
    ([years, measures]) => `${namesOf(measures)} in ${years}`,
  );
  const rough = sound.filter(({ meanIntervalWidth }) => (meanIntervalWidth ?? 0) > ROUGH_WIDTH);
  return [
    sound.length > 0 && `Ranks can be trusted for ${spans.join('; for ')}.`,
    rough.length > 0 &&
      `For ${namesOf(rough)}, one paper’s rank is rough, so go by groups or by the likely range.`,
    unsound.length > 0 && `No year has enough papers, and a good enough model, to trust ${namesOf(unsound)}.`,
    partial.length > 0 &&
      `${capitalised(namesOf(partial))} ${partial.length > 1 ? 'score' : 'scores'} under half of the papers.`,
    recentYears.length > 0 && `Papers from ${recentYears[0]} on are too recent to judge by their citations.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const TrustTable = ({ measureHealth }: Health) => (
  <section aria-label="Measures">
    <h2>The five measures</h2>
    <Table
      label="The five measures"
      columns={['Measure', 'Scored', 'Margin']}
      rows={measureHealth.map(({ measure, share, meanIntervalWidth }) => [
        <>
          {MEASURES[measure]}
          <small>{MEANINGS[measure]}</small>
        </>,
        `${Math.round(100 * share)}%`,
        meanIntervalWidth === null ? '–' : `±${Math.round(meanIntervalWidth / 2)}`,
      ])}
    />
    <p class="note">
      The margin is how many points one paper’s percentile may be off, on average. Means are surer.
    </p>
  </section>
);

const cellsOf = ({ measureHealth }: Health) =>
  measureHealth.flatMap(({ measure, years }) => years.map((year) => ({ measure, ...year })));

type Cell = ReturnType<typeof cellsOf>[number];

export const TrustByYear = ({ query }: { query: Query<Health> }) => (
  <Chart
    title="Which years can be trusted"
    query={query}
    rows={cellsOf}
    empty="This corpus has no papers."
    caption={() =>
      'A year is trusted if at least 100 of its papers are ranked, by a model that tells real papers from random mixes at least 70% of the time.'
    }
    drawing={(cells) => ({
      height: 220,
      marginLeft: 76,
      marginTop: 8,
      key: Object.values(TRUST),
      x: { ...YEAR_AXIS, inset: 0 },
      y: { type: 'band', domain: FIVE_MEASURES, tickFormat: measureName, tickSize: 0, padding: 0.25 },
      marks: [
        Plot.barX(cells, {
          x1: ({ year }: Cell) => year - 0.46,
          x2: ({ year }: Cell) => year + 0.46,
          y: 'measure',
          fill: ({ trust }: Cell) => TRUST[trust][1],
          ariaLabel: ({ measure, year, trust, rankedCount }: Cell) =>
            `${MEASURES[measure]} in ${year}: ${TRUST[trust][0].toLowerCase()}\n${counted(rankedCount, 'ranked paper')}`,
        }),
      ],
    })}
  />
);
