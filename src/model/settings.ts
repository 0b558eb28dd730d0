import { UserError } from '../common/errors.js';

export const METHODS = ['em', 'paper'] as const;
export const PRESETS = ['medline', 'aps', 'patents'] as const;

export type HypergraphName = 'content' | 'context';

export interface FitSettings {
  method: (typeof METHODS)[number];
  seed: number;
  dimensions: number;
  /** Only for the method `paper`. */
  preset?: (typeof PRESETS)[number];
}

const DEFAULT_DIMENSIONS = { em: 48, paper: 20 };
export const DIMENSIONS = { least: 2, most: 256 };
const LARGEST_SEED = 2 ** 31 - 1;

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (!choice) throw new UserError(`There is no ${name} "${value}". Choose one of: ${choices.join(', ')}.`);
  return choice;
}

function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new UserError(`The ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** Checks the given settings and fills in the rest. */
export function fitSettings(
  given: { method?: string; seed?: number; dimensions?: number; preset?: string } = {},
): FitSettings {
  const method = oneOf('method', given.method ?? 'em', METHODS);
  const seed = wholeNumber('seed', given.seed ?? 1, 0, LARGEST_SEED);
  const wanted = given.dimensions ?? DEFAULT_DIMENSIONS[method];
  const dimensions = wholeNumber('number of dimensions', wanted, DIMENSIONS.least, DIMENSIONS.most);
  if (method === 'paper') {
    return { method, seed, dimensions, preset: oneOf('preset', given.preset ?? 'medline', PRESETS) };
  }
  if (given.preset !== undefined) {
    throw new UserError('A preset belongs to the published procedure. Choose the method "paper" with it.');
  }
  return { method, seed, dimensions };
}
