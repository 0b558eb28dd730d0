import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { BLUE, GREY, PALE, RATE_AXIS, reference, UNSEEN, VERMILION, YEAR_AXIS } from '../../charts/theme.js';
import { HYPERGRAPHS, percent, type Hypergraph } from '../../words.js';

const QUALITY = `query Quality($corpus: String!, $hypergraph: Hypergraph!) {
  corpus(name: $corpus) {
    model { quality(hypergraph: $hypergraph) { year edgeCount surpriseAuc auc popularityAuc } }
  }
}`;

const TESTS = [
  ['surpriseAuc', 'Hard test', BLUE],
  ['auc', 'Easy test', VERMILION],
  ['popularityAuc', 'Easy test, by popularity alone', GREY],
] as const;

type Quality = { year: number; edgeCount: number } & Record<(typeof TESTS)[number][0], number | null>;

/** With fewer, a year's result is mostly noise. */
const LEAST_PAPERS = 20;

const describe = (row: Quality) =>
  [
    `${row.year}: ${counted(row.edgeCount, 'paper')}`,
    ...TESTS.map(([y, name]) => `${name}: ${percent(row[y])}`),
  ].join('\n');

export function Prediction({ hypergraph }: { hypergraph: Hypergraph }) {
  const things = HYPERGRAPHS[hypergraph].toLowerCase();
  return (
    <Chart
      title={`How well the model knows which ${things} go together`}
      query={useQuery<{ model: { quality: Quality[] } | null }>(QUALITY, { hypergraph })}
      rows={({ model }) =>
        model?.quality.filter(({ auc, edgeCount }) => auc !== null && edgeCount >= LEAST_PAPERS) ?? []
      }
      empty={`Too few papers have ${things} to fit and test a model. Import more, then run \`surprisal train\`.`}
      caption={() =>
        'The model is shown a paper that it has not seen and a random mix, and must pick the paper. How often it does is called AUC, ' +
        `and guessing gives 50%. In the hard test the mix is of equally popular ${things}. Years with under ${LEAST_PAPERS} papers are left out.`
      }
      drawing={(rows) => ({
        key: TESTS.map(([, name, colour]) => [name, colour]),
        x: YEAR_AXIS,
        y: { ...RATE_AXIS, label: 'Picked rightly', ticks: 5, nice: true },
        marks: [
          reference(0.5),
          Plot.ruleY([1], { stroke: PALE }),
          TESTS.map(([y, , colour]) => [
            Plot.line(rows, { x: 'year', y, stroke: colour }),
            Plot.dot(rows, { x: 'year', y, fill: colour, r: 2, className: y }),
          ]),
          Plot.rect(rows, {
            x1: ({ year }: Quality) => year - 0.5,
            x2: ({ year }: Quality) => year + 0.5,
            ariaLabel: describe,
            ...UNSEEN,
          }),
        ],
      })}
    />
  );
}
