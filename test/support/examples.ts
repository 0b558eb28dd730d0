import { readdirSync, readFileSync } from 'node:fs';

export const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.graphql'))
  .map((name) => {
    const text = readFileSync(`examples/${name}`, 'utf8');
    return { name, text, needsNeo4j: text.includes('# Needs Neo4j.') };
  });
