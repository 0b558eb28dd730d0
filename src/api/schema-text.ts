import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kind, parse, print, type DefinitionNode } from 'graphql';
import { packageFile } from '../common/package-files.js';

interface Named {
  name: { value: string };
}

const PARTS = packageFile('src/api/schema');

function overlay<Item extends Named>(earlier: readonly Item[], later: readonly Item[]): Item[] {
  return [...new Map([...earlier, ...later].map((item) => [item.name.value, item])).values()];
}

/** schema.graphql with its parts. A part's type adds to the type of that name, and its fields replace their namesakes. */
export function schemaText(): string {
  const parts = existsSync(PARTS) ? readdirSync(PARTS).map((name) => join(PARTS, name)) : [];
  const text = [packageFile('schema.graphql'), ...parts].map((path) => readFileSync(path, 'utf8')).join('\n');
  const merged = new Map<string, Record<string, unknown>>();
  for (const definition of parse(text).definitions as unknown as (Named & Record<string, unknown>)[]) {
    const earlier = merged.get(definition.name.value);
    if (!earlier) merged.set(definition.name.value, { ...definition });
    else {
      earlier.description = definition.description ?? earlier.description;
      for (const key of ['fields', 'values'])
        if (definition[key]) earlier[key] = overlay(earlier[key] as Named[], definition[key] as Named[]);
    }
  }
  return print({ kind: Kind.DOCUMENT, definitions: [...merged.values()] as unknown as DefinitionNode[] });
}
