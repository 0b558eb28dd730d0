import { Command, Option } from 'commander';
import { NAME_KINDS, reviewNames, type NamePair, type NameReview } from '../analyses/names/review-names.js';
import { counted, formatCount } from '../common/format.js';
import { newestImport } from '../jobs/corpora.js';
import { nameTable } from '../jobs/export/name-table.js';
import { checkOutput } from '../jobs/export/output-file.js';
import { formatOf, writeTable } from '../jobs/export/table.js';
import { printResult } from './output.js';
import { corpusOption, forceOption, jsonOption, wholeNumberIn } from './options.js';
import { withDatabase } from './with-database.js';

interface Options {
  corpus: string;
  kind?: NameReview['kind'];
  search?: string;
  first?: number;
  output?: string;
  force?: boolean;
  json?: boolean;
}

const [ON_SCREEN, IN_A_FILE] = [5, 1000];
const LONGEST_NAME = 70;

const shortened = (name: string) =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;

/** Namesakes are told apart by their ids. */
function pairLine(sign: string, { from, to, fromName, toName, fromUses, toUses, reason }: NamePair): string {
  const [one, other] = (fromName === toName ? [from, to] : [fromName, toName]).map(shortened);
  return `    ${one} [${formatCount(fromUses)}] ${sign} ${other} [${formatCount(toUses)}]: ${reason}`;
}

function reviewText({
  kind,
  nodeCount,
  mergedCount,
  doubtfulCount,
  ambiguousCount,
  doubtful,
  merged,
}: NameReview): string {
  const several = ambiguousCount ? `, ${formatCount(ambiguousCount)} who may be several people` : '';
  return [
    `${counted(nodeCount, kind)}: ${counted(mergedCount, 'name')} merged, ${counted(doubtfulCount, 'doubtful pair')}${several}`,
    ...(doubtful.length > 0
      ? ['  Left apart, but doubtful', ...doubtful.map((pair) => pairLine('?', pair))]
      : []),
    ...(merged.length > 0 ? ['  Merged', ...merged.map((pair) => pairLine('→', pair))] : []),
  ].join('\n');
}

export const namesCommand = new Command('names')
  .description(
    'Show which names of the newest import were merged and why, and which pairs were left apart in doubt.\n' +
      'The pairs that bear on most papers come first. The numbers in brackets are uses.',
  )
  .addOption(corpusOption())
  .addOption(new Option('--kind <kind>', 'only this kind of name').choices(NAME_KINDS))
  .option('--search <text>', 'only the names that a search for this finds')
  .option(
    '--first <count>',
    `how many pairs of each kind and status (default: ${ON_SCREEN}, or ${IN_A_FILE} with --output)`,
    wholeNumberIn(1, 1_000_000),
  )
  .option('--output <file>', 'write a table to edit and give to `surprisal import --aliases`')
  .addOption(forceOption())
  .addOption(jsonOption())
  .action(async (options: Options) => {
    const { corpus, kind, search, output, force, first = output ? IN_A_FILE : ON_SCREEN } = options;
    const file = output === undefined ? undefined : { output, force, kind: 'names' };
    if (file) {
      formatOf(file);
      await checkOutput(file);
    }
    const reviews = await withDatabase(async (database) => {
      const { dataset } = await newestImport(database, corpus);
      return (kind ? [kind] : NAME_KINDS).map((each) => reviewNames(dataset, each, { first, search }));
    });
    if (!file) {
      const advice = `To decide a pair yourself, write them to a table: surprisal names --corpus ${corpus} --output names.csv`;
      return printResult(options, reviews, () =>
        [...reviews.filter(({ nodeCount }) => kind ?? nodeCount > 0).map(reviewText), advice].join('\n\n'),
      );
    }
    await writeTable(nameTable(reviews), file, { corpus });
    const rowCount = reviews.reduce((sum, { doubtful, merged }) => sum + doubtful.length + merged.length, 0);
    printResult(
      options,
      { output, rowCount },
      () =>
        `Wrote ${counted(rowCount, 'pair')} to ${output}. Change "?" to merge or apart in the rows that you decide, and then run:\n` +
        `  surprisal import --aliases ${output} --corpus ${corpus}`,
    );
  });
