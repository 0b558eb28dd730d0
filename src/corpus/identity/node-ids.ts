import { createHash } from 'node:crypto';
import { groupPositions, listAt, NONE } from '../columns/lists.js';
import { indexOfCopy, indexOfString, stringAt, stringCount, type StringTable } from '../columns/strings.js';
import type { ResolvedFacet } from './facets.js';
import type { LookupBuilder } from './lookup.js';

/** Neo4j indexes keys of up to 8 kB, and a whole sentence does turn up as a keyword or a cited source. */
export const LONGEST_ID = 1000;

export const withinIndexLimit = (id: string): string =>
  id.length <= LONGEST_ID ? id : createHash('sha256').update(id).digest('hex');

/** The id of the second, third or later node of one name. */
export const numberedId = (id: string, number: number): string => (number === 1 ? id : `${id} (${number})`);

/** From this many papers on, nodes count as equally large when ids are handed out. */
const LARGE = 10_000;

/** The positions of these sizes, the largest first. `NONE` is passed over. */
export const largestFirst = (sizes: Int32Array): Int32Array =>
  groupPositions(
    sizes.map((size) => (size === NONE ? NONE : LARGE - Math.min(LARGE, size))),
    LARGE + 1,
  ).items;

/** Leads every id that `earlier` had or remembered, and that no node has now, to the heirs of its node. */
export function passOnIds(
  earlier: ResolvedFacet,
  ids: StringTable,
  heirsOf: (earlierNode: number) => ArrayLike<number>,
  formerIds: LookupBuilder,
): void {
  const passOn = (id: string, earlierNode: number) => {
    if (indexOfString(ids, id) !== NONE) return;
    for (const heir of Array.from(heirsOf(earlierNode))) formerIds.add(id, heir);
  };
  for (let node = 0; node < stringCount(earlier.ids); node++)
    if (indexOfCopy(ids, earlier.ids, node) === NONE) passOn(stringAt(earlier.ids, node), node);
  if (!earlier.identity) return;
  const { texts, targets } = earlier.identity.formerIds;
  for (let at = 0; at < stringCount(texts); at++) {
    for (const node of listAt(targets, at)) passOn(stringAt(texts, at), node);
  }
}
