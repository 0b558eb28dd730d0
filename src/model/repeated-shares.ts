import { yearRanges } from '../corpus/dataset.js';
import type { Hypergraph } from './embeddings.js';

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * For each year that has papers, the share of its sets of two or more nodes that an earlier year had too.
 * Sets are compared by 64-bit fingerprints, which need no sorted copy of the corpus. Among twenty million
 * sets, the chance that any two are confused is one in 90,000.
 */
export function repeatedShares(hypergraph: Hypergraph): (number | null)[] {
  const { offsets, items } = hypergraph.edges;
  const slotCount = Math.ceil(1.5 * offsets.length);
  const [highs, lows] = [new Int32Array(slotCount), new Int32Array(slotCount)];
  const firstYears = new Uint16Array(slotCount);
  return yearRanges(hypergraph).map(({ start, end }, index) => {
    const year = index + 1;
    let sets = 0;
    let repeats = 0;
    for (let paper = start; paper < end; paper++) {
      if (offsets[paper + 1] - offsets[paper] < 2) continue;
      let high = 0;
      let low = 0;
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        high = (high + mix(items[at] + 1)) | 0;
        low = (low + mix(~items[at])) | 0;
      }
      let slot = (low >>> 1) % slotCount;
      while (firstYears[slot] !== 0 && (highs[slot] !== high || lows[slot] !== low))
        slot = (slot + 1) % slotCount;
      highs[slot] = high;
      lows[slot] = low;
      firstYears[slot] ||= year;
      sets++;
      if (firstYears[slot] < year) repeats++;
    }
    return sets === 0 ? null : repeats / sets;
  });
}
