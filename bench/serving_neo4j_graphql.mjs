// The peer of serving.ts and traversals.ts: @neo4j/graphql on Apollo, reading stored scores.
// Its argument is the folder of its packages.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { argv, env, stdout } from 'node:process';

const require = createRequire(join(argv[2], 'index.js'));
const { ApolloServer } = require('@apollo/server');
const { ApolloServerPluginCacheControlDisabled } = require('@apollo/server/plugin/disabled');
const { startStandaloneServer } = require('@apollo/server/standalone');
const { Neo4jGraphQL } = require('@neo4j/graphql');
const neo4j = require('neo4j-driver');

const { uri, username, password, database } = JSON.parse(env.PEER_ADDRESS);
const typeDefs = `
  type Paper @node {
    corpus: String!
    id: ID!
    title: String
    year: Int!
    authors: [Author!]! @relationship(type: "WROTE", direction: IN)
    concepts: [Concept!]! @relationship(type: "HAS_CONCEPT", direction: OUT)
    references: [Paper!]! @relationship(type: "REFERENCES", direction: OUT)
    citedBy: [Paper!]! @relationship(type: "REFERENCES", direction: IN)
    ${JSON.parse(env.PEER_SCORES).map((name) => `${name}: Float`)}
  }
  type Author @node { id: ID!, name: String! }
  type Concept @node { id: ID!, name: String! }`;

const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { telemetryDisabled: true });
const schema = await new Neo4jGraphQL({ typeDefs, driver }).getSchema();
const server = new ApolloServer({ schema, plugins: [ApolloServerPluginCacheControlDisabled()] });
const { url } = await startStandaloneServer(server, {
  listen: { host: '127.0.0.1', port: 0 },
  context: async () => ({ sessionConfig: { database } }),
});
stdout.write(`${url}\n`);
