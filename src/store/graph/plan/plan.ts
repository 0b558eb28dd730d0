import { recordOf } from '../../../common/record-of.js';
import type { Dataset } from '../../../corpus/dataset.js';
import { IntColumn } from '../../../corpus/columns/lists.js';
import { stringCount, StringsBuilder } from '../../../corpus/columns/strings.js';
import { idsOf, LABELS, LINK_TYPES, type Label, type LinkType } from '../shape.js';

// What a node needs, as bits.
export const linksBit = (type: LinkType): number => 1 << LINK_TYPES.indexOf(type);
export const PROPERTIES = 1 << LINK_TYPES.length;
export const EVERYTHING = 2 * PROPERTIES - 1;
export const MISSING = 2 * PROPERTIES;

export interface NodePlan {
  /** For each node of the dataset: `MISSING`, or the bits of what may differ. */
  needs: Uint16Array;
  /** The ids of stored nodes that the dataset does not have. */
  removed: StringsBuilder;
}

/** What must be written for the graph to match a dataset. */
export type Plan = Record<Label, NodePlan>;

/** The plan for a graph that holds nothing yet. */
export const planFromNothing = (dataset: Dataset): Plan =>
  recordOf(LABELS, (label) => ({
    needs: new Uint16Array(stringCount(idsOf(dataset, label))).fill(MISSING),
    removed: new StringsBuilder(),
  }));

/** The nodes that need any of `bits`. */
export function nodesNeeding({ needs }: NodePlan, bits: number): Int32Array {
  const nodes = new IntColumn();
  for (let node = 0; node < needs.length; node++) if (needs[node] & bits) nodes.push(node);
  return nodes.finish();
}
