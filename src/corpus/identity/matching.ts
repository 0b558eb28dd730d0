import type { Dataset } from '../dataset.js';
import type { GivenPapers } from '../given-papers.js';
import { indexes, NONE } from '../columns/lists.js';
import type { NameRule } from '../records/record.js';
import { StringTableBuilder } from '../columns/strings.js';

/** The import before this one. A corpus from an older release has no `given`. */
export interface EarlierImport {
  given: GivenPapers | null;
  dataset: Dataset;
}

/** The rules for one kind of node, and whom to tell of one that names nothing in the corpus. */
export interface Rules {
  list: NameRule[];
  onIdle: (rule: NameRule) => void;
}

/** Two mentions of different nodes that may be one thing. */
export interface Doubt {
  first: number;
  second: number;
  /** A fixed phrase. */
  reason: string;
}

/** Which mentions are one thing, before the user's rules. */
export interface Matching {
  /** For each mention, a number from 0 that it shares with the others of its node, or `NONE` to leave it out. */
  groups: Int32Array;
  /** The id that a mention has on its own. A node takes that of its most used mention, and keeps it. */
  idOf: (mention: number) => string;
  /** Whether that id is the source's own, which comes before any other. */
  hasSourceId: (mention: number) => boolean;
  /** A mention's names as the source wrote them, the one to show first. */
  namesOf: (mention: number) => string[];
  /** What is left of a name when its spelling is set aside. Aliases and searches find nodes by it. */
  keyOf: (name: string) => string;
  /** The key of a mention's first name, where that is at hand. */
  keyOfMention?: (mention: number) => string | undefined;
  /** A fixed phrase that says why a mention is in one node with `leading`, the most used. */
  reasonOf?: (mention: number, leading: number) => string;
  /** The name of a node, given its mentions with the most used first. */
  nameOf?: (mentions: number[]) => string;
  doubts?: Doubt[];
}

/** Groups the mentions that have equal keys. Those without a key are left out. */
export function groupsByKey(count: number, keyOf: (mention: number) => string | null): Int32Array {
  const keys = new StringTableBuilder();
  return indexes(count).map((mention) => {
    const key = keyOf(mention);
    return key === null ? NONE : keys.add(key);
  });
}

/** How often each mention occurs in these columns. `NONE` is passed over. */
export function countMentions(count: number, ...columns: Int32Array[]): Int32Array {
  const uses = new Int32Array(count);
  for (const column of columns)
    for (let at = 0; at < column.length; at++) if (column[at] !== NONE) uses[column[at]]++;
  return uses;
}

export const shownName = ({ namesOf, idOf }: Matching, mention: number): string =>
  namesOf(mention)[0]?.trim() || idOf(mention);
