import { setTimeout as sleep } from 'node:timers/promises';
import { ownSchemaNames } from '../../migrations.js';
import type { Progress } from '../../../common/progress.js';
import type { Database } from '../../connection.js';
import { CannotCarry } from './cannot-carry.js';

/** Asking costs Neo4j time too, so the wait grows. */
const POLL_MS = { first: 100, longest: 2000 };

/** The statements that make a database's indexes and constraints. */
export type Schema = Record<'indexes' | 'constraints', string[]>;

export async function readSchema(database: Database): Promise<Schema> {
  // The importer makes the two lookup indexes itself.
  const indexes = await database.read<[string]>(
    `SHOW INDEXES YIELD type, owningConstraint, createStatement WHERE owningConstraint IS NULL AND type <> 'LOOKUP'
     RETURN createStatement`,
  );
  const constraints = await database.read<[string]>('SHOW CONSTRAINTS YIELD createStatement');
  return { indexes: indexes.flat().sort(), constraints: constraints.flat().sort() };
}

/** Whether the user has added no index or constraint. */
export function isOwnSchema({ indexes, constraints }: Schema): boolean {
  const names = ownSchemaNames();
  return [...indexes, ...constraints].every((statement) => names.includes(statement.split('`')[1]));
}

/** Returns once every index is ready. */
export async function createSchema(
  database: Database,
  { indexes, constraints }: Schema,
  progress: Progress,
): Promise<void> {
  progress('Building indexes', 0, 100);
  // Indexes that are made in one transaction are filled in one pass over the nodes.
  await database.write(async (run) => {
    for (const statement of indexes) await run(statement);
  });
  for (const statement of constraints) await database.write((run) => run(statement));
  for (let wait = POLL_MS.first; ; wait = Math.min(POLL_MS.longest, 1.1 * wait)) {
    const unready = await database.read<[string, string, number]>(
      "SHOW INDEXES YIELD name, state, populationPercent WHERE state <> 'ONLINE'",
    );
    if (unready.length === 0) return;
    const failed = unready.find(([, state]) => state === 'FAILED');
    if (failed) throw new CannotCarry(`the index ${failed[0]} cannot be built`);
    progress('Building indexes', Math.floor(Math.min(...unready.map(([, , percent]) => percent))), 100);
    await sleep(wait);
  }
}
