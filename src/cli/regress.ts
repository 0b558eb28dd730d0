import { extname } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import type { Question } from '../analyses/aggregates/requirements.js';
import { requireComputed } from '../analyses/arguments.js';
import { ranksAnyPaper } from '../analyses/ranks/cohort-ranks.js';
import { COHORT_NAMES } from '../analyses/ranks/hit-definition.js';
import { regress } from '../analyses/regression/regress.js';
import { regressionTable, TABLE_FORMATS, type TableFormat } from '../analyses/regression/table.js';
import { exclusionsText } from '../analyses/aggregates/exclusions-text.js';
import { UserError } from '../common/errors.js';
import { requireModel } from '../jobs/corpora.js';
import { checkOutput, writeText } from '../jobs/export/output-file.js';
import { printResult } from './output.js';
import {
  choiceOption,
  outcomeOf,
  toSchemaName,
  withOutcomeOptions,
  withYearOptions,
  type MeasureOptions,
} from './question-options.js';
import { commaList, corpusOption, forceOption, jsonOption } from './options.js';
import { withView } from './with-database.js';

interface Options extends MeasureOptions {
  ranking: string;
  cohort: string;
  hitPercentile?: number;
  format?: string;
  output?: string;
  force?: boolean;
}

const DEFAULT_MEASURES = ['CONTENT', 'CONTEXT'] as const;
const FORMAT_OF_ENDING: Partial<Record<string, TableFormat>> = { '.csv': 'CSV', '.tex': 'LATEX' };

function percentile(text: string): number {
  if (Number(text) >= 50 && Number(text) < 100) return Number(text);
  throw new InvalidArgumentError('Give a number from 50 to under 100, such as 99 for the top 1%.');
}

async function run(options: Options): Promise<void> {
  const { corpus, fromYear, toYear, output, force } = options;
  const file = output === undefined ? null : { output, force, kind: 'regression', inputs: [] };
  const question: Question = {
    filter: { fromYear, toYear },
    ranking: toSchemaName(options.ranking) as Question['ranking'],
    cohort: toSchemaName(options.cohort) as Question['cohort'],
    hitPercentile: options.hitPercentile,
    outcome: outcomeOf(options),
  };
  if (file) await checkOutput(file);
  const regression = await withView(corpus, (view) => {
    requireModel(view);
    const measures =
      options.measures?.map(toSchemaName) ??
      DEFAULT_MEASURES.filter((measure) => ranksAnyPaper(view, measure));
    return regress(view, requireComputed(view, measures), question);
  });
  const format = options.format
    ? (toSchemaName(options.format) as TableFormat)
    : (FORMAT_OF_ENDING[extname(output ?? '').toLowerCase()] ?? 'MARKDOWN');
  const table = regressionTable(regression, format);
  const leftOut = exclusionsText(regression.sample);
  if (table === null) throw new UserError(`${regression.unfittedReason} ${leftOut}`.trim());
  if (file) await writeText(file, table);
  printResult(options, regression, () => (file ? `Wrote the table to ${output}.` : table.trimEnd()));
  if (leftOut && !options.json) console.error(leftOut);
}

export const regressCommand = withOutcomeOptions(
  withYearOptions(new Command('regress').addOption(corpusOption())),
)
  .description(
    'Fit a logistic regression of hits on one or more measures together. Year, document type, team size and set sizes\n' +
      'are held fixed, and errors are clustered by venue.',
  )
  .option('--measures <names>', 'such as context,expedition (default: content and context)', commaList)
  .addOption(
    choiceOption('--ranking <name>', 'which percentile of each measure', ['ADJUSTED', 'RAW']).default(
      'adjusted',
    ),
  )
  .addOption(
    choiceOption('--cohort <name>', 'whom a paper is ranked against', Object.keys(COHORT_NAMES)).default(
      'year',
    ),
  )
  .option(
    '--hit-percentile <number>',
    'a hit is above this percentile of its cohort (default: 90)',
    percentile,
  )
  .addOption(
    choiceOption(
      '--format <name>',
      "of the table (default: by the output's ending, or markdown)",
      TABLE_FORMATS,
    ),
  )
  .option('--output <file>', 'write the table to a .md, .csv or .tex file')
  .addOption(forceOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  surprisal regress --corpus demo --measures content,context --output table.tex',
  )
  .action(run);
