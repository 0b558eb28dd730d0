import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { schemaText } from './schema-text.js';
import { catalogResolvers } from './resolvers/catalog.js';
import { resolvers } from './resolvers/index.js';

export const createSchema = (): GraphQLSchema =>
  makeExecutableSchema({ typeDefs: schemaText(), resolvers: [...resolvers, catalogResolvers] });
