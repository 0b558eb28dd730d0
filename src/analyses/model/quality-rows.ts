import { HYPERGRAPHS, measureOf, type HypergraphName } from '../../measures/hypergraphs.js';
import type { YearQuality } from '../../model/evaluate.js';
import type { Model } from './view.js';

export interface QualityRow extends YearQuality {
  hypergraph: Uppercase<HypergraphName>;
}

/** The quality of both hypergraphs' models as one flat table. */
export const qualityRows = ({ quality }: Model): QualityRow[] =>
  HYPERGRAPHS.flatMap((name) => quality[name].map((row) => ({ hypergraph: measureOf(name), ...row })));
