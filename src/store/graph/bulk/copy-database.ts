import neo4j, { type Integer, type Session } from 'neo4j-driver';
import type { Credentials } from '../../managed/server.js';

const ROWS_A_BATCH = 10_000;
const BYTES_A_BATCH = 16 << 20;

type Values = Record<string, unknown>;

const sizeOf = (values: Values): number =>
  Object.values(values).reduce<number>((sum, value) => sum + ((value as ArrayLike<unknown>).length ?? 8), 0);

/** The rows of a statement in batches of a bounded size. Each row has its properties under `values`. */
async function* batchesOf<Row extends { values: Values }>(
  session: Session,
  cypher: string,
): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let bytes = 0;
  for await (const record of session.run(cypher)) {
    const row = record.toObject() as Row;
    batch.push(row);
    bytes += sizeOf(row.values);
    if (batch.length < ROWS_A_BATCH && bytes < BYTES_A_BATCH) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Unlike a `Database`, these sessions keep integers apart from floats, so every value arrives as it was. */
async function withSessions<Result>(
  servers: Credentials[],
  work: (sessions: Session[]) => Promise<Result>,
): Promise<Result> {
  const drivers = servers.map(({ uri, username, password }) =>
    neo4j.driver(uri, neo4j.auth.basic(username, password), { telemetryDisabled: true }),
  );
  try {
    return await work(drivers.map((driver) => driver.session({ database: 'neo4j' })));
  } finally {
    await Promise.all(drivers.map((driver) => driver.close()));
  }
}

/**
 * Adds every node and relationship of one server to another, and returns the ids of the new nodes.
 * Internal ids can be trusted here: nobody else knows the target, and a copy of a source that changed is thrown away.
 */
export const copyDatabase = (
  from: Credentials,
  to: Credentials,
  advance: (count: number) => void,
): Promise<number[]> =>
  withSessions([from, to], async ([source, target]) => {
    const copies = new Map<number, Integer>();
    const nodes = 'MATCH (n) RETURN id(n) AS id, labels(n) AS labels, properties(n) AS values';
    for await (const rows of batchesOf<{ values: Values }>(source, nodes)) {
      const { records } = await target.run<{ id: Integer; copy: Integer }>(
        'UNWIND $rows AS row CREATE (n) SET n = row.values, n:$(row.labels) RETURN row.id AS id, id(n) AS copy',
        { rows },
      );
      for (const record of records) copies.set(record.get('id').toNumber(), record.get('copy'));
      advance(rows.length);
    }
    const links =
      'MATCH (a)-[link]->(b) RETURN id(a) AS a, id(b) AS b, type(link) AS type, properties(link) AS values';
    for await (const rows of batchesOf<{ a: Integer; b: Integer; type: string; values: Values }>(
      source,
      links,
    )) {
      await target.run(
        `UNWIND range(0, size($types) - 1) AS at
         MATCH (a) WHERE id(a) = $starts[at] MATCH (b) WHERE id(b) = $ends[at]
         CREATE (a)-[link:$($types[at])]->(b) SET link = $values[at]`,
        {
          starts: rows.map(({ a }) => copies.get(a.toNumber()) ?? null),
          ends: rows.map(({ b }) => copies.get(b.toNumber()) ?? null),
          types: rows.map(({ type }) => type),
          values: rows.map(({ values }) => values),
        },
      );
      advance(rows.length);
    }
    return Array.from(copies.values(), (id) => id.toNumber());
  });
