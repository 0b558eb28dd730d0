import { readdirSync, readFileSync } from 'node:fs';

export const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.graphql'))
  .map((name) => ({ name, text: readFileSync(`examples/${name}`, 'utf8') }));

/** Their default ids are in the demo corpus alone. */
export const demoExamples = examples.filter(({ text }) => text.includes('= "syn-'));
export const examplesForAnyCorpus = examples.filter((example) => !demoExamples.includes(example));
