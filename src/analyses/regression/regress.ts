import { counted } from '../../common/format.js';
import { listCount } from '../../corpus/columns/lists.js';
import type { Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { clusteredLogit, type Estimate } from '../../statistics/clustered-logit.js';
import { Design } from '../../statistics/design.js';
import { judgedSelection, thinned, type Question } from '../aggregates/requirements.js';
import { valuesAt, type Sample, type Selection } from '../aggregates/sample.js';
import { distinctMeasures } from '../arguments.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { hitDefinition } from '../ranks/hit-definition.js';
import { hitFlags, outcomeRanks } from '../ranks/outcome-ranks.js';
import type { CorpusView } from '../model/view.js';
import { clustersOf, fixedEffectsOf, sizeControlsOf, withContrast } from './controls.js';

const MOST_PAPERS = 1_000_000;
const MOST_COLUMNS = 400;
const FEWEST_HITS = 20;
/** A variance inflation factor of 100. */
const LEAST_INDEPENDENT_SHARE = 0.01;
/** Odds of a million to one mean that the outcomes are told apart all but perfectly. */
const WILDEST_LOG_ODDS = Math.log(1e6);

export interface RegressionTerm extends Omit<Estimate, 'low' | 'high'> {
  name: string;
  /** Null for a control. */
  measure: Measure | null;
  oddsRatio: number;
  oddsRatioLow: number;
  oddsRatioHigh: number;
}

export interface Regression {
  /** The measures, and then the controls. Empty if it could not be fitted. */
  rows: RegressionTerm[];
  unfittedReason: string | null;
  /** Those that the other controls determine, and so are left out. */
  redundantControls: string[];
  ranking: Ranking;
  hitDefinition: string;
  hitCount: number;
  clusterCount: number;
  isClusteredByVenue: boolean;
  sample: Sample;
}

const termOf = (
  name: string,
  measure: Measure | null,
  { low, high, ...estimate }: Estimate,
): RegressionTerm => ({
  name,
  measure,
  ...estimate,
  oddsRatio: Math.exp(estimate.coefficient),
  oddsRatioLow: Math.exp(low),
  oddsRatioHigh: Math.exp(high),
});

/** The regression on papers that every measure ranks, and that are known to be hits or not. */
export function regressOn(judged: Selection, measures: Measure[], question: Question): Regression {
  const hitFlag = hitFlags(outcomeRanks(judged.view, question));
  const selection = withContrast(thinned(judged, MOST_PAPERS), hitFlag);
  const { view, papers, sample } = selection;
  const outcomes = new Uint8Array(papers.map(hitFlag));
  const hitCount = outcomes.reduce((sum, outcome) => sum + outcome, 0);
  const { clusters, isByVenue } = clustersOf(selection);
  const about = {
    ranking: question.ranking,
    hitDefinition: hitDefinition(question, sample),
    hitCount,
    clusterCount: listCount(clusters),
    isClusteredByVenue: isByVenue,
    sample,
  };
  const refusal = (unfittedReason: string) => ({ rows: [], unfittedReason, redundantControls: [], ...about });
  if (Math.min(hitCount, papers.length - hitCount) < FEWEST_HITS) {
    return refusal(
      `A regression needs ${FEWEST_HITS} hits and as many other papers, and this one has ${counted(hitCount, 'hit')} among ` +
        `${counted(papers.length, 'paper')}. Select more papers, or name fewer measures.`,
    );
  }

  const variables = [
    ...sizeControlsOf(selection, measures).map((control) => ({ ...control, measure: null })),
    ...measures.map((measure) => ({
      name: measure,
      measure,
      values: valuesAt(noveltyRanks(view, measure, question), papers).map((percentile) => percentile / 100),
    })),
  ];
  const design = new Design(
    papers.length,
    fixedEffectsOf(selection),
    variables.map(({ values }) => values),
  );
  if (design.width > MOST_COLUMNS) {
    return refusal(
      `These papers have over ${MOST_COLUMNS} years and document types to hold fixed. Select fewer.`,
    );
  }
  const shares = design.independentShares();
  const shareOf = (variable: number) => shares[design.firstVariable + variable];
  const collinear = variables.find(({ measure }, at) => measure && shareOf(at) < LEAST_INDEPENDENT_SHARE);
  if (collinear) {
    return refusal(
      `${collinear.name} is collinear: the controls and the measures before it explain over 99% of its variation, so it has ` +
        'no effect of its own to estimate. Leave it out, or take the adjusted ranking.',
    );
  }

  const kept = [...shares.keys()].filter((column) => shares[column] > 0);
  const estimates = clusteredLogit(design, kept, outcomes, clusters);
  const isWild = ({ low, high }: Estimate) => !(low > -WILDEST_LOG_ODDS && high < WILDEST_LOG_ODDS);
  if (!estimates || estimates.slice(-measures.length).some(isWild)) {
    return refusal(
      'The measures and controls separate the hits from the other papers, or nearly so, which leaves the odds ratios ' +
        'without a bound. Select more papers, or name fewer measures.',
    );
  }
  const rows = variables
    .filter((_, at) => shareOf(at) > 0)
    .map(({ name, measure }, at) => termOf(name, measure, estimates[at]));
  return {
    rows: [...rows.slice(-measures.length), ...rows.slice(0, -measures.length)],
    unfittedReason: null,
    redundantControls: variables.filter((_, at) => shareOf(at) === 0).map(({ name }) => name),
    ...about,
  };
}

/** A logistic regression of hits on the measures together, with year, document type, team size and set sizes held fixed. */
export const regress = (view: CorpusView, measures: Measure[], question: Question): Regression =>
  regressOn(judgedSelection(view, distinctMeasures(measures), question), measures, question);
