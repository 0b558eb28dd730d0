import * as Plot from '@observablehq/plot';
import { counted, formatShare } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { byPosition, namedRows, rowTargets } from '../../charts/named-rows.js';
import { BLUE, RATE_AXIS, YEAR_AXIS } from '../../charts/theme.js';
import { capitalised } from '../../words.js';

const YEARS = `query Years($corpus: String!) {
  corpus(name: $corpus) { years { year paperCount } }
}`;

const COVERAGE = `query Coverage($corpus: String!) {
  corpus(name: $corpus) { coverage { field paperCount share } }
}`;

type Year = { year: number; paperCount: number };
type Field = { field: string; paperCount: number; share: number };

const FIELD_NAMES: Partial<Record<string, string>> = {
  doi: 'DOI',
  concepts: 'Keywords',
  contexts: 'Cited journals',
  citationCount: 'Citation count',
  documentTypes: 'Document type',
};

const nameOf = ({ field }: Field) => FIELD_NAMES[field] ?? capitalised(field);

const IMPORT_FIRST = 'This corpus has no papers. Load some with `surprisal import`.';

export const PapersByYear = () => (
  <Chart
    title="Papers by year"
    query={useQuery<{ years: Year[] }>(YEARS)}
    rows={(data) => data.years}
    empty={IMPORT_FIRST}
    caption={() => 'A paper is scored by what the years before it hold, and ranked within its own year.'}
    drawing={(rows) => ({
      height: 340,
      marginLeft: 52,
      x: YEAR_AXIS,
      y: { label: 'Papers', grid: true, ticks: 5 },
      marks: [
        Plot.rectY(rows, {
          x1: ({ year }: Year) => year - 0.42,
          x2: ({ year }: Year) => year + 0.42,
          y: 'paperCount',
          fill: BLUE,
          ariaLabel: ({ year, paperCount }: Year) => `${year}: ${counted(paperCount, 'paper')}`,
          className: 'papers',
        }),
        Plot.ruleY([0]),
      ],
    })}
  />
);

export const Coverage = () => (
  <Chart
    title="What the records hold"
    query={useQuery<{ coverage: Field[] }>(COVERAGE)}
    rows={(data) => data.coverage}
    empty={IMPORT_FIRST}
    caption={() =>
      'Content needs keywords, and the other four measures need cited journals. Three of those need authors and venues too.'
    }
    drawing={(rows, width) =>
      namedRows(rows.map(nameOf), width, {
        height: 340,
        marginRight: 24,
        x: { ...RATE_AXIS, label: 'Papers that have it', domain: [0, 1], ticks: 4 },
        marks: [
          Plot.ruleY(rows, { y: byPosition, x1: 0, x2: 'share', stroke: BLUE, strokeWidth: 11 }),
          rowTargets(
            rows,
            (row) => `${nameOf(row)}: ${counted(row.paperCount, 'paper')}, ${formatShare(row.share)}`,
          ),
        ],
      })
    }
  />
);
