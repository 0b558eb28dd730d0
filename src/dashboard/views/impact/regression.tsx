import * as Plot from '@observablehq/plot';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { estimates, namedRows, rowTargets } from '../../charts/named-rows.js';
import { BLUE, GREY, reference } from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { fixed, measureName, sizeNoun } from '../../words.js';
import { ASKED, QUESTION, type Selection } from './selection.js';

const REGRESSION = `query Regression(${QUESTION}, $measure: Measure!, $ranking: Ranking!, $hitPercentile: Float!) {
  corpus(name: $corpus) {
    regression(measures: [$measure], ranking: $ranking, hitPercentile: $hitPercentile, ${ASKED}) {
      unfittedReason isClusteredByVenue
      rows { name measure oddsRatio oddsRatioLow oddsRatioHigh pValue }
      ${SAMPLE}
    }
  }
}`;

interface Term extends Record<`oddsRatio${'' | 'Low' | 'High'}` | 'pValue', number> {
  name: string;
  measure: string | null;
}

interface Data {
  regression: { unfittedReason: string | null; isClusteredByVenue: boolean; rows: Term[]; sample: Sample };
}

const CONTROLS: Partial<Record<string, string>> = {
  AUTHOR_COUNT: 'authors',
  CONCEPT_COUNT: 'keywords',
  CONTEXT_COUNT: 'cited journals',
};

/** A control is a logarithm, and is told as a doubling. */
function inPlainUnits({ name, measure, oddsRatio, oddsRatioLow, oddsRatioHigh, pValue }: Term) {
  const power = measure ? 1 : Math.LN2;
  const things = CONTROLS[name] ?? `familiar ${sizeNoun(name.replace(/_SIZE$/, ''))}s`;
  return {
    change: measure ? `${measureName(measure)}: least to most surprising` : `About twice the ${things}`,
    measure,
    oddsRatio: oddsRatio ** power,
    oddsRatioLow: oddsRatioLow ** power,
    oddsRatioHigh: oddsRatioHigh ** power,
    pValue,
  };
}

type Row = ReturnType<typeof inPlainUnits>;

/** From a half to twice at least, so that a small effect looks small. */
const domainOf = (rows: Row[]) => [
  Math.min(0.5, ...rows.map((row) => row.oddsRatioLow)),
  Math.max(2, ...rows.map((row) => row.oddsRatioHigh)),
];

const oddsText = ({ oddsRatio, oddsRatioLow, oddsRatioHigh }: Omit<Row, 'change'>) =>
  `${fixed(oddsRatio, 2)} times the odds of a hit (95% interval ${fixed(oddsRatioLow, 2)} to ${fixed(oddsRatioHigh, 2)})`;

function findingText(term: Term): string {
  const finding =
    term.oddsRatioLow > 1
      ? 'More surprising papers are hits more often'
      : term.oddsRatioHigh < 1
        ? 'More surprising papers are hits less often'
        : 'There is no clear link between surprise and hits';
  return `${finding}: against the least surprising, the most have ${oddsText(term)}.`;
}

export function Regression(selection: Selection) {
  const query = useQuery<Data>(REGRESSION, selection);
  const term = query.data?.regression.rows.at(0);
  return (
    <Chart
      title="With other things held equal"
      lead={term && findingText(term)}
      query={query}
      rows={({ regression }) => regression.rows.map(inPlainUnits)}
      empty={query.data?.regression.unfittedReason ?? ''}
      caption={({ regression: { isClusteredByVenue, sample } }) => (
        <>
          A logistic regression on {selection.ranking.toLowerCase()} percentiles, which holds year, document
          type and the other rows equal. Bars are 95% intervals
          {isClusteredByVenue && ', clustered by venue'}. It shows what goes with hits, not what causes them.{' '}
          <SampleNote sample={sample} />
        </>
      )}
      drawing={(rows, width) =>
        namedRows(
          rows.map(({ change }) => change),
          width,
          {
            x: {
              type: 'log',
              label: 'Odds of a hit are multiplied by',
              base: 2,
              domain: domainOf(rows),
              tickSpacing: 60,
              tickFormat: (ratio: number) => `${+ratio.toPrecision(2)}×`,
            },
            marks: [
              reference(1, Plot.ruleX),
              estimates(rows, 'oddsRatio', (row: Row) => (row.measure ? BLUE : GREY)),
              rowTargets(rows, (row) => `${row.change}\n${oddsText(row)}`),
            ],
          },
        )
      }
    />
  );
}
