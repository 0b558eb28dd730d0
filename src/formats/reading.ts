import { type ErrorCode, UserError } from '../common/errors.js';
import { formatCount } from '../common/format.js';
import type { PaperRecord, RecordSink } from '../corpus/records/record.js';
import { IMPLAUSIBLE_YEAR, isYear } from '../corpus/records/years.js';
import { withoutEntities } from './markup.js';
import type { ReadOptions } from './options.js';
import { parseCount } from './values.js';

/** In characters. The largest real records, with thousands of authors, take a few million. */
export const LARGEST_RECORD = 64_000_000;

/** The file is sound but holds nothing to import. In a folder or zip it is passed over. */
export class NoData extends Error {}

/** The file is read last, and only if no file had one of the `preferred` formats. */
export class SecondChoice extends Error {
  constructor(readonly preferred: string[]) {
    super();
  }
}

/** Where a reader is in one file, and where its records go. */
export class Reading {
  /** The line on which the current record starts. */
  line = 1;
  /** Records met so far, skipped ones included. */
  records = 0;
  /** The columns or fields that hold something and are not read. */
  readonly unread = new Set<string>();
  /** False for a file that was found in a folder or zip. */
  isNamed = true;
  /** Set when a `SecondChoice` is read after all. */
  isLastResort = false;

  constructor(
    readonly path: string,
    readonly sink: RecordSink,
    readonly options: ReadOptions,
  ) {}

  /** Passes a paper on, or reports why it cannot be one. */
  paper(
    record: Omit<PaperRecord, 'id' | 'year'> & { id: string | undefined; year: number | undefined },
  ): void {
    if (!record.id) this.skip("no id: export with the source's record number");
    else if (!record.year) this.skip('no publication year: export with the year or date');
    else if (!isYear(record.year)) this.skip(IMPLAUSIBLE_YEAR);
    else {
      if (record.title?.includes('&')) record.title = withoutEntities(record.title);
      this.sink.paper(record as PaperRecord);
    }
  }

  skip(reason: string): void {
    this.sink.skipped(reason, `${this.path}:${this.line}`);
  }

  /** A provider's citation count. One that cannot be read is unknown, and is reported. */
  citationCount(text: string): number | undefined {
    const count = parseCount(text);
    if (text && count === undefined)
      this.sink.tally('citation counts left out, as they are not whole numbers');
    return count;
  }

  error(problem: string, code?: ErrorCode): UserError {
    return new UserError(`${this.path}:${this.line}: ${problem}`, code);
  }

  cutShort(evidence: string): UserError {
    return this.error(`The file is cut short: ${evidence}. Download or export it again.`);
  }

  checkSize(characters: number): void {
    if (characters <= LARGEST_RECORD) return;
    throw this.error(
      `This record is longer than ${formatCount(LARGEST_RECORD)} characters. Remove it, or export the file again.`,
      'LIMIT_EXCEEDED',
    );
  }

  /** The concept fields that the user asks of a format: now, or else in an earlier import of the corpus. */
  askedConcepts(format: string): string[] | undefined {
    const { concepts, remembered } = this.options;
    return concepts?.length ? concepts : remembered?.[`${format} concepts`]?.split(', ');
  }

  /** Those of a format's `fields` that give the concepts: the user's choice, or else `defaults`. */
  conceptFields<Field extends string>(format: string, fields: readonly Field[], defaults: Field[]): Field[] {
    const asked = this.askedConcepts(format);
    const wanted = asked?.map((name) => name.toLowerCase());
    const chosen = wanted ? fields.filter((field) => wanted.includes(field.toLowerCase())) : defaults;
    if (asked && chosen.length < asked.length) {
      throw this.error(
        `${format} cannot give concepts from "${asked.join(', ')}". Choose among: ${fields.join(', ')}.`,
      );
    }
    this.sink.choice(`${format} concepts`, chosen.join(', '));
    return chosen;
  }
}
