import { Option, type Command } from 'commander';
import type { Outcome } from '../analyses/ranks/outcome-ranks.js';
import { UserError } from '../common/errors.js';
import { CITATION_OUTCOMES, DEFAULT_WINDOW_YEARS } from '../measures/outcomes/outcome.js';
import { wholeNumber } from './options.js';

export interface YearOptions {
  fromYear?: number;
  toYear?: number;
}

export interface OutcomeOptions {
  outcome?: string;
  years?: number;
}

/** The schema's YEAR_AND_TYPE is year-and-type on the command line. */
export const toSchemaName = (typed: string): string => typed.toUpperCase().replaceAll('-', '_');

export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(
    choices.map((name) => name.toLowerCase().replaceAll('_', '-')),
  );
}

export const withYearOptions = (command: Command): Command =>
  command
    .option('--from-year <year>', 'leave out earlier papers', wholeNumber)
    .option(
      '--to-year <year>',
      'leave out later papers (default for hits: the last year with time to be cited)',
      wholeNumber,
    );

export const withOutcomeOptions = (command: Command): Command =>
  command
    .addOption(
      choiceOption('--outcome <name>', 'what makes a hit, in place of total citations', CITATION_OUTCOMES),
    )
    .option('--years <count>', `the outcome's window (default: ${DEFAULT_WINDOW_YEARS})`, wholeNumber);

export function outcomeOf({ outcome, years }: OutcomeOptions): Outcome | null {
  if (outcome) return { kind: toSchemaName(outcome) as Outcome['kind'], years };
  if (years !== undefined)
    throw new UserError('--years is the window of an --outcome. Name one, such as citations-within.');
  return null;
}

export interface MeasureOptions extends YearOptions, OutcomeOptions {
  corpus: string;
  measures?: string[];
  json?: boolean;
}
