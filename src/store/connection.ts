import neo4j, { Neo4jError, type Driver, type QueryResult, type Session } from 'neo4j-driver';
import pRetry from 'p-retry';
import { messageOf, UserError } from '../common/errors.js';

export interface Address {
  uri: string;
  username?: string;
  password?: string;
  database?: string;
  /** Whether this is the server that Surprisal runs itself. */
  isManaged: boolean;
  /** The folder that the managed server lives in. */
  home?: string;
}

/** Runs one statement, and gives its rows as lists of columns. Numbers are sent as floats. */
export type Run = <Row extends unknown[] = never>(cypher: string, parameters?: object) => Promise<Row[]>;

export interface ReadOptions {
  /** Neo4j ends the statement after this long, and the read fails with `LIMIT_EXCEEDED`. */
  timeoutMs?: number;
}

const CONNECT_TIMEOUT_MS = 4000;

const isTransient = (error: unknown) => error instanceof Neo4jError && neo4j.isRetryableError(error);
const isDeadlock = (error: unknown) => error instanceof Neo4jError && error.code.endsWith('DeadlockDetected');

const rowsOf = <Row>({ records }: QueryResult): Row[] => records.map((record) => [...record.values()] as Row);

/** A pool of connections to Neo4j. Reads go to read replicas, and see this process's own writes. */
export class Database {
  private readonly driver: Driver;

  constructor(readonly address: Address) {
    const { uri, username, password } = address;
    try {
      this.driver = neo4j.driver(
        uri,
        password === undefined ? undefined : neo4j.auth.basic(username ?? 'neo4j', password),
        {
          disableLosslessIntegers: true,
          connectionTimeout: CONNECT_TIMEOUT_MS,
          connectionAcquisitionTimeout: CONNECT_TIMEOUT_MS,
          telemetryDisabled: true,
        },
      );
    } catch (cause) {
      throw new UserError('NEO4J_URI must read like neo4j://host:7687 or neo4j+s://host.', 'BAD_USER_INPUT', {
        cause,
      });
    }
  }

  /** One more try covers a pooled connection that a restart has closed, and still fails fast. */
  readonly read = <Row extends unknown[] = never>(
    cypher: string,
    parameters?: object,
    { timeoutMs }: ReadOptions = {},
  ): Promise<Row[]> =>
    this.inSession(
      'READ',
      async (session) =>
        rowsOf<Row>(await session.run(cypher, parameters, { timeout: timeoutMs && Math.ceil(timeoutMs) })),
      {
        retries: 1,
        minTimeout: 50,
        shouldRetry: isTransient,
      },
    );

  /** Runs `work` in one transaction, again if it meets a deadlock or the cluster changes its leader. */
  write<Result>(work: (run: Run) => Promise<Result>): Promise<Result> {
    const inTransaction = async (session: Session) => {
      const transaction = await session.beginTransaction();
      const result = await work(async (cypher, parameters) =>
        rowsOf(await transaction.run(cypher, parameters)),
      );
      // A commit whose answer was lost may have happened, so it is never repeated.
      await transaction.commit().catch((error: unknown) => {
        throw isDeadlock(error) ? error : this.explain(error);
      });
      return result;
    };
    return this.inSession('WRITE', inTransaction, {
      retries: 30,
      minTimeout: 20,
      maxTimeout: 1000,
      randomize: true,
      shouldRetry: (error) => isDeadlock(error) || (isTransient(error) && error.attemptNumber < 8),
    });
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private async inSession<Result>(
    defaultAccessMode: 'READ' | 'WRITE',
    work: (session: Session) => Promise<Result>,
    retrying: Parameters<typeof pRetry>[1],
  ): Promise<Result> {
    const attempt = async () => {
      const session = this.driver.session({
        defaultAccessMode,
        database: this.address.database,
        // Only a cluster can lag. A single server whose store was replaced would wait for ever for an old bookmark.
        bookmarkManager: /^neo4j/i.test(this.address.uri)
          ? this.driver.executeQueryBookmarkManager
          : undefined,
        fetchSize: -1,
      });
      try {
        return await work(session);
      } finally {
        await session.close();
      }
    };
    return pRetry(attempt, retrying).catch((error: unknown) => {
      throw this.explain(error);
    });
  }

  /** Says what the user can do about a failure of the server. Faults of our own pass through. */
  private explain(cause: unknown): unknown {
    if (!(cause instanceof Neo4jError)) return cause;
    const unavailable = (message: string) => new UserError(message, 'UNAVAILABLE', { cause });
    const { code } = cause;
    if (/no space left|disk quota|not enough space/i.test(messageOf(cause))) {
      return unavailable(
        "Neo4j's disk is full. Free some space, restart Neo4j and run the command again. Stored data is as it was.",
      );
    }
    if (code.includes('TransactionTimedOut')) {
      return new UserError('Neo4j did not answer within the time limit. Ask for less.', 'LIMIT_EXCEEDED', {
        cause,
      });
    }
    if (/exceeded the logical size limit/i.test(cause.message)) {
      return new UserError(
        "This Neo4j's plan allows no more nodes or relationships. Aura's free tier holds 400,000 relationships, and a " +
          'paper takes 20 to 50. Delete the corpus with `surprisal corpus delete` and import fewer papers, move to a ' +
          'larger plan, or unset NEO4J_URI to let Surprisal run its own Neo4j.',
        'LIMIT_EXCEEDED',
        { cause },
      );
    }
    if (code.includes('.Security.')) {
      return unavailable(
        'Neo4j refused the login or the operation. Check NEO4J_USERNAME, NEO4J_PASSWORD and what that user may do.',
      );
    }
    if (code.endsWith('DatabaseNotFound'))
      return unavailable('Neo4j has no database of that name. Check NEO4J_DATABASE.');
    if (/OutOfMemory|MemoryLimit/.test(code))
      return unavailable('Neo4j ran out of memory. Give it a larger heap, and run the command again.');
    if (code.startsWith('Neo.DatabaseError.Transaction') || code.startsWith('Neo.DatabaseError.General')) {
      return unavailable(
        `Neo4j could not write (${code}). Its disk may be full: run \`surprisal doctor\`. Stored data is as it was.`,
      );
    }
    return code.startsWith('Neo.ClientError') || code.startsWith('Neo.DatabaseError')
      ? cause
      : this.unreachable(cause);
  }

  unreachable(cause?: unknown): UserError {
    const fix = this.address.isManaged
      ? 'Start it with `surprisal db start`.'
      : 'Check that it is running and that NEO4J_URI is right, or unset NEO4J_URI to let Surprisal run its own.';
    const place = this.address.uri.replace(/\/\/.*@/, '//');
    return new UserError(`Neo4j cannot be reached at ${place}. ${fix}`, 'UNAVAILABLE', { cause });
  }
}
