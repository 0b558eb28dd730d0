import { InvalidArgumentError, type Command } from 'commander';
import { UserError } from '../common/errors.js';
import { counted, formatCount } from '../common/format.js';
import type { Cost } from '../formats/openalex/fetch.js';
import { TABLE_FIELDS, type ReadOptions } from '../formats/options.js';
import type { Inputs } from '../jobs/read-inputs.js';
import { endProgress } from './output.js';
import { commaList } from './options.js';

function mapping(text: string, earlier: ReadOptions['map'] = {}): ReadOptions['map'] {
  // A comma starts a new pair only before "field=", so a column's name may hold one.
  const pairs = text.split(/,\s*(?=\w+=)/).map((pair) => {
    const [, name, column] = /^\s*(\w+)\s*=(.+)$/.exec(pair) ?? [];
    const field = TABLE_FIELDS.find((known) => known.toLowerCase() === name?.toLowerCase());
    if (!field)
      throw new InvalidArgumentError(`Write field=column, where field is one of ${TABLE_FIELDS.join(', ')}.`);
    return [field, column.trim()] as const;
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

function columnSeparator(
  text: string,
  earlier: ReadOptions['columnSeparator'],
): ReadOptions['columnSeparator'] {
  const [, column, separator] = /^(.+?)=(.+)$/s.exec(text) ?? [];
  if (!column) throw new InvalidArgumentError('Write column=separator, such as "Keywords=,".');
  return { ...earlier, [column]: separator };
}

/** The ways to name papers, which `import` and `score` share. */
export const withInputOptions = (command: Command): Command =>
  command
    .argument('[paths...]', 'files and folders, plain, gzipped or zipped; the format is recognised')
    .option('--openalex <filter>', 'fetch the works that match an OpenAlex filter')
    .option('--dois <file>', 'fetch the works in a list of DOIs from OpenAlex')
    .option(
      '--concepts <fields>',
      'the fields or columns that give the concepts (see docs/formats.md)',
      commaList,
    )
    .option('--map <field=column>', 'for tables: the column that holds a field; may be repeated', mapping)
    .option(
      '--list-separator <text>',
      'for tables: what parts the items in a cell (default: ; or |, or else commas)',
    )
    .option('--column-separator <column=text>', 'the same for one column; may be repeated', columnSeparator)
    .option('--sheet <name>', 'for workbooks: the sheet to read')
    .option('--include-xpac', 'also read the sparse works that OpenAlex marks is_xpac');

export function inputsOf(paths: string[], options: Omit<Inputs, 'paths'>): Inputs {
  if (paths.length === 0 && !options.openalex && !options.dois && !options.labels && !options.aliases) {
    throw new UserError('Name the files or folders to read, or give --openalex or --dois.');
  }
  const say = (message: string) => {
    endProgress();
    console.error(message);
  };
  return {
    ...options,
    paths,
    onCount: (count, cost) =>
      say(
        `Fetching ${counted(count, 'work')} from OpenAlex. With the works that they cite, this may take up to about ${costText(cost)} If you stop the download, the same command resumes it.`,
      ),
    onCitedCount: (count, cost) => say(`Looking up ${counted(count, 'cited work')} takes ${costText(cost)}`),
  };
}

function costText({ calls, callsPerDay, days, hasKey }: Cost): string {
  const advice = days > 1 && !hasKey ? ' A free key in OPENALEX_API_KEY gives ten times the budget.' : '';
  return `${counted(calls, 'call')}, or ${counted(days, 'day')} at your budget of ${formatCount(callsPerDay)} a day.${advice}`;
}
