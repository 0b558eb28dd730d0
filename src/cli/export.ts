import { Argument, Command, Option } from 'commander';
import { EXPORT_KINDS, exportCorpus, type ExportRequest } from '../jobs/export/export.js';
import { checkOutput } from '../jobs/export/output-file.js';
import { EXPORT_FORMATS, formatOf } from '../jobs/export/table.js';
import { forceOption } from './force-option.js';
import { report } from './output.js';
import { corpusOption, jsonOption, wholeNumber, withDatabase } from './shared.js';

export const withDestinationOptions = (command: Command): Command =>
  command
    .option('--output <file>', 'where to write; its ending gives the format')
    .addOption(new Option('--format <name>', 'the format, whatever the ending').choices(EXPORT_FORMATS))
    .addOption(forceOption());

export const exportCommand = withDestinationOptions(new Command('export').addOption(corpusOption()))
  .summary('write scores, embeddings or papers to a file')
  .description(
    'Write a table as CSV, JSON Lines or Parquet, to a file or to standard output.\n' +
      'Scores and embeddings carry their model on every row. Papers and aliases import again without loss.',
  )
  .addArgument(new Argument('<what>', 'which table').choices(EXPORT_KINDS))
  .option('--year <year>', "for embeddings: only this year's (default: all years)", wholeNumber)
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  surprisal export scores --corpus demo --output scores.csv')
  .action(async (kind: ExportRequest['kind'], options: Omit<ExportRequest, 'kind'> & { json?: boolean }) => {
    const { output } = options;
    const format = formatOf(options);
    if (output) await checkOutput({ ...options, output, kind });
    const result = await withDatabase((database) => exportCorpus(database, { ...options, kind }));
    if (!output) return result.notes.forEach((note) => console.error(note));
    report(options, { output, format, ...result }, ({ corpus, model, notes }) =>
      [`Wrote the ${kind} of "${corpus}"${model ? `, model ${model.id},` : ''} to ${output}.`, ...notes].join(
        '\n',
      ),
    );
  });
