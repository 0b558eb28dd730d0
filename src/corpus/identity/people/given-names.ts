import { distance } from 'fastest-levenshtein';
import type { NameParts } from '../../records/names.js';

/** How two sets of given names agree. */
export interface Agreement {
  /** Equal in full, equal as far as an initial tells, or near, as "Rob" and "Robert" are. */
  first: 'FULL' | 'INITIAL' | 'NEAR';
  /** How many later names or initials both have. */
  shared: number;
  /** Whether only one has a later name in full, or only one a suffix. */
  hasExtraName: boolean;
  /** Whether their later names differ. */
  clashes: boolean;
}

type Given = Pick<NameParts, 'given' | 'suffix'>;

function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function areNear(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  const start = commonStart(a, b);
  if (start === 0) return false;
  const isNickname =
    shorter <= 4 &&
    Math.max(a.length, b.length) >= 6 &&
    (start >= 2 || distance(a, b) === Math.abs(a.length - b.length));
  return (
    isNickname ||
    start === shorter ||
    (start >= 3 && start >= shorter - 2) ||
    (shorter >= 4 && Math.abs(a.length - b.length) <= 2 && distance(a, b) <= (shorter >= 7 ? 2 : 1))
  );
}

const fit = (a: string, b: string) => a === b || areNear(a, b);

/** "Xiao Ming" beside "Xiaoming", and the "ANN" of a source in capitals beside "Ann", are read as one name. */
function joinedLike(given: string[], other: string): string[] {
  let joined = given[0];
  for (let at = 1; at < given.length && joined.length < other.length; at++) {
    joined += given[at];
    if (joined === other) return [joined, ...given.slice(at + 1)];
  }
  return given;
}

/** Null where they are plainly the names of two people. */
export function compareGivenNames(one: Given, other: Given): Agreement | null {
  if (one.suffix && other.suffix && one.suffix !== other.suffix) return null;
  if (one.given.length === 0 || other.given.length === 0) {
    return one.given.length === other.given.length
      ? { first: 'INITIAL', shared: 0, hasExtraName: false, clashes: false }
      : null;
  }
  const a = joinedLike(one.given, other.given[0]);
  const b = joinedLike(other.given, one.given[0]);
  if (!fit(a[0], b[0])) return null;
  const fewer = a.length <= b.length ? a : b;
  const more = fewer === a ? b : a;
  let shared = 0;
  for (let at = 1; at < more.length && shared + 1 < fewer.length; at++)
    if (fit(fewer[shared + 1], more[at])) shared++;
  const clashes = shared + 1 < fewer.length;
  if (clashes && shared === 0 && a[1].length > 1 && b[1].length > 1) return null;
  const first = a[0].length === 1 || b[0].length === 1 ? 'INITIAL' : a[0] === b[0] ? 'FULL' : 'NEAR';
  return {
    first,
    shared,
    hasExtraName:
      one.suffix !== other.suffix ||
      (fewer[0].length > 1 && fewer.length === 1 && more.length > 1 && more[1].length > 1),
    clashes,
  };
}

/** Whether nothing in the two names speaks against one person. */
export function givenNamesFit(one: Given, other: Given): boolean {
  const agreement = compareGivenNames(one, other);
  return agreement !== null && agreement.first !== 'NEAR' && !agreement.clashes;
}
