import { lowerBound } from '../../common/lower-bound.js';
import { recordOf } from '../../common/record-of.js';
import { groupPositions, IntColumn, NONE } from '../columns/lists.js';

const COUNTS = ['keyword', 'featured', 'used', 'held'] as const;

/** How many papers count for a phrase, in four ways. */
export interface Counts {
  keyword: number;
  /** Those that have it as a keyword, or whose text stresses it. */
  featured: number;
  /** Those that feature it, and from the year after the first of them, all whose text has it. */
  used: number;
  /** Those whose hyperedge holds it. */
  held: number;
}

export const noCounts = (): Counts => ({ keyword: 0, featured: 0, used: 0, held: 0 });

/** Writes a phrase's counts of the years before some year into `counts`, which hold zeros. */
export type CountEarlier = (phrase: number, counts: Counts) => Counts;

/** For each phrase, the years that counted for it, and its totals at the end of each. */
export interface Usage extends Record<keyof Counts, Int32Array> {
  offsets: Int32Array;
  years: Int16Array;
}

export function counterBefore(
  { offsets, years, keyword, featured, used, held }: Usage,
  year: number,
): CountEarlier {
  return (phrase, counts) => {
    const at = lowerBound(years, year, offsets[phrase], offsets[phrase + 1]) - 1;
    if (at < offsets[phrase]) return counts;
    counts.keyword = keyword[at];
    counts.featured = featured[at];
    counts.used = used[at];
    counts.held = held[at];
    return counts;
  };
}

/** Whether no paper before `year` features a phrase. `NONE` stands for one that none ever does. */
export const isNewIn = ({ offsets, years }: Usage, phrase: number, year: number): boolean =>
  phrase === NONE || offsets[phrase] === offsets[phrase + 1] || years[offsets[phrase]] >= year;

/** A phrase's totals and then what this year adds to them lie side by side, so that one read of memory gets all. */
const ROW = 2 * COUNTS.length;

/** Counts a year at a time. No paper sees what its own year has added. */
export class UsageBuilder {
  private readonly rows: IntColumn;
  private touched = new IntColumn();
  private readonly logged = { phrases: new IntColumn(), years: new IntColumn(), totals: new IntColumn() };

  constructor(phraseCount = 0) {
    this.rows = new IntColumn(new Int32Array(ROW * phraseCount));
  }

  readonly countEarlier: CountEarlier = (phrase, counts) => {
    const { values } = this.rows;
    counts.keyword = values[ROW * phrase];
    counts.featured = values[ROW * phrase + 1];
    counts.used = values[ROW * phrase + 2];
    counts.held = values[ROW * phrase + 3];
    return counts;
  };

  get phraseCount(): number {
    return this.rows.length / ROW;
  }

  addPhrase(): number {
    for (let at = 0; at < ROW; at++) this.rows.push(0);
    return this.phraseCount - 1;
  }

  /** Once for each paper that uses the phrase. */
  addUse(phrase: number, isKeyword: boolean, isFeatured: boolean, isHeld: boolean): void {
    const { values } = this.rows;
    const added = ROW * phrase + COUNTS.length;
    if (isKeyword) values[added]++;
    if (isFeatured) values[added + 1]++;
    if (values[added + 2]++ === 0) this.touched.push(phrase);
    if (isHeld) values[added + 3]++;
  }

  endYear(year: number): void {
    const { values } = this.rows;
    for (const phrase of this.touched.finish()) {
      this.logged.phrases.push(phrase);
      this.logged.years.push(year);
      for (let at = ROW * phrase; at < ROW * phrase + COUNTS.length; at++) {
        this.logged.totals.push((values[at] += values[at + COUNTS.length]));
        values[at + COUNTS.length] = 0;
      }
    }
    this.touched = new IntColumn();
  }

  finish(): Usage {
    const { phrases, years, totals } = this.logged;
    const { offsets, items } = groupPositions(phrases.finish(), this.phraseCount);
    const columns = COUNTS.map(() => new Int32Array(items.length));
    for (let at = 0; at < items.length; at++) {
      for (let count = 0; count < COUNTS.length; count++)
        columns[count][at] = totals.values[COUNTS.length * items[at] + count];
    }
    return {
      offsets,
      years: new Int16Array(items.map((at) => years.values[at])),
      ...recordOf(COUNTS, (count) => columns[COUNTS.indexOf(count)]),
    };
  }
}
