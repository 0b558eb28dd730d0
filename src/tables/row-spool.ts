import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordRow } from '../corpus/records/record-row.js';

/** A file of JSON Lines whose rows are numbered from 0. */
export interface SpooledRows {
  path: string;
  rowCount: number;
  /** Whether it holds parts, which may place cited works. */
  hasParts: boolean;
  longestLine: number;
}

const CHARACTERS_A_WRITE = 1 << 20;
const CHARACTERS_A_FILE = 1 << 27;
const LONE_SURROGATE = /(?<!\\)((?:\\\\)*)\\ud[89a-f][0-9a-f]{2}/g;

/** Writes rows to files for DuckDB to read. It needs no DuckDB itself, so any thread can have one. */
export class RowSpool {
  private file: SpooledRows;
  private lines = '';
  private written = 0;

  constructor(
    private readonly folder: string,
    private readonly onFile: (file: SpooledRows) => void,
  ) {
    this.file = this.newFile();
  }

  write(row: RecordRow): void {
    const { file } = this;
    row.row = file.rowCount++;
    file.hasParts ||= row.kind === 'part';
    const line = JSON.stringify(row);
    file.longestLine = Math.max(file.longestLine, line.length);
    // Half of a surrogate pair is not UTF-8, and DuckDB would refuse the whole file.
    this.lines += `${line.includes('\\ud') ? line.replace(LONE_SURROGATE, '$1\ufffd') : line}\n`;
    if (this.lines.length >= CHARACTERS_A_WRITE) this.flush();
    if (this.written >= CHARACTERS_A_FILE) this.endFile();
  }

  endFile(): void {
    if (this.file.rowCount === 0) return;
    this.flush();
    this.onFile(this.file);
    this.file = this.newFile();
    this.written = 0;
  }

  private newFile(): SpooledRows {
    return { path: join(this.folder, `${randomUUID()}.jsonl`), rowCount: 0, hasParts: false, longestLine: 0 };
  }

  private flush(): void {
    appendFileSync(this.file.path, this.lines);
    this.written += this.lines.length;
    this.lines = '';
  }
}
