import type { CorpusView } from '../../analyses/model/view.js';
import { orNull } from '../../common/or-null.js';
import { outcomeNullReason, outcomesOfYear } from '../../measures/outcomes/columns.js';
import { disruptionCountsOf } from '../../measures/outcomes/disruption.js';
import type { CitationOutcome } from '../../measures/outcomes/outcome.js';
import { cell, type Cells } from './cells.js';

function cellsOf(view: CorpusView, name: string, outcome: CitationOutcome, years: number): Cells {
  const [percentile, reason] = [`${name}Percentile`, `${name}NullReason`];
  const type = outcome === 'CITATIONS_WITHIN' ? 'INT32' : 'DOUBLE';
  return {
    columns: { [name]: type, [percentile]: 'DOUBLE', [reason]: 'STRING' },
    fill(row, paper) {
      const ofYear = outcomesOfYear(view, outcome, years, view.dataset.years[paper]);
      const at = paper - ofYear.start;
      row[name] = orNull(ofYear.values[at]);
      row[percentile] = orNull(ofYear.percentiles[at]);
      row[reason] = outcomeNullReason(ofYear, at);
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
