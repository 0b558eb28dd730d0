import type { Dataset } from '../corpus/dataset.js';
import type { Model } from './model.js';

/** All that one request may see of a corpus: one model and the data that it was trained on. Immutable. */
export interface CorpusView {
  name: string;
  dataset: Dataset;
  /** Null until the corpus has been trained. */
  model: Model | null;
  /** Which state of the graph in Neo4j holds this data. Absent if it is in no database. */
  generation?: number;
  /** The paper count of a later import, which is served once it has been trained. */
  pendingPaperCount: number | null;
}
