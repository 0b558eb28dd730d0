import { listAt } from '../../corpus/columns/lists.js';
import { facetOf, measureOf, type HypergraphName } from '../../measures/hypergraphs.js';
import type { Measure } from '../../measures/measure.js';
import { knownRows } from '../../model/embeddings.js';
import { fTest } from '../../statistics/f-test.js';
import { figures } from '../../statistics/figures.js';
import { correlationInterval } from '../../statistics/intervals.js';
import { pearson } from '../../statistics/ranks.js';
import { distinctMeasures } from '../arguments.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import { hitFlags, outcomeRanks } from '../ranks/outcome-ranks.js';
import { embeddingsIn, scoresOf, type CorpusView } from '../model/view.js';
import { judgedSelection, needsScore, needsVenue, thinned, type Question } from './requirements.js';
import { byYear, narrow, select, valuesAt, type Selection } from './sample.js';

/** So many fix a correlation to its third digit. */
const MOST_PAPERS = 1_000_000;

/** ln λ of each paper. Its costly part, the novelty, was stored at training. */
function logPropensities({ view, papers: selected }: Selection, hypergraph: HypergraphName): Float64Array {
  const edges = facetOf(view.dataset, hypergraph).ofPaper;
  const { scores } = scoresOf(view, measureOf(hypergraph));
  const logs = new Float64Array(selected.length);
  let at = 0;
  for (const { year, papers } of byYear(view, selected)) {
    const embeddings = embeddingsIn(view, hypergraph, year);
    if (!embeddings) throw new Error(`${year} has scores but no model.`);
    for (const paper of papers) {
      const rows = knownRows(embeddings, listAt(edges, paper));
      logs[at++] = rows.reduce((sum, row) => sum + Math.log(embeddings.salience[row]), -scores[paper]);
    }
  }
  return logs;
}

/** Divided by the greatest, which keeps them from overflowing and changes no correlation. */
function exponentials(logs: Float64Array): Float64Array {
  const greatest = logs.reduce((top, log) => Math.max(top, log), -Infinity);
  return logs.map((log) => Math.exp(log - greatest));
}

export function propensityCorrelation(
  view: CorpusView,
  question: { filter?: PaperFilter | null; logarithmic: boolean },
) {
  const requirements = [needsScore(view, 'CONTENT'), needsScore(view, 'CONTEXT')];
  const selection = thinned(select(view, selectPapers(view, question.filter), requirements), MOST_PAPERS);
  const logs = [logPropensities(selection, 'content'), logPropensities(selection, 'context')];
  const [content, context] = question.logarithmic ? logs : logs.map(exponentials);
  const correlation = Math.max(-1, Math.min(1, pearson(content, context)));
  return {
    ...figures({ correlation, ...correlationInterval(correlation, selection.papers.length) }),
    sample: selection.sample,
  };
}

export function venueFTest(view: CorpusView, measures: Measure[], question: Question) {
  const { papers, sample } = narrow(
    judgedSelection(view, distinctMeasures(measures), question),
    needsVenue(view),
  );
  const { coefficients, groupCount, groupRSquared, addedDegrees, residualDegrees, ...test } = fTest(
    new Float64Array(papers).map(hitFlags(outcomeRanks(view, question))),
    measures.map((measure) => valuesAt(noveltyRanks(view, measure, question), papers)),
    papers.map((paper) => view.dataset.venues[paper]),
  );
  return {
    ...figures({ ...test, venueRSquared: groupRSquared }),
    addedDegrees,
    residualDegrees,
    venueCount: groupCount,
    fit: coefficients?.map((slope, at) => ({ term: measures[at], coefficient: 100 * slope })) ?? null,
    sample,
    ranking: question.ranking,
  };
}
