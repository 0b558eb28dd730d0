import { groupPositions, indexes, listAt, listLength, NONE } from './lists.js';
import { compareCopies } from './merge.js';
import { foldName } from './names.js';
import { isThin, PAPER, textAt, type Sources } from './sources.js';
import { stringCount } from './strings.js';

/** Positive if row `a` should lead. A record with little but a count never gives the paper its id or year. */
export const compareAcrossSources = (sources: Sources, a: number, b: number): number =>
  Number(isThin(sources, b)) - Number(isThin(sources, a)) || compareCopies(sources, a, b);

/**
 * For each paper row, the row that stands for its paper. Records of different sources with one id, DOI or PMID
 * are one paper. Records of one source never are, even if they share a DOI.
 */
export function leadingRows(sources: Sources): Int32Array {
  const leaderOf = indexes(sources.kind.length);
  const isPaper = (row: number) => sources.kind[row] === PAPER;
  const firstSource = sources.source[sources.kind.indexOf(PAPER)];
  if (leaderOf.every((row) => !isPaper(row) || sources.source[row] === firstSource)) return leaderOf;

  const copiesOf = new Map<number, number[]>();
  const copies = (row: number) => copiesOf.get(leaderOf[row]) ?? [row];
  const title = (row: number) => foldName(textAt(sources, sources.title[row]) ?? '');
  const join = (a: number, b: number) => {
    const joined = [...copies(a), ...copies(b)];
    if (new Set(joined.map((row) => sources.source[row])).size < joined.length) return;
    const leader = joined.reduce((best, row) => (compareAcrossSources(sources, row, best) > 0 ? row : best));
    for (const row of joined) leaderOf[row] = leader;
    copiesOf.set(leader, joined);
  };

  for (const column of [sources.id, sources.pmid, sources.doi]) {
    const values = column.map((value, row) => (isPaper(row) ? value : NONE));
    const rowsOfValue = groupPositions(values, stringCount(sources.pool));
    for (let value = 0; value < stringCount(sources.pool); value++) {
      if (listLength(rowsOfValue, value) < 2) continue;
      const rows = [...listAt(rowsOfValue, value)];
      if (rows.every((row) => sources.source[row] === sources.source[rows[0]])) continue;
      rows.sort((a, b) => compareCopies(sources, b, a));
      // Where a source has several records with the DOI, the title tells which one the other source means.
      for (const sameTitleOnly of [true, false]) {
        for (const [at, a] of rows.entries()) {
          for (const b of rows.slice(at + 1)) if (!sameTitleOnly || title(a) === title(b)) join(a, b);
        }
      }
    }
  }
  return leaderOf;
}
