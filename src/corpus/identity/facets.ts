import type { Facet } from '../dataset.js';
import type { StringTable } from '../strings.js';

export const IDENTIFIED_BY = ['SOURCE_ID', 'FULL_NAME', 'INITIALS', 'NOTHING'] as const;

export interface AuthorFacet extends Facet {
  /** An index into `IDENTIFIED_BY`. */
  identifiedBy: Uint8Array;
  /** 1 where the name may be several people. */
  isAmbiguous: Uint8Array;
}

export interface ContextFacet extends Facet {
  /** Every normalised name that leads to a context, and the context of each. */
  spellings: StringTable;
  contextOfSpelling: Int32Array;
}
