import { readdirSync, readFileSync } from 'node:fs';

export const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.graphql'))
  .map((name) => ({ name, text: readFileSync(`examples/${name}`, 'utf8') }));
