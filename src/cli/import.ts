import { Command } from 'commander';
import { UserError } from '../common/errors.js';
import { importCorpus, readerOf, rehearseImport } from '../jobs/import.js';
import type { Inputs } from '../jobs/read-inputs.js';
import { hasDatabase } from '../store/database.js';
import { importText } from './import-text.js';
import { inputsOf, withInputOptions } from './input-options.js';
import { progressBar, report } from './output.js';
import { corpusOption, jsonOption, RELATIVE_TO_CORPUS, repeated, withDatabase } from './shared.js';

interface Options extends Omit<Inputs, 'paths'> {
  corpus?: string;
  dryRun?: boolean;
  json?: boolean;
}

function run(inputs: Inputs, { corpus, dryRun }: Options) {
  if (dryRun && !(corpus && hasDatabase())) {
    const progress = progressBar();
    return rehearseImport(null, corpus ?? 'new corpus', readerOf(inputs, progress), progress);
  }
  if (corpus === undefined) throw new UserError('Name the corpus with --corpus NAME.');
  return withDatabase((database, progress) =>
    (dryRun ? rehearseImport : importCorpus)(database, corpus, readerOf(inputs, progress), progress),
  );
}

export const importCommand = withInputOptions(
  new Command('import').addOption(corpusOption().makeOptionMandatory(false)),
)
  .summary('add papers to a corpus')
  .description(
    'Add papers to a corpus, or make it. Importing again adds and replaces, and never duplicates.\n' +
      'Reads Web of Science, Scopus, OpenAlex, PubMed, PatentsView, APS, JSON Lines, and any CSV, TSV or xlsx table.\n' +
      RELATIVE_TO_CORPUS,
  )
  .option('--labels <file>', 'a table of paper id and label, such as prizes; may be repeated', repeated)
  .option('--aliases <file>', 'a table of kind, from and to that merges names; may be repeated', repeated)
  .option('--dry-run', 'print the report and store nothing')
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  surprisal import exports/ --corpus archaeology')
  .action(async (paths: string[], options: Options) => {
    report(options, await run(inputsOf(paths, options), options), importText);
  });
