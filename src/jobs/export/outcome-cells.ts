import type { CorpusView } from '../../analyses/model/view.js';
import { outcomeOfPaper } from '../../measures/outcomes/year-outcomes.js';
import { disruptionCountsOf } from '../../measures/outcomes/disruption.js';
import type { CitationOutcome } from '../../measures/outcomes/outcome.js';
import { cell, type Cells } from './cells.js';

function cellsOf(view: CorpusView, name: string, outcome: CitationOutcome, years: number): Cells {
  const [percentile, reason] = [`${name}Percentile`, `${name}NullReason`];
  const type = outcome === 'CITATIONS_WITHIN' ? 'INT32' : 'DOUBLE';
  return {
    columns: { [name]: type, [percentile]: 'DOUBLE', [reason]: 'STRING' },
    fill(row, paper) {
      const found = outcomeOfPaper(view, outcome, years, paper);
      row[name] = found.value;
      row[percentile] = found.percentile;
      row[reason] = found.nullReason;
    },
  };
}

const disruptionCountCells = ({ dataset }: CorpusView, years: number): Cells => ({
  columns: {
    disruptionOnlyPaperCount: 'INT32',
    disruptionBothCount: 'INT32',
    disruptionOnlyReferencesCount: 'INT32',
  },
  fill(row, paper) {
    const counts = disruptionCountsOf(dataset, paper, years);
    row.disruptionOnlyPaperCount = counts && counts.onlyPaperCount;
    row.disruptionBothCount = counts && counts.bothCount;
    row.disruptionOnlyReferencesCount = counts && counts.onlyReferencesCount;
  },
});

/** The outcomes from citations, within `years` after each paper. */
export const outcomeCells = (view: CorpusView, years: number): Cells[] => [
  cell('windowYears', 'INT32', () => years),
  cellsOf(view, 'citationsWithin', 'CITATIONS_WITHIN', years),
  cellsOf(view, 'disruption', 'DISRUPTION', years),
  disruptionCountCells(view, years),
  cellsOf(view, 'reach', 'REACH', years),
];
