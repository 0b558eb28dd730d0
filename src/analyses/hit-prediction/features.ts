import { derived, storedIndex } from '../../common/derived.js';
import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { listLength, NONE } from '../../corpus/columns/lists.js';
import { mainTypeOf } from '../../measures/cohorts.js';
import { CORE_MEASURES, scoreAt, type Score } from '../../measures/score.js';
import { scoresOf, type CorpusView } from '../model/view.js';

/** What a prediction may know of a paper or draft. It has no percentile, since those draw on the paper's own year. */
export interface Facts {
  conceptCount: number;
  contextCount: number;
  authorCount: number;
  /** A node of `documentTypes`, or `NONE`. */
  documentType: number;
  /** In the order of `CORE_MEASURES`. */
  scores: Score[];
}

/** Only the first types to appear get a weight of their own. Sources have about a dozen main types. */
const TYPE_COLUMNS = 24;

const COUNTS_END = TYPE_COLUMNS + 6;
const SIZES_END = COUNTS_END + 2 * CORE_MEASURES.length;

/** Each predictor reads this many of the first features. */
export const WIDTHS = { NOVELTY: SIZES_END + CORE_MEASURES.length, SIZES: SIZES_END, COUNTS: COUNTS_END };
export type Predictor = keyof typeof WIDTHS;

export const typeColumnsOf = storedIndex('typeColumns', (dataset: Dataset) => {
  const columns = new Int32Array(nodeCount(dataset.documentTypes)).fill(NONE);
  for (let paper = 0, used = 0; paper < dataset.years.length && used < TYPE_COLUMNS; paper++) {
    const type = mainTypeOf(dataset, paper);
    if (type !== NONE && columns[type] === NONE) columns[type] = used++;
  }
  return columns;
});

const coreColumnsOf = derived((view: CorpusView) => CORE_MEASURES.map((measure) => scoresOf(view, measure)));

export const factsOf = (view: CorpusView, paper: number): Facts => ({
  conceptCount: listLength(view.dataset.concepts.ofPaper, paper),
  contextCount: listLength(view.dataset.contexts.ofPaper, paper),
  authorCount: listLength(view.dataset.authors.ofPaper, paper),
  documentType: mainTypeOf(view.dataset, paper),
  scores: coreColumnsOf(view).map((columns) => scoreAt(columns, paper)),
});

/** A row of `WIDTHS.NOVELTY` features for each of `count` works. */
export function featuresOf(dataset: Dataset, count: number, factsAt: (index: number) => Facts): Float64Array {
  const typeColumns = typeColumnsOf(dataset);
  const features = new Float64Array(count * WIDTHS.NOVELTY);
  for (let index = 0; index < count; index++) {
    const { conceptCount, contextCount, authorCount, documentType, scores } = factsAt(index);
    const row = index * WIDTHS.NOVELTY;
    if (documentType !== NONE && typeColumns[documentType] !== NONE)
      features[row + typeColumns[documentType]] = 1;
    let at = row + TYPE_COLUMNS;
    features[at++] = 1;
    features[at++] = Math.log1p(conceptCount);
    features[at++] = Math.log1p(contextCount);
    features[at++] = Math.log1p(authorCount);
    features[at++] = Number(conceptCount === 0);
    features[at] = Number(contextCount === 0);
    for (let measure = 0; measure < scores.length; measure++) {
      const { score, size } = scores[measure];
      if (score === null) continue;
      features[row + COUNTS_END + 2 * measure] = 1;
      features[row + COUNTS_END + 2 * measure + 1] = Math.log1p(size);
      features[row + SIZES_END + measure] = Math.log1p(score);
    }
  }
  return features;
}
