import type { Variant } from '../jobs/robustness.js';
import { textTable } from './output.js';

/** A table for each measure, with a row for each model. */
export function robustnessText(variants: Variant[]): string {
  const tables = variants[0].rows.map(({ measure }, index) =>
    textTable([
      [measure.toLowerCase(), 'Against', 'Spearman', 'Top tenth kept', 'Coverage', 'Lift', 'Adjusted lift'],
      ...variants.map(({ name, comparedWith, rows }) => {
        const { correlation, topDecileKept, intervalCoverage, lift, adjustedLift } = rows[index];
        const figures = [correlation, topDecileKept, intervalCoverage, lift, adjustedLift];
        return [name, comparedWith, ...figures.map((figure) => figure?.toFixed(2) ?? null)];
      }),
    ]),
  );
  return [
    ...tables,
    'The halves learn from different papers, so their agreement is the hard test of a rank. Coverage is how often they ' +
      "differ by no more than their 90% intervals allow. A lift is the most novel tenth's hit rate over that of all.",
  ].join('\n\n');
}
