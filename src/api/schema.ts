import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packageFile } from '../common/package-files.js';
import { resolvers } from './resolvers/index.js';

export const createSchema = (): GraphQLSchema =>
  makeExecutableSchema({ typeDefs: readFileSync(packageFile('schema.graphql'), 'utf8'), resolvers });
