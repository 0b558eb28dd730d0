import { existsSync } from 'node:fs';
import type { Progress } from '../common/progress.js';
import { surprisalHome } from '../common/settings.js';
import { Database, type Address } from './connection.js';
import { layoutOf } from './managed/layout.js';
import { startManaged } from './managed/server.js';
import { appliedMigrations } from './migrations.js';

export type { Database };

/** The server that NEO4J_URI names, or null if Surprisal is to run its own. */
export function externalAddress(env: NodeJS.ProcessEnv = process.env): Address | null {
  if (!env.NEO4J_URI) return null;
  return {
    uri: env.NEO4J_URI,
    username: env.NEO4J_USERNAME || undefined,
    password: env.NEO4J_PASSWORD || undefined,
    database: env.NEO4J_DATABASE || undefined,
    isManaged: false,
  };
}

/** Connects and checks that this release can read what is stored. It writes nothing. */
export async function connect(address: Address): Promise<Database> {
  const database = new Database(address);
  try {
    await appliedMigrations(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Connects to the user's server, or to the managed one, which is started if need be. */
export async function openDatabase(
  progress: Progress,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Database> {
  const external = externalAddress(env);
  if (external) return connect(external);
  const home = surprisalHome(env);
  const { uri, username, password } = await startManaged(home, progress);
  return connect({ uri, username, password, database: 'neo4j', isManaged: true, home });
}

/** Whether there can be anything stored, without starting or fetching a server to find out. */
export const hasDatabase = (env: NodeJS.ProcessEnv = process.env): boolean =>
  externalAddress(env) !== null || existsSync(layoutOf(surprisalHome(env)).root);
