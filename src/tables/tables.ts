import { join } from 'node:path';
import { DuckDBInstance, quotedString, type DuckDBConnection, type DuckDBVector } from '@duckdb/node-api';
import { messageOf, UserError } from '../common/errors.js';
import { availableBytes } from '../common/settings.js';

export { quotedString as sqlText };

/** One column of a run of rows. Where its type has no null, the query must leave none. */
export interface Column<Value> {
  getItem(row: number): Value;
}

const MOST_MEGABYTES = 2500;

/** Few rows are quicker to copy once than to read from their files for each query. */
export const tableOrView = (rowCount: number): string => (rowCount <= 50_000 ? 'TABLE' : 'VIEW');

function explain(error: unknown): never {
  const message = messageOf(error);
  if (/no space left|max_temp_directory_size/i.test(message)) {
    throw new UserError(
      'The disk filled up while records were being merged. Free some space, or set SURPRISAL_HOME to a larger disk. Stored data is as it was.',
      'UNAVAILABLE',
    );
  }
  if (message.startsWith('Out of Memory')) {
    throw new UserError(
      'Memory ran out while records were being merged. Stored data is as it was.',
      'UNAVAILABLE',
      { cause: error },
    );
  }
  throw error;
}

/** A DuckDB database that lasts for one job. What does not fit its memory spills into `folder`. */
export class Tables {
  private isClosed = false;
  private running: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly folder: string,
    private readonly instance: DuckDBInstance,
    private readonly connection: DuckDBConnection,
  ) {}

  static async open(folder: string): Promise<Tables> {
    const memory = availableBytes() / 2 ** 20;
    const instance = await DuckDBInstance.create(':memory:', {
      memory_limit: `${Math.floor(Math.min(MOST_MEGABYTES, Math.max(512, memory / 5)))}MB`,
      temp_directory: join(folder, 'spilled'),
      preserve_insertion_order: 'false',
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      // The planner cannot tell how far a list unnests, and would hash the larger side. Joins name the smaller one last.
      disabled_optimizers: 'join_order,build_side_probe_side',
    });
    return new Tables(folder, instance, await instance.connect());
  }

  async run(statements: string): Promise<void> {
    await (this.running = this.connection.run(statements)).catch(explain);
  }

  /** For small results. Cast counts to INTEGER, or they come as bigints. */
  async rows<Row>(query: string): Promise<Row[]> {
    return (await this.connection.runAndReadAll(query).catch(explain)).getRowObjectsJS() as Row[];
  }

  async count(from: string): Promise<number> {
    return (await this.rows<{ count: number }>(`SELECT count(*)::DOUBLE AS count FROM ${from}`))[0].count;
  }

  async has(from: string): Promise<boolean> {
    return (await this.rows(`SELECT 1 FROM ${from} LIMIT 1`)).length > 0;
  }

  /** Streams a large result, a run of rows at a time. Nothing else may be asked until it ends. */
  async *stream<Row extends unknown[]>(
    query: string,
  ): AsyncGenerator<[count: number, ...columns: { [At in keyof Row]: Column<Row[At]> }]> {
    await this.run('BEGIN');
    const result = await this.connection.stream(query).catch(explain);
    // DuckDB works on the next run while this one is read. A failure is thrown in its turn.
    const fetchChunk = () => {
      const chunk = result.fetchChunk();
      this.running = chunk.catch(() => undefined);
      return chunk;
    };
    for (let next = fetchChunk(); ;) {
      const chunk = await next.catch(explain);
      if (!chunk?.rowCount) break;
      next = fetchChunk();
      const columns = Array.from({ length: chunk.columnCount }, (_, at): DuckDBVector =>
        chunk.getColumnVector(at),
      );
      yield [chunk.rowCount, ...columns] as never;
    }
    // A query that fails midway just ends early. Only its transaction, which then refuses all else, shows that.
    await this.run('SELECT 1; COMMIT').catch((cause: unknown) => {
      throw new UserError(
        'Merging records stopped midway, most likely as memory or disk ran out. Stored data is as it was.',
        'UNAVAILABLE',
        { cause },
      );
    });
  }

  /** Gives back its memory. The files in `folder` stay. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    // After a failure, a statement may still be running.
    this.connection.interrupt();
    await this.running.catch(() => undefined);
    this.connection.closeSync();
    this.instance.closeSync();
  }
}
