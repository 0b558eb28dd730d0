import { Command } from 'commander';
import { compareMeasures, type Comparison } from '../analyses/compare.js';
import { UserError } from '../common/errors.js';
import { counted, formatCount, formatShare } from '../common/format.js';
import type { Measure } from '../measures/measure.js';
import { columns, report } from './output.js';
import { commaList, corpusOption, jsonOption, wholeNumber, withView } from './shared.js';

interface Options {
  corpus: string;
  measures?: string[];
  fromYear?: number;
  toYear?: number;
  json?: boolean;
}

const figure = (value: number) => (Number.isNaN(value) ? null : value.toFixed(2));

const withInterval = (value: number, low: number, high: number) =>
  Number.isNaN(value) ? null : `${figure(value)} (${figure(low)}–${figure(high)})`;

export function comparisonText(comparison: Comparison): string {
  const { paperCount, excludedCount, fromYear, toYear, hitRate, rows, correlations } = comparison;
  if (paperCount === 0) {
    return (
      `Of ${counted(excludedCount, 'selected paper')}, none has both a citation rank and a rank by every measure. ` +
      'Widen the years, name fewer with --measures, or import citation counts.'
    );
  }
  const lifts = rows.map((row) => [
    row.measure ?? `${row.name} (size alone)`,
    withInterval(row.lift, row.liftLow, row.liftHigh),
    withInterval(row.adjustedLift, row.adjustedLiftLow, row.adjustedLiftHigh),
    figure(row.sizeCorrelation),
  ]);
  const matrix = rows.map(({ name }, index) => [
    `${String(index + 1).padStart(2)} ${name}`,
    ...correlations.filter(({ row }) => row === name).map(({ correlation }) => figure(correlation)),
  ]);
  return [
    `${counted(paperCount, 'paper')} of ${fromYear} to ${toYear}, of which ${formatShare(hitRate)} are hits. ` +
      `${formatCount(excludedCount)} more lack a citation rank or a rank by some measure.`,
    "Lift is the hit rate of each year's most novel tenth over that of all these papers, with its 95% interval.",
    columns([['Measure', 'Lift', 'Adjusted for size', 'Correlation with size'], ...lifts]),
    'Rank correlations within years:',
    columns([['', ...rows.map((_, index) => index + 1)], ...matrix]),
  ].join('\n\n');
}

export const compareCommand = new Command('compare')
  .description('compare the measures, their rivals and size alone on the same papers')
  .addOption(corpusOption())
  .option('--measures <names>', 'such as context,uzzi,lee (default: all that were computed)', commaList)
  .option('--from-year <year>', 'leave out earlier papers', wholeNumber)
  .option('--to-year <year>', 'leave out later papers', wholeNumber)
  .addOption(jsonOption())
  .action(({ corpus, measures, fromYear, toYear, json }: Options) =>
    withView(corpus, (view) => {
      if (!view.model) {
        throw new UserError(
          `"${corpus}" is not trained. Run \`surprisal train --corpus ${corpus} --with all\`.`,
        );
      }
      const request = {
        measures: measures?.map((name) => name.toUpperCase() as Measure),
        filter: { fromYear, toYear },
      };
      report({ json }, compareMeasures(view, request), comparisonText);
    }),
  );
