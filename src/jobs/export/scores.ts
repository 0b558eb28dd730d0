import { scoresOf, type CorpusView, type Model } from '../../analyses/view.js';
import { orNull } from '../../common/or-null.js';
import { recordOf } from '../../common/record-of.js';
import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/lists.js';
import { stringAt } from '../../corpus/strings.js';
import { textAt } from '../../corpus/texts.js';
import { citationRanksBy, hitJudge } from '../../measures/citations.js';
import { isCoreMeasure, measuresIn, type Measure } from '../../measures/measure.js';
import { ranksAt, type Ranks } from '../../measures/ranked-scores.js';
import { scoreAt, type Score } from '../../measures/score.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './provenance.js';
import type { Columns, Row, Table } from './table.js';

export const PAPER_HEAD: Columns = { id: 'STRING', doi: 'STRING', year: 'INT32', title: 'STRING' };

export const paperHead = (dataset: Dataset, paper: number): Row => ({
  id: stringAt(dataset.ids, paper),
  doi: textAt(dataset.dois, paper) || null,
  year: dataset.years[paper],
  title: textAt(dataset.titles, paper) || null,
});

/** The columns of one measure, such as `contentScore`, and how to fill them. */
export function measureCells(measure: Measure): {
  columns: Columns;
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
      row[score] = scored.score;
      row[raw] = orNull(ranks.RAW);
      row[adjusted] = orNull(ranks.ADJUSTED);
      if (hasInterval) {
        row[low] = orNull(ranks.adjustedLow);
        row[high] = orNull(ranks.adjustedHigh);
      }
      row[size] = scored.size;
      row[reason] = scored.unscoredReason ?? (Number.isNaN(ranks.RAW) ? 'SMALL_COHORT' : null);
    },
  };
}

export const columnsOf = (parts: { columns: Columns }[]): Columns =>
  Object.fromEntries(parts.flatMap(({ columns }) => Object.entries(columns)));

/** One row for each paper, with every measure that the model has. */
export function scoreTable(view: CorpusView, model: Model): Table {
  const { dataset } = view;
  const measures = measuresIn(model.measures).map((name) => ({
    ...measureCells(name),
    ranked: scoresOf(view, name),
  }));
  const provenance = provenanceCells(view, model);
  const isHit = hitJudge(dataset);
  function* rows(): Generator<Row> {
    for (let paper = 0; paper < paperCount(dataset); paper++) {
      const row = paperHead(dataset, paper);
      row.citationCount = dataset.citationCounts[paper] === NONE ? null : dataset.citationCounts[paper];
      row.citationPercentile = orNull(citationRanksBy.YEAR(dataset).percentiles[paper]);
      row.isHit = isHit(paper);
      for (const { fill, ranked } of measures)
        fill(row, scoreAt(ranked, paper), ranksAt(dataset, ranked, paper));
      yield Object.assign(row, provenance);
    }
  }
  const citations: Columns = { citationCount: 'INT32', citationPercentile: 'DOUBLE', isHit: 'BOOLEAN' };
  return {
    columns: { ...PAPER_HEAD, ...citations, ...columnsOf(measures), ...PROVENANCE_COLUMNS },
    rows: rows(),
  };
}
