import { Command } from 'commander';
import { requireComputed } from '../analyses/arguments.js';
import { compareMeasures, type Comparison } from '../analyses/comparison/compare-measures.js';
import { exclusionsText } from '../analyses/aggregates/exclusions-text.js';
import { counted, formatCount, formatShare } from '../common/format.js';
import { requireModel } from '../jobs/corpora.js';
import { printResult, textTable } from './output.js';
import {
  outcomeOf,
  toSchemaName,
  withOutcomeOptions,
  withYearOptions,
  type MeasureOptions,
} from './question-options.js';
import { commaList, corpusOption, jsonOption } from './options.js';
import { withView } from './with-database.js';

interface Options extends MeasureOptions {
  samePapers?: boolean;
}

const LEGEND =
  "Lift is the hit rate of each year's most novel tenth over that of all the row's papers. The odds ratio compares the highest\n" +
  'adjusted percentile with the lowest, with year, document type, team size and set sizes held fixed. Intervals are 95%.';

const figure = (value: number | null) => value?.toFixed(2) ?? null;

const withInterval = (value: number | null, low: number | null, high: number | null) =>
  value === null ? null : `${figure(value)} (${figure(low)}–${figure(high)})`;

export function comparisonText(comparison: Comparison): string {
  const { samePapers, paperCount, sample, fromYear, toYear, hitRate, rows, correlations } = comparison;
  if (hitRate === null) {
    return [
      `Of ${counted(sample.selectedCount, 'selected paper')}, none can be compared.`,
      exclusionsText(sample),
      'Widen the years with --from-year and --to-year, name fewer --measures, or import citation counts.',
    ]
      .filter(Boolean)
      .join(' ');
  }
  const lifts = rows.map((row) => [
    row.measure ? row.measure + (row.knowsFuture ? ' *' : '') : `${row.name} (size alone)`,
    formatCount(row.paperCount),
    row.hitRate === null ? null : formatShare(row.hitRate),
    withInterval(row.lift, row.liftLow, row.liftHigh),
    figure(row.sizeLift),
    withInterval(row.adjustedLift, row.adjustedLiftLow, row.adjustedLiftHigh),
    withInterval(row.oddsRatio, row.oddsRatioLow, row.oddsRatioHigh),
    figure(row.sizeCorrelation),
  ]);
  const matrix = rows.map(({ name }, index) => [
    `${String(index + 1).padStart(2)} ${name}`,
    ...correlations.filter(({ row }) => row === name).map(({ correlation }) => figure(correlation)),
  ]);
  return [
    [
      `${counted(paperCount, 'paper')} of ${fromYear} to ${toYear}, of which ${formatShare(hitRate)} are hits. ${comparison.hitDefinition}`,
      exclusionsText(sample),
      samePapers
        ? 'These are the papers that every measure ranks.'
        : 'Each measure is judged on all of them that it ranks. Add --same-papers to keep to those that every measure ranks.',
    ]
      .filter(Boolean)
      .join('\n'),
    LEGEND,
    textTable([
      [
        'Measure',
        'Papers',
        'Hits',
        'Lift',
        'By its size',
        'Adjusted for size',
        'Odds ratio',
        'Correlation with size',
      ],
      ...lifts,
    ]),
    ...(rows.some(({ knowsFuture }) => knowsFuture)
      ? ["* Knows the future: its score draws on the years after a paper's own, so it predicts nothing."]
      : []),
    'Rank correlations within years:',
    textTable([['', ...rows.map((_, index) => index + 1)], ...matrix]),
  ].join('\n\n');
}

export const compareCommand = withOutcomeOptions(
  withYearOptions(new Command('compare').addOption(corpusOption())),
)
  .option('--measures <names>', 'such as context,uzzi,lee (default: all that were computed)', commaList)
  .option('--same-papers', 'keep to the papers that every measure ranks (default with --measures)')
  .option('--no-same-papers', 'judge each measure on all the papers that it ranks')
  .addOption(jsonOption())
  .action(({ corpus, measures, samePapers, fromYear, toYear, ...options }: Options) =>
    withView(corpus, (view) => {
      requireModel(view);
      const request = {
        measures: measures && requireComputed(view, measures.map(toSchemaName)),
        samePapers,
        filter: { fromYear, toYear },
        outcome: outcomeOf(options),
      };
      printResult(options, compareMeasures(view, request), comparisonText);
    }),
  );
