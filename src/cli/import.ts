import { Command, Option } from 'commander';
import { UserError } from '../common/errors.js';
import { importCorpus, readerOf, rehearseImport } from '../jobs/import.js';
import type { Inputs } from '../jobs/read-inputs.js';
import type { ImportOptions } from '../jobs/settle-corpus.js';
import { hasDatabase } from '../store/database.js';
import { importText } from './import-text.js';
import { inputsOf, withInputOptions } from './input-options.js';
import { printResult, progressBar } from './output.js';
import { corpusOption, jsonOption, RELATIVE_TO_CORPUS, repeated } from './options.js';
import { withDatabase } from './with-database.js';

interface Options extends Omit<Inputs, 'paths'>, ImportOptions {
  corpus?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** An import may change a corpus without reading any paper. */
function changesOnly(paths: string[], options: Options): Inputs | undefined {
  const { remove, restore, conceptsFromText, openalex, dois } = options;
  return (remove ?? restore ?? conceptsFromText) && !openalex && !dois ? { ...options, paths } : undefined;
}

function run(inputs: Inputs, options: Options) {
  const { corpus, dryRun } = options;
  if (dryRun && !(corpus && hasDatabase())) {
    const progress = progressBar();
    return rehearseImport(null, corpus ?? 'new corpus', readerOf(inputs, progress), progress, options);
  }
  if (corpus === undefined) throw new UserError('Name the corpus with --corpus NAME.');
  return withDatabase((database, progress) =>
    (dryRun ? rehearseImport : importCorpus)(database, corpus, readerOf(inputs, progress), progress, options),
  );
}

export const importCommand = withInputOptions(
  new Command('import').addOption(corpusOption().makeOptionMandatory(false)),
)
  .description(
    'Add papers to a corpus, or make it. Importing again updates papers field by field, and never duplicates.\n' +
      'Reads Web of Science, Scopus, OpenAlex, PubMed, PatentsView, APS, JSON Lines, and any CSV, TSV or xlsx table.\n' +
      RELATIVE_TO_CORPUS,
  )
  .option('--labels <file>', 'a table of paper id and label, such as prizes; may be repeated', repeated)
  .option('--aliases <file>', 'a table of kind, from and to that merges names; may be repeated', repeated)
  .option(
    '--remove <file>',
    'a list of ids, DOIs or PMIDs of papers to take out for good; may be repeated',
    repeated,
  )
  .option('--restore <file>', 'such a list of removed or deleted papers to let back in', repeated)
  .option(
    '--replace',
    'let each record take the place of the stored one whole, so that a field it lacks is removed',
  )
  .option(
    '--id-prefix <text>',
    "put this before each id that is not a DOI or PMID, to keep it from another table's",
  )
  .addOption(
    new Option(
      '--concepts-from-text <when>',
      'find concepts in titles and abstracts; auto does unless they are coded (remembered)',
    ).choices(['auto', 'always', 'never']),
  )
  .option('--dry-run', 'print the report and store nothing')
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  surprisal import exports/ --corpus archaeology')
  .action(async (paths: string[], options: Options) => {
    printResult(
      options,
      await run(changesOnly(paths, options) ?? inputsOf(paths, options), options),
      importText,
    );
  });
