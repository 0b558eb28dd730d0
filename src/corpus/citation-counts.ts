import { groupPositions, listAt, NONE, type Lists } from './lists.js';
import { CITATIONS, REFERENCE_WIDTH, type Sources } from './sources.js';
import { stringCount } from './strings.js';

interface Papers {
  sources: Sources;
  rows: Int32Array;
  copies: Lists;
  parts: Lists;
  paperOfKey: (key: number) => number;
}

/** Each paper's newest stated count; failing that, its count in the citation tables. */
export function countCitations(papers: Papers): Int32Array {
  const { batch, citationCount } = papers.sources;
  const inTables = countInTables(papers);
  return papers.rows.map((ownRow, paper) => {
    let best = ownRow;
    for (const { offsets, items } of [papers.copies, papers.parts]) {
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        const row = items[at];
        if (citationCount[row] === NONE) continue;
        const isNewer = (batch[row] - batch[best] || citationCount[row] - citationCount[best]) > 0;
        if (isNewer || citationCount[best] === NONE) best = row;
      }
    }
    return citationCount[best] === NONE && inTables ? inTables[paper] : citationCount[best];
  });
}

/** Absence from a table means 0 only for a source whose papers the table cites. For others the count is unknown. */
function countInTables({ sources, rows, copies, paperOfKey }: Papers): Int32Array | null {
  const { kind, key, source, references, pool } = sources;
  if (!kind.includes(CITATIONS)) return null;
  const citingKeys = key.map((citing, row) => (kind[row] === CITATIONS ? citing : NONE));
  const counts = new Int32Array(rows.length);
  const lastCiting = new Int32Array(rows.length).fill(NONE);
  for (const row of groupPositions(citingKeys, stringCount(pool)).items) {
    for (let at = references.offsets[row]; at < references.offsets[row + 1]; at += REFERENCE_WIDTH) {
      const cited = references.items[at] === NONE ? NONE : paperOfKey(references.items[at]);
      if (cited === NONE || lastCiting[cited] === key[row]) continue;
      lastCiting[cited] = key[row];
      counts[cited]++;
    }
  }
  const covered = new Set<number>();
  counts.forEach(
    (count, paper) => count > 0 && listAt(copies, paper).forEach((row) => covered.add(source[row])),
  );
  return counts.map((count, paper) =>
    listAt(copies, paper).some((row) => covered.has(source[row])) ? count : NONE,
  );
}
