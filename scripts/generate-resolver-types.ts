// Generates the resolver types from schema.graphql. Where a resolver file exports a type named `XParent`,
// that is what resolvers pass around for the schema's type X.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as resolvers from '@graphql-codegen/typescript-resolvers';
import { parse } from 'graphql';

const OUTPUT = 'src/api/generated';

const mappers: Record<string, string> = {};
for (const file of readdirSync('src/api/resolvers', { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.ts')) continue;
  const source = readFileSync(`src/api/resolvers/${file}`, 'utf8');
  const module = `../resolvers/${file.replaceAll('\\', '/').replace(/ts$/, 'js')}`;
  for (const [, name] of source.matchAll(/^export (?:type|interface) (\w+)Parent\b/gm)) {
    mappers[name] = `${module}#${name}Parent`;
  }
}

const types = await codegen({
  filename: `${OUTPUT}/types.ts`,
  schema: parse(readFileSync('schema.graphql', 'utf8')),
  documents: [],
  config: {
    mappers,
    contextType: '../context.js#RequestContext',
    enumsAsTypes: true,
    useTypeImports: true,
    useIndexSignature: true,
  },
  plugins: [{ typescript: {} }, { resolvers: {} }],
  pluginMap: { typescript, resolvers },
});
mkdirSync(OUTPUT, { recursive: true });
writeFileSync(`${OUTPUT}/types.ts`, types);
