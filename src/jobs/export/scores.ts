import { scoresOf, type CorpusView, type Model } from '../../analyses/model/view.js';
import { recordOf } from '../../common/record-of.js';
import type { Dataset } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { textAt } from '../../corpus/columns/texts.js';
import { isCoreMeasure, measuresIn, type Measure } from '../../measures/measure.js';
import { Novelty } from '../../measures/novelty.js';
import { StoredRanks, type Ranks } from '../../measures/ranked-scores.js';
import { CORE_MEASURES, scoreAt, type CoreMeasure, type Score } from '../../measures/score.js';
import { workOf } from '../../measures/scorer.js';
import { unscoredCause } from '../../measures/unscored-cause.js';
import { cell, tableOf, type Cells } from './cells.js';
import { outcomeCells } from './outcome-cells.js';
import { citationCells, traitCells } from './paper-cells.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './provenance.js';
import type { ColumnTypes, Row, Table } from './table.js';

export const PAPER_HEAD: ColumnTypes = { id: 'STRING', doi: 'STRING', year: 'INT32', title: 'STRING' };

const paperHead = (dataset: Dataset, paper: number): Row => ({
  id: stringAt(dataset.ids, paper),
  doi: textAt(dataset.dois, paper) || null,
  year: dataset.years[paper],
  title: textAt(dataset.titles, paper) || null,
});

/** The columns of one measure, such as `contentScore`, and how to fill them. */
export function measureCells(measure: Measure): {
  columns: ColumnTypes;
  fill: (row: Row, score: Score, ranks: Ranks) => void;
} {
  const prefix = measure.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const [score, raw, adjusted, low, high, size, reason] = [
    'Score',
    'Percentile',
    'AdjustedPercentile',
    'AdjustedLow',
    'AdjustedHigh',
    'Size',
    'NullReason',
  ].map((suffix) => prefix + suffix);
  const hasInterval = isCoreMeasure(measure);
  const numbers = [score, raw, adjusted, ...(hasInterval ? [low, high] : [])];
  return {
    columns: { ...recordOf(numbers, () => 'DOUBLE' as const), [size]: 'INT32', [reason]: 'STRING' },
    fill(row, scored, ranks) {
      const novelty = new Novelty(scored, ranks);
      row[score] = novelty.score;
      row[raw] = novelty.percentile;
      row[adjusted] = novelty.adjustedPercentile;
      if (hasInterval) {
        row[low] = novelty.adjustedLow;
        row[high] = novelty.adjustedHigh;
      }
      row[size] = novelty.size;
      row[reason] = novelty.unscoredReason ?? novelty.unrankedReason;
    },
  };
}

/** What exactly lies behind a missing score, such as a lack of keywords. */
function causeCell(view: CorpusView, measure: CoreMeasure): Cells {
  const ranked = scoresOf(view, measure);
  return cell(`${measure.toLowerCase()}NullCause`, 'STRING', (paper) => {
    const { unscoredReason } = scoreAt(ranked, paper);
    return unscoredReason && unscoredCause(view, workOf(view.dataset, paper), measure, unscoredReason);
  });
}

/** One row for each of `papers`: every measure that the model has, its traits, and its outcomes within `window` years. */
export function scoreTable(view: CorpusView, model: Model, papers: Int32Array, window: number): Table {
  const { dataset } = view;
  const measures = measuresIn(model.measures).map((measure): Cells => {
    const { columns, fill } = measureCells(measure);
    const ranked = scoresOf(view, measure);
    return {
      columns,
      fill: (row, paper) => fill(row, scoreAt(ranked, paper), new StoredRanks(dataset, ranked, paper)),
    };
  });
  const provenance = provenanceCells(view, model);
  return tableOf(papers, [
    { columns: PAPER_HEAD, fill: (row, paper) => Object.assign(row, paperHead(dataset, paper)) },
    ...citationCells(view),
    ...measures,
    ...CORE_MEASURES.map((measure) => causeCell(view, measure)),
    ...traitCells(view),
    ...outcomeCells(view, window),
    { columns: PROVENANCE_COLUMNS, fill: (row) => Object.assign(row, provenance) },
  ]);
}
