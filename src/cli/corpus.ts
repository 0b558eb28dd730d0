import { Command } from 'commander';
import { formatCount } from '../common/format.js';
import { unfinishedAdvice } from '../jobs/check-corpora.js';
import { deleteCorpus, listCorpora, type CorpusSummary } from '../jobs/corpora.js';
import { readUnfinished } from '../store/corpus-state.js';
import { printResult, textTable, warn } from './output.js';
import { jsonOption } from './options.js';
import { withDatabase } from './with-database.js';

function listText(corpora: CorpusSummary[]): string {
  if (corpora.length === 0) return 'There is no corpus yet. `surprisal import PATH --corpus NAME` makes one.';
  const rows = corpora.map(({ name, isSynthetic, paperCount, modelId, pendingPaperCount }) => [
    isSynthetic ? `${name} (synthetic)` : name,
    formatCount(paperCount),
    modelId ?? 'untrained',
    pendingPaperCount === null ? null : formatCount(pendingPaperCount),
  ]);
  return textTable([['Corpus', 'Papers served', 'Model', 'Papers after next training'], ...rows]);
}

export const corpusCommand = new Command('corpus');

corpusCommand
  .command('list')
  .description('list the corpora, with their models and waiting imports')
  .addOption(jsonOption())
  .action((options: { json?: boolean }) =>
    withDatabase(async (database) => {
      printResult(options, await listCorpora(database), listText);
      for (const name of await readUnfinished(database)) warn(unfinishedAdvice(name));
    }),
  );

corpusCommand
  .command('delete')
  .description('delete a corpus, its graph and its model')
  .argument('<name>', 'the corpus')
  .addOption(jsonOption())
  .action(async (name: string, options: { json?: boolean }) => {
    await withDatabase((database, progress) => deleteCorpus(database, name, progress));
    printResult(options, { deleted: name }, () => `Deleted "${name}".`);
  });
