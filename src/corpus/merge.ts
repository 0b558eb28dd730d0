import { UserError } from '../common/errors.js';
import { recordOf } from '../common/record-of.js';
import type { Intake } from './intake.js';
import { groupPositions, indexes, listAt, listCount, listLength, NONE, type Lists } from './lists.js';
import { foldName } from './names.js';
import { CITATIONS, isThin, LISTS, PAPER, PART, recordAt, SCALARS, textAt, type Sources } from './sources.js';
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

const [DROPPED, KEPT, ADDED] = [0, 1, 2];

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
export function mergeSources(intake: Intake): { sources: Sources; counts: MergeCounts; isAdded: Uint8Array } {
  const all = intake.allRows();
  const fates = new Uint8Array(all.kind.length);
  const counts = { ...keepBestPapers(all, intake, fates), parts: keepCurrentParts(all, fates) };
  const kept = indexes(fates.length).filter((row) => fates[row] !== DROPPED);
  const isAdded = Uint8Array.from(kept, (row) => Number(fates[row] === ADDED));
  return { sources: kept.length === fates.length ? all : selectRows(all, kept), counts, isAdded };
}

/** Two files that each number their rows from 1 would otherwise overwrite each other's papers. */
function checkSamePaper(all: Sources, a: number, b: number, intake: Intake): void {
  const bothDiffer = (column: Int32Array) =>
    column[a] !== NONE && column[b] !== NONE && column[a] !== column[b];
  if (!bothDiffer(all.title)) return;
  const [first, second] = [a, b].map((row) => textAt(all, all.title[row]) ?? '');
  if (foldName(first) === foldName(second)) return;
  if (!bothDiffer(all.doi))
    return intake.tally('Records taken for one paper by their id, though their titles differ');
  throw new UserError(
    `The id "${textAt(all, all.id[a])}" is on two papers with different DOIs: "${first}" and "${second}". ` +
      'Give each paper its own id, for example with --map id=doi. Nothing was stored.',
  );
}

/** Of each source's copies of an id, keeps the best. Other sources' records are joined to it later. */
function keepBestPapers(all: Sources, intake: Intake, fates: Uint8Array) {
  const batch = all.batchCount - 1;
  // A DOI used as an id is the same in any case. Other ids are exact.
  const identities = all.id.map((id, row) =>
    all.kind[row] !== PAPER ? NONE : all.key[row] === all.doi[row] ? all.key[row] : id,
  );
  const rowsOfId = groupPositions(identities, stringCount(all.pool));
  const counts = { read: 0, added: 0, replaced: 0, copies: 0, deleted: 0 };
  const better = (best: number, row: number) =>
    (compareVersions(all, row, best) || compareCopies(all, row, best)) > 0 ? row : best;

  function settle(rows: number[]): void {
    const stored = rows.find((row) => all.batch[row] < batch);
    const newCount = rows.filter((row) => all.batch[row] === batch).length;
    let best = rows.reduce(better);
    counts.read += newCount;
    counts.copies += newCount - Number(best !== stored);
    if (intake.deletedIds.has(all.id[best])) return void counts.deleted++;
    if (best !== stored) counts[stored === undefined ? 'added' : 'replaced']++;
    // A row of a table of counts updates its paper, and does not wipe it.
    if (stored !== undefined && isThin(all, best) && !isThin(all, stored) && all.version[best] === NONE) {
      [all.kind[best], best] = [PART, stored];
    }
    fates[best] = stored === undefined ? ADDED : KEPT;
  }

  for (let id = 0; id < listCount(rowsOfId); id++) {
    if (listLength(rowsOfId, id) === 0) continue;
    const rows = Array.from(listAt(rowsOfId, id));
    for (const row of rows.slice(1)) if (all.batch[row] === batch) checkSamePaper(all, rows[0], row, intake);
    for (const source of new Set(rows.map((row) => all.source[row])))
      settle(rows.filter((row) => all.source[row] === source));
  }
  return counts;
}

/** Drops each part that this import gives anew, and each row of citations that it repeats. */
function keepCurrentParts(all: Sources, fates: Uint8Array): number {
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
    fates[row] = KEPT;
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
