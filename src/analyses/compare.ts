import { UserError } from '../common/errors.js';
import { listLength } from '../corpus/lists.js';
import { measuresIn, type Measure } from '../measures/measure.js';
import { dot } from '../statistics/fits.js';
import { percentiles } from '../statistics/ranks.js';
import { papersWhere, selectPapers, type PaperFilter } from './filter.js';
import { judged, NO_LIFT, topLift, type Judged, type Lift } from './lift.js';
import { scoresOf, type CorpusView } from './view.js';

const TOP_SHARE = 1 / 10;

const COUNTS = { CONCEPT_COUNT: 'concepts', CONTEXT_COUNT: 'contexts' } as const;

/** Figures are NaN where the papers cannot give them. */
export interface ComparisonRow extends Lift {
  name: string;
  /** Null for size alone. */
  measure: Measure | null;
  adjustedLift: number;
  adjustedLiftLow: number;
  adjustedLiftHigh: number;
  sizeCorrelation: number;
}

export interface Comparison {
  paperCount: number;
  excludedCount: number;
  fromYear: number | null;
  toYear: number | null;
  hitRate: number;
  rows: ComparisonRow[];
  correlations: { row: string; column: string; correlation: number }[];
}

/** Percentiles within each year of the set, less their mean of 50. */
function centredRanks({ years }: Judged, values: Float64Array): Float64Array {
  const ranks = new Float64Array(values.length);
  for (const { start, end } of years) ranks.set(percentiles(values.subarray(start, end)), start);
  for (let at = 0; at < ranks.length; at++) ranks[at] -= 50;
  return ranks;
}

const correlate = (xs: Float64Array, ys: Float64Array) => dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));

function gather({ papers }: Judged, column: ArrayLike<number>): Float64Array {
  const values = new Float64Array(papers.length);
  for (let at = 0; at < papers.length; at++) values[at] = column[papers[at]];
  return values;
}

const adjusted = ({ lift, liftLow, liftHigh }: Lift) => ({
  adjustedLift: lift,
  adjustedLiftLow: liftLow,
  adjustedLiftHigh: liftHigh,
});

function measureEntry(view: CorpusView, set: Judged, measure: Measure) {
  const scores = scoresOf(view, measure);
  const values = gather(set, scores.percentiles.RAW);
  const ranks = centredRanks(set, values);
  const row: ComparisonRow = {
    name: measure,
    measure,
    ...topLift(set, values, TOP_SHARE),
    ...adjusted(topLift(set, gather(set, scores.percentiles.ADJUSTED), TOP_SHARE)),
    sizeCorrelation: correlate(ranks, centredRanks(set, gather(set, scores.sizes))),
  };
  return { row, ranks };
}

function sizeEntry({ dataset }: CorpusView, set: Judged, name: string, facet: 'concepts' | 'contexts') {
  const values = new Float64Array(set.papers.map((paper) => listLength(dataset[facet].ofPaper, paper)));
  const ranks = centredRanks(set, values);
  const row: ComparisonRow = {
    name,
    measure: null,
    ...topLift(set, values, TOP_SHARE),
    ...adjusted(NO_LIFT),
    sizeCorrelation: correlate(ranks, ranks),
  };
  return { row, ranks };
}

function isRankedBy(view: CorpusView, measure: Measure): (paper: number) => boolean {
  const { RAW } = scoresOf(view, measure).percentiles;
  return (paper) => !Number.isNaN(RAW[paper]);
}

/** The measures side by side on the papers that all of them rank. By default, all that rank any selected paper. */
export function compareMeasures(
  view: CorpusView,
  { measures, filter }: { measures?: readonly Measure[] | null; filter?: PaperFilter | null } = {},
): Comparison {
  const selected = selectPapers(view, filter);
  const computed = measuresIn(view.model?.measures ?? {});
  const missing = measures?.find((measure) => !computed.includes(measure));
  if (view.model && missing !== undefined) {
    throw new UserError(
      `This corpus has no scores for "${missing}". It has ${computed.join(', ')}. ` +
        'Add rival measures with `surprisal train --with`.',
    );
  }
  const compared = [
    ...new Set(measures ?? computed.filter((measure) => selected.some(isRankedBy(view, measure)))),
  ];
  const ranked = compared.reduce(
    (papers, measure) => papersWhere(papers, isRankedBy(view, measure)),
    selected,
  );
  const set = judged(view.dataset, ranked);
  const entries = [
    ...compared.map((measure) => measureEntry(view, set, measure)),
    ...Object.entries(COUNTS).map(([name, facet]) => sizeEntry(view, set, name, facet)),
  ];
  const products = entries.map((a, index) => entries.slice(0, index + 1).map((b) => dot(a.ranks, b.ranks)));
  return {
    paperCount: set.papers.length,
    excludedCount: selected.length - set.papers.length,
    fromYear: set.years.at(0)?.year ?? null,
    toYear: set.years.at(-1)?.year ?? null,
    hitRate: set.hitCount / set.papers.length,
    rows: entries.map(({ row }) => row),
    correlations: entries.flatMap((a, i) =>
      entries.map((b, j) => ({
        row: a.row.name,
        column: b.row.name,
        correlation: products[Math.max(i, j)][Math.min(i, j)] / Math.sqrt(products[i][i] * products[j][j]),
      })),
    ),
  };
}
