import { Command } from 'commander';
import { counted } from '../common/format.js';
import { servedView } from '../jobs/corpora.js';
import { checkOutput } from '../jobs/export/output-file.js';
import { formatOf, writeTable, type Destination, type Row } from '../jobs/export/table.js';
import { readerOf } from '../jobs/import.js';
import type { Inputs } from '../jobs/read-inputs.js';
import { scoreOutsidePapers, type OutsideScores } from '../jobs/score.js';
import { readProposals } from '../formats/proposals/read-proposals.js';
import { CORE_MEASURES } from '../measures/score.js';
import { withDestinationOptions } from './export.js';
import { inputsOf, withInputOptions } from './input-options.js';
import { printResult, printable, textTable } from './output.js';
import { printProposalScores } from './score-proposals.js';
import { corpusOption, jsonOption } from './options.js';
import { withDatabase } from './with-database.js';

interface Options extends Omit<Inputs, 'paths'>, Destination {
  corpus: string;
  json?: boolean;
  proposals?: boolean;
}

const MEASURES = CORE_MEASURES.map((measure) => measure.toLowerCase());

const leftOut = ({ skipped, doisNotFound }: OutsideScores) => [
  ...skipped.map(
    ({ count, reason, places }) => `Skipped ${counted(count, 'record')}: ${reason} (${places.join(', ')})`,
  ),
  ...(doisNotFound.length > 0
    ? [`OpenAlex lacks ${counted(doisNotFound.length, 'DOI')}: ${doisNotFound.join(', ')}`]
    : []),
];

function scoreText(result: OutsideScores): string {
  const percentiles = (row: Row, measure: string) => {
    const [raw, adjusted] = [row[`${measure}Percentile`], row[`${measure}AdjustedPercentile`]];
    return raw === null ? null : `${Number(raw).toFixed(0)} (${Number(adjusted).toFixed(0)})`;
  };
  const rows = result.rows.map((row) => [
    ...[row.id, row.year, row.cohortYear].map((cell) => cell?.toString() ?? null),
    ...MEASURES.map((measure) => percentiles(row, measure)),
  ]);
  return [
    textTable([['Paper', 'Year', 'Ranked in', ...MEASURES], ...rows]),
    '',
    ...leftOut(result),
    'Percentiles in the corpus, raw (adjusted for size). Higher is more novel. --json and --output give the scores, and why one is missing.',
  ].join('\n');
}

export const scoreCommand = withDestinationOptions(
  withInputOptions(new Command('score').addOption(corpusOption())),
)
  .description(
    'Score papers from any importable file, or from OpenAlex, against a trained corpus, without joining it.\n' +
      "Each is scored by its own year's model, or by the newest if it is later than the corpus.\n" +
      'Proposals are .txt or .md files with the title on the first line, or tables with a title or an abstract column.',
  )
  .option('--proposals', 'read every table as proposals, even one with years and keywords')
  .addOption(jsonOption())
  .action(async (paths: string[], options: Options) => {
    const { corpus, output, format } = options;
    const destination = { ...options, kind: 'outside scores', inputs: [...paths, options.dois] };
    if (output) await checkOutput({ ...destination, output });
    const isFetched = Boolean(options.openalex ?? options.dois);
    const proposals =
      isFetched || paths.length === 0 ? null : await readProposals(paths, options, options.proposals);
    if (proposals) return printProposalScores(proposals, destination);
    const inputs = inputsOf(paths, options);
    formatOf(options);
    const result = await withDatabase(async (database, progress) =>
      scoreOutsidePapers(database, await servedView(database, corpus), readerOf(inputs, progress)),
    );
    const { rows: papers, skipped, doisNotFound } = result;
    if (!output && !format)
      return printResult(options, { papers, skipped, doisNotFound }, () => scoreText(result));
    await writeTable(result, destination, { corpus });
    if (!output) return leftOut(result).forEach((line) => console.error(printable(line)));
    printResult(options, { output, paperCount: papers.length, skipped, doisNotFound }, () =>
      [`Wrote the scores of ${counted(papers.length, 'paper')} to ${output}.`, ...leftOut(result)].join('\n'),
    );
  });
