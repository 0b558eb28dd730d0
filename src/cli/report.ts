import { Command } from 'commander';
import { portfolioOf } from '../analyses/aggregates/portfolio.js';
import { COHORT_NAMES } from '../analyses/ranks/hit-definition.js';
import { reportHtml } from '../analyses/report/html.js';
import { reportOn } from '../analyses/report/report.js';
import { verdictSentence } from '../analyses/report/sentences.js';
import { UserError } from '../common/errors.js';
import { counted } from '../common/format.js';
import { readIdList } from '../formats/read-lists.js';
import { notTrained } from '../jobs/corpora.js';
import { checkOutput, writeText } from '../jobs/export/output-file.js';
import type { Cohort } from '../measures/cohorts.js';
import { printResult } from './output.js';
import { choiceOption, toSchemaName, withYearOptions, type YearOptions } from './question-options.js';
import { corpusOption, forceOption, jsonOption, repeated } from './options.js';
import { withView } from './with-database.js';

interface Options extends YearOptions {
  corpus: string;
  funder?: string[];
  institution?: string[];
  venue?: string[];
  dois?: string;
  title?: string;
  cohort: string;
  output: string;
  force?: boolean;
  json?: boolean;
}

async function run(options: Options): Promise<void> {
  const {
    corpus,
    funder: funders,
    institution: institutions,
    venue: venues,
    dois,
    fromYear,
    toYear,
    output,
  } = options;
  if (!funders && !institutions && !venues && dois === undefined) {
    throw new UserError('Say whose papers to report on, with --funder, --institution, --venue or --dois.');
  }
  if (!/\.html?$/i.test(output)) {
    throw new UserError(
      `A report is an HTML file, so "${output}" must end in .html. For a PDF, print it from a browser.`,
    );
  }
  const file = { output, force: options.force, kind: 'report', inputs: [dois] };
  await checkOutput(file);
  const ids = dois === undefined ? null : await readIdList(dois);
  const filter = { funders, institutions, venues, ids, fromYear, toYear };
  const cohort = toSchemaName(options.cohort) as Cohort;
  const report = await withView(corpus, (view) => reportOn(portfolioOf(view, filter, cohort), options.title));
  if (!report) throw notTrained(corpus);
  await writeText(file, reportHtml(report));
  const verdict = verdictSentence(report);
  const unmatched = report.unmatchedIds.length + report.ambiguousIds.length;
  printResult(options, { output, verdict, ...report }, () =>
    [
      verdict,
      ...(unmatched > 0
        ? [`The report lists ${counted(unmatched, 'DOI')} that matched no single paper.`]
        : []),
      `Wrote the report to ${output}.`,
    ].join('\n'),
  );
}

export const reportCommand = withYearOptions(new Command('report').addOption(corpusOption()))
  .description(
    'Write one printable HTML file that tells how surprising a set of papers is beside comparable ones.',
  )
  .option('--funder <name>', 'by name or id; may be repeated', repeated)
  .option('--institution <name>', 'the same for an institution', repeated)
  .option('--venue <name>', 'the same for a venue', repeated)
  .option('--dois <file>', 'one DOI on each line, or a table with a DOI column')
  .option('--title <text>', 'the heading (default: the names)')
  .addOption(
    choiceOption('--cohort <name>', 'which papers are comparable', Object.keys(COHORT_NAMES)).default(
      'year-and-type',
    ),
  )
  .option('--output <file>', 'where to write', 'report.html')
  .addOption(forceOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  surprisal report --corpus my-field --funder "Example Trust" --output trust.html',
  )
  .action(run);
