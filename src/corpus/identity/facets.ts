import type { Facet } from '../dataset.js';
import type { Lists } from '../columns/lists.js';
import type { Strings, StringTable } from '../columns/strings.js';

/** Texts, and what each leads to, the likeliest first. */
export interface Lookup {
  texts: StringTable;
  targets: Lists;
}

/** The other spellings of the nodes that have several, in order of node. */
export interface Merges {
  names: Strings;
  nodes: Int32Array;
  uses: Int32Array;
  /** An index into `Identity.reasons`. */
  reasons: Uint8Array;
}

/** Distinct pairs of nodes that may be one thing. */
export interface Doubts {
  first: Int32Array;
  second: Int32Array;
  reasons: Uint8Array;
}

/** How a facet's nodes were made from names, and how to find them again. */
export interface Identity {
  /** From each folded name to its nodes. */
  spellings: Lookup;
  /** From a looser form of a name, such as its singular, to indexes of `spellings`. */
  keys: Lookup;
  /** From ids that no node has any longer to the nodes that succeed them. */
  formerIds: Lookup;
  merges: Merges;
  doubts: Doubts;
  reasons: string[];
}

/** Only the facets of an older release have no `identity`. */
export interface ResolvedFacet extends Facet {
  identity?: Identity;
}

export const IDENTIFIED_BY = ['SOURCE_ID', 'FULL_NAME', 'INITIALS', 'NOTHING'] as const;

/** The authorships that aliases moved or left out, and who they would be otherwise. Aliases name people by those ids. */
export interface AliasedAuthorships {
  papers: Int32Array;
  /** The nodes that they went to, or `NONE`. */
  nodes: Int32Array;
  names: Strings;
  ids: Strings;
}

export interface AuthorFacet extends ResolvedFacet {
  /** An index into `IDENTIFIED_BY`. */
  identifiedBy: Uint8Array;
  /** 1 where the author may be several people. */
  isAmbiguous: Uint8Array;
  /** From ORCIDs, ResearcherIDs and the sources' own ids to authors. */
  profiles?: Lookup;
  aliased?: AliasedAuthorships;
  /** How many authorships were added to known people since all were last resolved together. */
  addedSinceFullRun?: number;
}

export interface ContextFacet extends ResolvedFacet {
  /** What an older release has in place of `identity`. */
  spellings?: StringTable;
  contextOfSpelling?: Int32Array;
}
