import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { silent } from '../../../src/common/progress.js';
import type {
  NameRule,
  PaperPart,
  PaperRecord,
  RecordSink,
  Reference,
} from '../../../src/corpus/records/record.js';
import { readPaths, type ReadOptions } from '../../../src/formats/read-paths.js';
import { datasetOf } from '../../support/datasets.js';
import type { Files } from './writers.js';

export function folderOf(files: Files) {
  const folder = mkdtempSync(join(process.env.SURPRISAL_TEST_FOLDER, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (content: Files[string]) => join(folderOf({ data: content }), 'data');

/** Keeps every call as it was made. */
export class Recorder implements RecordSink {
  papers: PaperRecord[] = [];
  parts: PaperPart[] = [];
  cited: [string, string, Reference[]][] = [];
  deletions: string[] = [];
  rules: NameRule[] = [];
  skips: string[] = [];
  tallies: Record<string, number> = {};
  choices: Record<string, string> = {};
  paper = (record: PaperRecord) => this.papers.push(record);
  part = (part: PaperPart) => this.parts.push(part);
  citations = (table: string, id: string, cited: Reference[]) => this.cited.push([table, id, cited]);
  deletion = (id: string) => this.deletions.push(id);
  rule = (rule: NameRule) => this.rules.push(rule);
  skipped = (reason: string, place: string) => this.skips.push(`${place.replace(/.*[\\/]/, '')} ${reason}`);
  tally = (what: string, count = 1) => (this.tallies[what] = (this.tallies[what] ?? 0) + count);
  choice = (what: string, value: string) => (this.choices[what] = value);
}

export async function readAt(path: string, options: ReadOptions = {}) {
  const sink = new Recorder();
  return Object.assign(sink, { files: await readPaths([path], sink, options, silent) });
}

/** What a reader makes of one file, whose name gives no hint of its format. */
export const read = (content: Files[string], options?: ReadOptions) => readAt(fileOf(content), options);

/** The corpus that importing these files would store, with only the concepts that they give. */
export const corpusOf = (files: Files, options: ReadOptions = {}) =>
  datasetOf({
    read: (intake) => readPaths([folderOf(files)], intake, options, silent),
    // Only some formats have coded concepts, beside which no texts are read.
    options: { conceptsFromText: 'never' },
  });

export const lines = (...rows: string[]) => rows.map((row) => `${row}\n`).join('');

export const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
