import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { firstStrings, StringsBuilder, type Strings } from '../corpus/columns/strings.js';
import { sqlText, type Tables } from './tables.js';

/**
 * Numbers the distinct mentions of each kind in order of first appearance. So the papers before any year use the
 * first numbers only, and an import that leaves those papers alone keeps them.
 */
export class Dictionary {
  private constructor(
    private readonly tables: Tables,
    private readonly counts: Map<string, number>,
  ) {}

  /** Starts from what an earlier import saved at `path`, as far as the papers before `start` used it. */
  static async open(tables: Tables, path: string | undefined, start: number): Promise<Dictionary> {
    await tables.run(
      'CREATE TABLE dictionary (kind VARCHAR, mention VARCHAR, item INTEGER, firstPaper INTEGER)',
    );
    if (!path || start === 0) return new Dictionary(tables, new Map());
    await tables.run(`INSERT INTO dictionary FROM ${savedAt(path)} WHERE firstPaper < ${start}`);
    const counts = await tables.rows<{ kind: string; count: number }>(
      'SELECT kind, count(*)::INTEGER AS count FROM dictionary GROUP BY kind',
    );
    return new Dictionary(tables, new Map(counts.map(({ kind, count }) => [kind, count])));
  }

  /** A table of `mention` and `item`. */
  of(kind: string): string {
    return `(SELECT mention, item FROM dictionary WHERE kind = '${kind}')`;
  }

  /** Numbers what is new in `uses`, a query that gives `paper`, `position` and `mention`. Once for each kind. */
  add(kind: string, uses: string): Promise<void> {
    return this.tables.run(`
      INSERT INTO dictionary
      SELECT '${kind}', mention, ${this.counts.get(kind) ?? 0} + row_number() OVER (ORDER BY first, mention) - 1, first >> 32
      FROM (SELECT mention, min((paper::BIGINT << 32) + position) AS first FROM (${uses}) WHERE mention IS NOT NULL GROUP BY mention)
      ANTI JOIN ${this.of(kind)} USING (mention)`);
  }

  /** Like `add`, and gives all the kind's mentions. Without `uses` there are no new ones. */
  async mentions(kind: string, uses: string | null, earlier: Strings | undefined): Promise<Strings> {
    const mentions = new StringsBuilder(earlier && firstStrings(earlier, this.counts.get(kind) ?? 0));
    if (!uses) return mentions.finish();
    await this.add(kind, uses);
    const added = `SELECT mention FROM ${this.of(kind)} WHERE item >= ${mentions.count} ORDER BY item`;
    for await (const [rows, mention] of this.tables.stream<[string]>(added))
      for (let row = 0; row < rows; row++) mentions.add(mention.getItem(row));
    return mentions.finish();
  }

  async save(): Promise<string> {
    const path = join(this.tables.folder, `${randomUUID()}.parquet`);
    await this.tables.run(
      `COPY dictionary TO ${sqlText(path)} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1)`,
    );
    return path;
  }
}

export const savedAt = (path: string): string => `read_parquet(${sqlText(path)}, hive_partitioning = false)`;
