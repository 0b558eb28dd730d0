import { Argument, Command, Option } from 'commander';
import { UserError } from '../common/errors.js';
import {
  EXPORT_KINDS,
  exportCorpus,
  exportFormatOf,
  type ExportKind,
  type ExportRequest,
} from '../jobs/export/export.js';
import { DEFAULT_MAX_AUTHORS } from '../jobs/export/networks/coauthors.js';
import { NETWORKS } from '../jobs/export/networks/network.js';
import { NETWORK_FORMATS } from '../jobs/export/networks/write-network.js';
import { checkOutput } from '../jobs/export/output-file.js';
import { EXPORT_FORMATS } from '../jobs/export/table.js';
import { DEFAULT_WINDOW_YEARS } from '../measures/outcomes/outcome.js';
import { LONGEST_WINDOW } from '../measures/outcomes/windows.js';
import { printResult } from './output.js';
import { corpusOption, forceOption, jsonOption, repeated, wholeNumber, wholeNumberIn } from './options.js';
import { withDatabase } from './with-database.js';

interface Options extends Omit<ExportRequest, 'kind' | 'filter'> {
  fromYear?: number;
  toYear?: number;
  venue?: string[];
  author?: string[];
  concept?: string[];
  funder?: string[];
  institution?: string[];
  label?: string[];
  documentType?: string[];
  json?: boolean;
}

export const withDestinationOptions = (
  command: Command,
  formats: readonly string[] = EXPORT_FORMATS,
): Command =>
  command
    .option('--output <file>', 'where to write; its ending gives the format')
    .addOption(new Option('--format <name>', 'the format, whatever the ending').choices(formats))
    .addOption(forceOption());

const FILTERED: ExportKind[] = ['scores', 'authorships', 'concepts', 'graph'];
const positive = wholeNumberIn(1, 2 ** 31 - 1);

const option = <Value>(flags: string, description: string, parse: (text: string, earlier: Value) => Value) =>
  new Option(flags, description).argParser(parse);

/** The options that only some exports take. */
const SPECIFIC: [ExportKind[], Option][] = [
  [FILTERED, option('--from-year <year>', 'leave out earlier papers', wholeNumber)],
  [FILTERED, option('--to-year <year>', 'leave out later papers', wholeNumber)],
  ...['venue', 'author', 'concept', 'funder', 'institution', 'label', 'document-type'].map(
    (name): [ExportKind[], Option] => [
      FILTERED,
      option(
        `--${name} <name>`,
        `only papers with this ${name.replace('-', ' ')}; may be repeated`,
        repeated,
      ),
    ],
  ),
  [
    ['scores'],
    option(
      '--window <years>',
      `for scores: the years of citations that outcomes count (default: ${DEFAULT_WINDOW_YEARS})`,
      wholeNumberIn(1, LONGEST_WINDOW),
    ),
  ],
  [
    ['embeddings'],
    option('--year <year>', "for embeddings: only this year's (default: all years)", wholeNumber),
  ],
  [['graph'], new Option('--network <name>', 'for graph: which one (default: citations)').choices(NETWORKS)],
  [
    ['graph'],
    option('--min-papers <count>', 'for co-authors: leave out authors with fewer papers', positive),
  ],
  [
    ['graph'],
    option(
      '--max-authors <count>',
      `for co-authors: larger teams give no links (default: ${DEFAULT_MAX_AUTHORS})`,
      positive,
    ),
  ],
];

function requestOf(kind: ExportKind, options: Options): ExportRequest {
  for (const [kinds, specific] of SPECIFIC) {
    if (specific.attributeName() in options && !kinds.includes(kind))
      throw new UserError(
        `${specific.long} is for exports of ${kinds.join(', ')}, and not of ${kind}. Leave it out.`,
      );
  }
  if ((options.minPapers ?? options.maxAuthors) && options.network !== 'coauthors')
    throw new UserError('--min-papers and --max-authors need --network coauthors.');
  const filter = {
    fromYear: options.fromYear,
    toYear: options.toYear,
    venues: options.venue,
    authors: options.author,
    concepts: options.concept,
    funders: options.funder,
    institutions: options.institution,
    labels: options.label,
    documentTypes: options.documentType,
  };
  return { ...options, kind, filter };
}

export const exportCommand = withDestinationOptions(new Command('export').addOption(corpusOption()), [
  ...EXPORT_FORMATS,
  ...NETWORK_FORMATS,
])
  .description(
    'Write a table as CSV, JSON Lines or Parquet, or a graph for Gephi or VOSviewer, to a file or to standard output.\n' +
      'Scores and embeddings carry their model on every row. Papers and aliases import again without loss.',
  )
  .addArgument(new Argument('<what>', 'what to write').choices(EXPORT_KINDS))
  .addHelpText(
    'after',
    `
Examples:
  surprisal export scores --corpus demo --output scores.csv
  surprisal export graph --corpus demo --network coauthors --min-papers 5 --output coauthors.gexf`,
  )
  .action(async (kind: ExportKind, options: Options) => {
    const { output } = options;
    const request = requestOf(kind, options);
    const format = exportFormatOf(request);
    if (output) await checkOutput({ ...request, output });
    const result = await withDatabase((database) => exportCorpus(database, request));
    if (!output) return result.notes.forEach((note) => console.error(note));
    printResult(options, { output, format, ...result }, ({ corpus, model, notes }) =>
      [`Wrote the ${kind} of "${corpus}"${model ? `, model ${model.id},` : ''} to ${output}.`, ...notes].join(
        '\n',
      ),
    );
  });

for (const [, specific] of SPECIFIC) exportCommand.addOption(specific);
exportCommand.addOption(jsonOption());
