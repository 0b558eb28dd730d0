import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Neo4jError } from 'neo4j-driver';
import { UserError } from '../common/errors.js';
import { packageFile } from '../common/package-files.js';
import { release } from '../common/release.js';
import type { Database } from './connection.js';

const FOLDER = packageFile('migrations');

const migrationFiles = () =>
  readdirSync(FOLDER)
    .filter((name) => /^\d+-.*\.cypher$/.test(name))
    .map((name) => ({ name, number: parseInt(name, 10) }))
    .sort((a, b) => a.number - b.number);

const cypherOf = (name: string) => readFileSync(join(FOLDER, name), 'utf8');

/** The names of the indexes and constraints that the migrations make. */
export const ownSchemaNames = (): string[] =>
  migrationFiles().flatMap(
    ({ name }) => cypherOf(name).match(/(?<=^CREATE (?:INDEX|CONSTRAINT) )\w+/gm) ?? [],
  );

/** The numbers of the migrations that have been applied. A database from a newer release is refused. */
export async function appliedMigrations(database: Database): Promise<number[]> {
  const applied = await database.read<[number, string | null]>(
    'MATCH (m:SurprisalMigration) RETURN m.number, m.release',
  );
  const known = migrationFiles().map(({ number }) => number);
  const newer = applied.find(([number]) => !known.includes(number));
  if (newer) {
    throw new UserError(
      `This database was written by a newer release of Surprisal (${newer[1] ?? 'unknown'}, migration ${newer[0]}), ` +
        `and this is ${release}. Upgrade Surprisal. Nothing was changed.`,
      'CONFLICT',
    );
  }
  return applied.map(([number]) => number);
}

/** Applies, in order, each migration that has not been. Neo4j wants each schema change in its own transaction. */
export async function migrate(database: Database): Promise<void> {
  const applied = await appliedMigrations(database);
  for (const { name, number } of migrationFiles().filter(({ number }) => !applied.includes(number))) {
    const statements = cypherOf(name).split(/;\s*$/m);
    for (const statement of statements.filter((text) => text.trim())) {
      await database.write((run) => run(statement)).catch(allowRace);
    }
    await database.write((run) => run('CALL db.awaitIndexes(86400)'));
    await database.write((run) =>
      run(
        'MERGE (m:SurprisalMigration {number: toInteger($number)}) ON CREATE SET m.name = $name, m.release = $release',
        {
          number,
          name,
          release,
        },
      ),
    );
  }
}

/** Another job may create the same index at the same moment. */
function allowRace(error: unknown): void {
  if (!(error instanceof Neo4jError && error.code.endsWith('EquivalentSchemaRuleAlreadyExists'))) throw error;
}
