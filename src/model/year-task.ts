import type { Lists } from '../corpus/columns/lists.js';
import type { YearEmbeddings } from './embeddings.js';
import type { FitSettings, HypergraphName } from './settings.js';

/** Memberships and saliences for each known row. */
export type Parameters = Pick<YearEmbeddings, 'theta' | 'salience'>;

/** All that one year's fit sees, so a refit can start at any year, and a fitting process holds no more than this. */
export interface YearTask {
  hypergraph: HypergraphName;
  hasFoundNodes: boolean;
  settings: FitSettings;
  year: number;
  /** The known rows of recent papers, ascending, by year and newest first. The fit may change them. */
  edges: Lists[];
  /** For each known row, how much it was used lately. */
  uses: Float64Array;
  /** Last year's parameters, unless this is the first fit. */
  last: Parameters | undefined;
}
