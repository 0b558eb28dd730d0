import { recordOf } from '../common/record-of.js';
import type { Intake } from './intake.js';
import { IntColumn, listAt, listLength, NONE, type Lists } from './lists.js';
import { CITATIONS, LISTS, PAPER, recordAt, SCALARS, textAt, type Sources } from './sources.js';
import { stringCount } from './strings.js';

export interface MergeCounts {
  /** Paper records in this import, copies included. */
  read: number;
  added: number;
  replaced: number;
  /** Records that lost to another copy in this import, or to a stored one of a higher version. */
  copies: number;
  deleted: number;
  /** Rows of tables that add to papers: labels, citations, classes and the like. */
  parts: number;
}

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/** Positive if row `a` is the better copy of a paper. The order of files never decides. */
export function compareCopies(sources: Sources, a: number, b: number): number {
  const itemCount = (row: number) => LISTS.reduce((sum, name) => sum + listLength(sources[name], row), 0);
  return (
    sources.batch[a] - sources.batch[b] ||
    sources.citationCount[a] - sources.citationCount[b] ||
    itemCount(a) - itemCount(b) ||
    compareText(JSON.stringify(recordAt(sources, a)), JSON.stringify(recordAt(sources, b)))
  );
}

/** Only versions that both copies have can be compared. */
function compareVersions(sources: Sources, a: number, b: number): number {
  const [first, second] = [a, b].map((row) => Number(textAt(sources, sources.version[row])));
  return first - second || 0;
}

/** What is left of the earlier imports and this one, once copies, replacements and deletions are settled. */
export function mergeSources(intake: Intake): { sources: Sources; counts: MergeCounts } {
  const all = intake.allRows();
  const isKept = new Uint8Array(all.kind.length);
  const counts = { ...keepBestPapers(all, intake.deletedIds, isKept), parts: keepCurrentParts(all, isKept) };
  const kept = new IntColumn();
  for (let row = 0; row < isKept.length; row++) if (isKept[row]) kept.push(row);
  return { sources: kept.length === isKept.length ? all : selectRows(all, kept.finish()), counts };
}

function keepBestPapers(all: Sources, deletedIds: Set<number>, isKept: Uint8Array) {
  const batch = all.batchCount - 1;
  // A DOI used as an id is the same in any case. Other ids are exact.
  const identity = (row: number) => (all.key[row] === all.doi[row] ? all.key[row] : all.id[row]);
  const bestOfId = new Int32Array(stringCount(all.pool)).fill(NONE);
  const wasStored = new Uint8Array(bestOfId.length);
  const counts = { read: 0, added: 0, replaced: 0, copies: 0, deleted: 0 };
  for (let row = 0; row < all.kind.length; row++) {
    if (all.kind[row] !== PAPER) continue;
    if (all.batch[row] === batch) counts.read++;
    else wasStored[identity(row)] = 1;
    const best = bestOfId[identity(row)];
    if (best === NONE || (compareVersions(all, row, best) || compareCopies(all, row, best)) > 0) {
      bestOfId[identity(row)] = row;
    }
  }
  for (let row = 0; row < all.kind.length; row++) {
    if (all.kind[row] !== PAPER) continue;
    const isNew = all.batch[row] === batch;
    if (bestOfId[identity(row)] !== row) counts.copies += Number(isNew);
    else if (deletedIds.has(all.id[row])) counts.deleted++;
    else {
      isKept[row] = 1;
      if (isNew) counts[wasStored[identity(row)] ? 'replaced' : 'added']++;
    }
  }
  return counts;
}

/** Drops each part that this import gives anew, and each row of citations that it repeats. */
function keepCurrentParts(all: Sources, isKept: Uint8Array): number {
  const batch = all.batchCount - 1;
  const newestOfKey = new Int32Array(stringCount(all.pool)).fill(NONE);
  const nextOfRow = new Int32Array(all.kind.length);
  const isSuperseded = (row: number) => {
    for (let newer = newestOfKey[all.key[row]]; newer !== NONE; newer = nextOfRow[newer]) {
      if (all.source[newer] !== all.source[row]) continue;
      if (all.kind[row] !== CITATIONS || haveSameList(all.references, row, newer)) return true;
    }
    return false;
  };
  let count = 0;
  for (let row = all.kind.length - 1; row >= 0; row--) {
    if (all.kind[row] === PAPER) continue;
    if (all.batch[row] === batch) {
      nextOfRow[row] = newestOfKey[all.key[row]];
      newestOfKey[all.key[row]] = row;
      count++;
    } else if (isSuperseded(row)) continue;
    isKept[row] = 1;
  }
  return count;
}

function haveSameList(lists: Lists, a: number, b: number): boolean {
  if (listLength(lists, a) !== listLength(lists, b)) return false;
  const second = listAt(lists, b);
  return listAt(lists, a).every((item, at) => item === second[at]);
}

function selectRows(all: Sources, rows: Int32Array): Sources {
  const selectLists = (lists: Lists): Lists => {
    const offsets = new Int32Array(rows.length + 1);
    rows.forEach((row, at) => (offsets[at + 1] = offsets[at] + listLength(lists, row)));
    const items = new Int32Array(offsets[rows.length]);
    rows.forEach((row, at) => items.set(listAt(lists, row), offsets[at]));
    return { offsets, items };
  };
  return {
    ...all,
    ...recordOf(SCALARS, (name) => rows.map((row) => all[name][row])),
    ...recordOf(LISTS, (name) => selectLists(all[name])),
  };
}
