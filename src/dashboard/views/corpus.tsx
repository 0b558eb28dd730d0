import * as Plot from '@observablehq/plot';
import { counted, formatCount, formatShare } from '../../common/format.js';
import { useCorpus, useQuery, type Query } from '../api.js';
import { Chart } from '../charts/chart.js';
import { BLUE, GREY, PALE, RATE_AXIS, reference, VERMILION, YEAR_AXIS } from '../charts/theme.js';
import { Loaded, Notice } from '../parts/status.js';
import { linkTo } from '../route.js';
import { fixed, measureName, type Hypergraph } from '../words.js';

const OVERVIEW = `query Overview($corpus: String!) {
  corpus(name: $corpus) {
    pendingPaperCount
    years { year paperCount }
    coverage { field paperCount share }
    importChoices { name value }
    model {
      method dimensions seed trainedAt warnings
      agreement { measure correlation }
    }
  }
}`;

const QUALITY = `query Quality($corpus: String!, $hypergraph: Hypergraph!) {
  corpus(name: $corpus) {
    model {
      quality(hypergraph: $hypergraph) { year nodeCount edgeCount auc popularityAuc surpriseAuc }
    }
  }
}`;

interface Overview {
  pendingPaperCount: number | null;
  years: { year: number; paperCount: number }[];
  coverage: { field: string; paperCount: number; share: number }[];
  importChoices: { name: string; value: string }[];
  model: {
    method: string;
    dimensions: number;
    seed: number;
    trainedAt: string;
    warnings: string[];
    agreement: { measure: string; correlation: number | null }[] | null;
  } | null;
}

const AUCS = [
  ['auc', 'AUC', BLUE],
  ['popularityAuc', 'AUC of popularity alone', GREY],
  ['surpriseAuc', 'Surprise AUC', VERMILION],
] as const;

type Quality = { year: number; edgeCount: number } & Record<(typeof AUCS)[number][0], number | null>;

const FIELD_NAMES: Partial<Record<string, string>> = {
  doi: 'DOI',
  contexts: 'cited contexts',
  citationCount: 'citation count',
  documentTypes: 'document type',
};

const IF_MISSING: Partial<Record<string, string>> = {
  concepts: 'No paper has concepts, so none has content novelty. Import files with keywords or classes.',
  contexts:
    'No paper has references, so only content novelty can be scored. Import files with cited references.',
  citationCount: 'No paper has a citation count, so there are no hits. Import files with times cited.',
};

/** With fewer, a year's AUC is mostly noise. */
const LEAST_PAPERS = 20;

const IMPORT_FIRST = 'This corpus has no papers. Load some with `surprisal import`.';

const PapersByYear = ({ query }: { query: Query<Overview> }) => (
  <Chart
    title="Papers by year"
    query={query}
    rows={(data) => data.years}
    empty={IMPORT_FIRST}
    caption={() => 'A paper is scored by the model of the years before it, and ranked within its own year.'}
    drawing={(rows) => ({
      x: YEAR_AXIS,
      y: { label: 'Papers', grid: true, ticks: 5 },
      marks: [
        Plot.rectY(rows, {
          x1: rows.map(({ year }) => year - 0.42),
          x2: rows.map(({ year }) => year + 0.42),
          y: 'paperCount',
          fill: BLUE,
          title: rows.map(({ year, paperCount }) => `${year}: ${counted(paperCount, 'paper')}`),
          tip: true,
          className: 'papers',
        }),
        Plot.ruleY([0]),
      ],
    })}
  />
);

const Coverage = ({ query }: { query: Query<Overview> }) => (
  <Chart
    title="Coverage of each field"
    query={query}
    rows={(data) => data.coverage}
    empty={IMPORT_FIRST}
    caption={() =>
      'Content novelty needs concepts, and the other four measures cited contexts. Three of those need authors and venues too.'
    }
    drawing={(rows) => ({
      marginLeft: 96,
      marginRight: 50,
      marginTop: 4,
      x: { ...RATE_AXIS, label: 'Papers that have it', domain: [0, 1], ticks: 4, grid: false },
      y: {
        domain: rows.map(({ field }) => field),
        tickFormat: (field: string) => FIELD_NAMES[field] ?? field,
        tickSize: 0,
        padding: 0.45,
      },
      marks: [
        Plot.barX(rows, { y: 'field', x: () => 1, fill: PALE, fillOpacity: 0.4 }),
        Plot.barX(rows, { y: 'field', x: 'share', fill: BLUE }),
        Plot.text(rows, {
          y: 'field',
          x: 1,
          text: rows.map(({ share }) => formatShare(share)),
          dx: 46,
          textAnchor: 'end',
        }),
      ],
    })}
  />
);

function Prediction({ hypergraph }: { hypergraph: Hypergraph }) {
  const query = useQuery<{ model: { quality: Quality[] } | null }>(QUALITY, { hypergraph });
  const describe = (row: Quality) =>
    [
      `${row.year}: ${counted(row.edgeCount, 'paper')}`,
      ...AUCS.map(([y, name]) => `${name} ${fixed(row[y], 3)}`),
    ].join('\n');
  return (
    <Chart
      title={`How well the ${hypergraph.toLowerCase()} model predicts the next year`}
      query={query}
      rows={({ model }) =>
        model?.quality.filter(({ auc, edgeCount }) => auc !== null && edgeCount >= LEAST_PAPERS) ?? []
      }
      empty="Too few papers have these nodes to fit and judge a model. Import more, then run `surprisal train`."
      caption={() =>
        'AUC is how often a real set is likelier than a random one, which popularity alone gets mostly right. ' +
        'Surprise AUC holds popularity equal, and so shows what the model has learned. Chance is 0.5. ' +
        `Years with under ${LEAST_PAPERS} papers to test on are left out.`
      }
      drawing={(rows) => ({
        key: AUCS.map(([, name, colour]) => [name, colour]),
        x: YEAR_AXIS,
        y: { label: 'AUC', grid: true, ticks: 5, nice: true },
        marks: [
          reference(0.5),
          Plot.ruleY([1], { stroke: PALE }),
          AUCS.map(([y, , colour]) => [
            Plot.line(rows, { x: 'year', y, stroke: colour }),
            Plot.dot(rows, { x: 'year', y, fill: colour, r: 2, className: y }),
          ]),
          Plot.tip(rows, Plot.pointerX({ x: 'year', y: 'auc', title: describe })),
        ],
      })}
    />
  );
}

function Summary({ pendingPaperCount, coverage, importChoices, model }: Overview) {
  const { name, paperCount, years } = useCorpus();
  const train = `\`surprisal train --corpus ${name}\``;
  const notices = [
    !model && `This corpus has no model yet, so nothing is scored. Run ${train}, then reload the page.`,
    pendingPaperCount !== null &&
      `A later import, of ${counted(pendingPaperCount, 'paper')}, is served after ${train}.`,
    ...coverage.map(({ field, share }) => share === 0 && IF_MISSING[field]),
    ...(model?.warnings ?? []),
  ];
  const agreement = model?.agreement?.map(
    (row) => `${measureName(row.measure)} ${fixed(row.correlation, 2)}`,
  );
  const facts = [
    ['Papers', formatCount(paperCount)],
    ['Years', years.length > 0 && `${years[0].year}–${years[years.length - 1].year}`],
    ['Model', model && `${model.method}, ${model.dimensions} dimensions, seed ${model.seed}`],
    ['Trained', model?.trainedAt.slice(0, 10)],
    ['Agreement with another seed', agreement?.join(', ')],
    ...importChoices.map((choice) => [choice.name, choice.value]),
  ];
  return (
    <>
      <dl class="facts">
        {facts.map(
          ([term, value]) =>
            value && (
              <div>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {notices.map((text) => text && <Notice text={text} />)}
    </>
  );
}

export function CorpusView() {
  const { name, model } = useCorpus();
  const query = useQuery<Overview>(OVERVIEW);
  return (
    <>
      <h1>The {name} corpus</h1>
      <p class="lead">
        A paper is surprising when the years before it give little reason to expect its concepts, or the
        journals it cites, together. See <a href={linkTo('impact')}>whether surprise goes with impact</a>{' '}
        here, or <a href={linkTo('paper')}>which papers surprise most</a>.
      </p>
      <Loaded query={query}>{Summary}</Loaded>
      <div class="figures">
        <PapersByYear query={query} />
        <Coverage query={query} />
        {model && <Prediction hypergraph="CONTENT" />}
        {model && <Prediction hypergraph="CONTEXT" />}
      </div>
    </>
  );
}
