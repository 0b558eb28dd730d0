import { lazy, withLazyFields } from '../../common/lazy-fields.js';
import { orNull } from '../../common/or-null.js';
import { listLength } from '../../corpus/columns/lists.js';
import { KNOWING_THE_FUTURE, measuresIn, type Measure } from '../../measures/measure.js';
import { judgedSelection, needsRank, thinned, type Question } from '../aggregates/requirements.js';
import { MET, narrow, valuesAt, type Sample, type Selection } from '../aggregates/sample.js';
import { requireComputed } from '../arguments.js';
import { hitDefinition } from '../ranks/hit-definition.js';
import { judged, NO_LIFT, topLift, type JudgedPapers, type Lift } from './lift.js';
import { centredRanks, correlate } from './rank-correlation.js';
import { regressOn } from '../regression/regress.js';
import { scoresOf, type CorpusView } from '../model/view.js';

const TOP_SHARE = 1 / 10;
const MOST_PAPERS = 500_000;
const COUNTS = { CONCEPT_COUNT: 'concepts', CONTEXT_COUNT: 'contexts' } as const;

export interface ComparisonRequest extends Pick<Question, 'filter' | 'outcome'> {
  /** By default, all that rank any selected paper. */
  measures?: readonly Measure[] | null;
  /** Whether to keep to the papers that every measure ranks. By default, only if `measures` are named. */
  samePapers?: boolean | null;
}

/** Figures are null where the papers cannot give them. */
export interface ComparisonRow extends Lift {
  name: string;
  /** Null for size alone. */
  measure: Measure | null;
  knowsFuture: boolean;
  paperCount: number;
  hitRate: number | null;
  adjustedLift: number | null;
  adjustedLiftLow: number | null;
  adjustedLiftHigh: number | null;
  sizeLift: number | null;
  oddsRatio: number | null;
  oddsRatioLow: number | null;
  oddsRatioHigh: number | null;
  sizeCorrelation: number | null;
}

export interface Comparison {
  samePapers: boolean;
  hitDefinition: string;
  paperCount: number;
  excludedCount: number;
  sample: Sample;
  fromYear: number | null;
  toYear: number | null;
  hitRate: number | null;
  rows: ComparisonRow[];
  correlations: { row: string; column: string; correlation: number | null }[];
}

const adjusted = ({ lift, liftLow, liftHigh }: Lift) => ({
  adjustedLift: lift,
  adjustedLiftLow: liftLow,
  adjustedLiftHigh: liftHigh,
});

const sizeOf = ({ papers, hitCount }: JudgedPapers) => ({
  paperCount: papers.length,
  hitRate: orNull(hitCount / papers.length),
});

function measureRow(all: Selection, measure: Measure, question: Question): ComparisonRow {
  const { view } = all;
  const own = narrow(all, needsRank(view, measure, question));
  const set = judged(view, own.papers, question);
  const { percentiles, sizes } = scoresOf(view, measure);
  const [raw, ownSizes] = [valuesAt(percentiles.RAW, set.papers), valuesAt(sizes, set.papers)];
  const term = lazy(() => regressOn(own, [measure], question).rows.at(0));
  const lifts = {
    name: measure,
    measure,
    knowsFuture: KNOWING_THE_FUTURE.includes(measure),
    ...sizeOf(set),
    ...topLift(set, raw, TOP_SHARE),
    ...adjusted(topLift(set, valuesAt(percentiles.ADJUSTED, set.papers), TOP_SHARE)),
    sizeLift: topLift(set, ownSizes, TOP_SHARE).lift,
  };
  // These take nine tenths of the time, and many queries ask for the lifts alone.
  return withLazyFields(lifts, {
    oddsRatio: () => term()?.oddsRatio ?? null,
    oddsRatioLow: () => term()?.oddsRatioLow ?? null,
    oddsRatioHigh: () => term()?.oddsRatioHigh ?? null,
    sizeCorrelation: () => correlate(set, centredRanks(set, raw), centredRanks(set, ownSizes)),
  });
}

function countEntry(
  { dataset }: CorpusView,
  set: JudgedPapers,
  name: string,
  facet: 'concepts' | 'contexts',
) {
  const lists = dataset[facet].ofPaper;
  const values = new Float64Array(set.papers).map((paper) => listLength(lists, paper));
  const ranks = lazy(() => centredRanks(set, values));
  const lift = topLift(set, values, TOP_SHARE);
  const row = {
    name,
    measure: null,
    knowsFuture: false,
    ...sizeOf(set),
    ...lift,
    ...adjusted(NO_LIFT),
    sizeLift: lift.lift,
    oddsRatio: null,
    oddsRatioLow: null,
    oddsRatioHigh: null,
  };
  return { row: withLazyFields(row, { sizeCorrelation: () => correlate(set, ranks(), ranks()) }), ranks };
}

function correlationsOf(set: JudgedPapers, entries: { row: ComparisonRow; ranks: () => Float32Array }[]) {
  const triangle = entries.map((a, index) =>
    entries.slice(0, index + 1).map((b) => correlate(set, a.ranks(), b.ranks())),
  );
  return entries.flatMap((a, i) =>
    entries.map((b, j) => ({
      row: a.row.name,
      column: b.row.name,
      correlation: triangle[Math.max(i, j)][Math.min(i, j)],
    })),
  );
}

/** The measures side by side. Each is judged on all the papers that it ranks, so that none chooses another's sample. */
export function compareMeasures(view: CorpusView, request: ComparisonRequest = {}): Comparison {
  const { measures, samePapers: same, ...rest } = request;
  const samePapers = same ?? Boolean(measures);
  const question: Question = { ...rest, ranking: 'ADJUSTED', cohort: 'YEAR' };
  const selection = judgedSelection(view, [], question);
  const ranksAny = (measure: Measure) => {
    const requirement = needsRank(view, measure, question);
    return selection.papers.some((paper) => requirement.check(paper) === MET);
  };
  const compared = [
    ...new Set(
      measures ? requireComputed(view, measures) : measuresIn(view.model?.measures ?? {}).filter(ranksAny),
    ),
  ];
  const requirements = samePapers ? compared.map((measure) => needsRank(view, measure, question)) : [];
  const all = thinned(requirements.reduce(narrow, selection), MOST_PAPERS);
  const set = judged(view, all.papers, question);
  const entries = [
    ...compared.map((measure) => ({
      row: measureRow(all, measure, question),
      ranks: lazy(() => centredRanks(set, valuesAt(scoresOf(view, measure).percentiles.RAW, set.papers))),
    })),
    ...Object.entries(COUNTS).map(([name, facet]) => countEntry(view, set, name, facet)),
  ];
  const comparison = {
    samePapers,
    hitDefinition: hitDefinition(question, all.sample),
    ...sizeOf(set),
    excludedCount: all.sample.selectedCount - set.papers.length,
    sample: all.sample,
    fromYear: set.years.at(0)?.year ?? null,
    toYear: set.years.at(-1)?.year ?? null,
    rows: entries.map(({ row }) => row),
  };
  return withLazyFields(comparison, { correlations: () => correlationsOf(set, entries) });
}
