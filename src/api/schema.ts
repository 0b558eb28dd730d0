import { readdirSync, readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packageFile } from '../common/package-files.js';
import { resolvers } from './resolvers/index.js';

const drafts = readdirSync(packageFile('schema-drafts')).map((name) => `schema-drafts/${name}`);

export const createSchema = (): GraphQLSchema =>
  makeExecutableSchema({
    typeDefs: ['schema.graphql', ...drafts].map((name) => readFileSync(packageFile(name), 'utf8')),
    resolvers,
  });
