// A corpus remembers how its files were read, so that a later import reads more of them in the same way.
import { UserError } from '../common/errors.js';
import type { Intake } from '../corpus/records/intake.js';

type Choices = Record<string, string>;

export const TEXT_CHOICE = 'Concepts from text';

/** Whether concepts are looked for in titles and abstracts. `auto` does so unless they are of a coded scheme. */
export type TextChoice = 'auto' | 'always' | 'never';

const EARLIER = ', in other files';

/** The corpus's choices after an import. Where they differ from file to file, all are shown. */
export function choicesAfter(earlier: Choices, { choices: made }: Intake, forgetsEarlier: boolean): Choices {
  const choices = { ...earlier };
  for (const [what, values] of made) {
    const before = forgetsEarlier ? [] : [earlier[what], ...(earlier[what + EARLIER]?.split(' | ') ?? [])];
    const [newest, ...others] = new Set([...[...values].sort(), ...before].filter(Boolean));
    choices[what] = newest;
    choices[what + EARLIER] = others.join(' | ');
  }
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value));
}

/** The first choice of concepts that this import makes otherwise than the corpus has it. */
export const changedConcepts = (earlier: Choices, { choices }: Intake): string | undefined =>
  [...choices.keys()].find(
    (what) =>
      what.endsWith(' concepts') &&
      what in earlier &&
      [...(choices.get(what) ?? [])].some((value) => value.toLowerCase() !== earlier[what].toLowerCase()),
  );

export const mixedConcepts = (what: string, earlier: Choices, { choices }: Intake): UserError =>
  new UserError(
    `This corpus takes its ${what} from "${earlier[what]}", and this import would add others from "${[...(choices.get(what) ?? [])].join()}". ` +
      'Two kinds of concept in one model make every score misleading. Leave out --concepts, or import into another corpus, ' +
      'or import all the files again with --replace. Nothing was stored.',
  );
