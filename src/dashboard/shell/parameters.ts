// What a view's address may hold. Links are written by hand too, and a slip must not pass for a choice.
import { listParam, paramNames } from '../route.js';

export interface Rule {
  allows: (value: string) => boolean;
  /** Ends the sentence "It must be …". */
  expected: string;
}

export type Parameters = Record<string, Rule>;

export const matching = (pattern: RegExp, expected: string): Rule => ({
  allows: (value) => pattern.test(value),
  expected,
});

export const YEAR = matching(/^\d{1,4}$/, 'a year');

/** A list of values, or an object with them as keys. */
export function oneOf(choices: string[] | Record<string, unknown>): Rule {
  const values = Array.isArray(choices) ? choices : Object.keys(choices);
  return { allows: (value) => values.includes(value), expected: `one of ${values.join(', ')}` };
}

export const anyText = (...names: string[]): Parameters =>
  Object.fromEntries(names.map((name) => [name, matching(/^/, 'text')]));

/** The first parameter of the address that a view does not have, or whose value it does not take. */
export function faultInAddress(parameters: Parameters): { name: string; message: string } | undefined {
  const rules = new Map(Object.entries({ ...anyText('corpus'), ...parameters }));
  for (const name of paramNames()) {
    const rule = rules.get(name);
    if (!rule) {
      const known = [...rules.keys()].join(', ');
      return { name, message: `This link has “${name}”, which this view does not take. It takes ${known}.` };
    }
    const wrong = listParam(name).find((value) => value !== '' && !rule.allows(value));
    if (wrong)
      return { name, message: `This link gives ${name} as “${wrong}”. It must be ${rule.expected}.` };
  }
}
