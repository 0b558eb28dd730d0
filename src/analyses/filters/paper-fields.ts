import { nodeCount, paperCount, type Facet } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { facetOf, type HypergraphName } from '../../measures/hypergraphs.js';
import type { Embeddings } from '../../model/embeddings.js';
import { fieldOfNode, fieldsIn, type Field } from '../explain/fields.js';
import { modelIndex } from '../model/model-index.js';
import type { CorpusView } from '../model/view.js';

const NODES_IN_A_NAME = 3;
/** More than a cited context, so that the venue settles a tie. */
const VENUE_VOTES = 1.5;

export interface PaperFields {
  /** Whose fields these are: the context model's, or the content model's in a corpus that has no other. */
  hypergraph: HypergraphName;
  names: string[];
  /** An index into `names`, or `NONE` where the newest model knows none of the paper's nodes. */
  ofPaper: Int8Array;
}

export const nameOfField = (facet: Facet, { nodeOfRow }: Embeddings, { index, leaders }: Field): string =>
  leaders
    .slice(0, NODES_IN_A_NAME)
    .map(({ row }) => stringAt(facet.names, nodeOfRow[row]))
    .join(' · ') || `Field ${index}`;

/** Each paper's research field: the one that holds most of its cited contexts and its venue. */
export const paperFieldsOf = modelIndex('paperFields', (view: CorpusView): PaperFields => {
  const { dataset } = view;
  const hypergraph = fieldsIn(view, 'context') ? 'context' : 'content';
  const fields = fieldsIn(view, hypergraph);
  const ofPaper = new Int8Array(paperCount(dataset)).fill(NONE);
  if (!fields) return { hypergraph, names: [], ofPaper };

  const facet = facetOf(dataset, hypergraph);
  const names = fields.fields.map((field) => nameOfField(facet, fields.embeddings, field));
  const { offsets, items } = facet.ofPaper;
  const venues = hypergraph === 'context' ? dataset.venues : null;
  const ofNode = new Int8Array(nodeCount(facet)).map((_, node) => fieldOfNode(fields, node));
  const votes = new Float32Array(names.length);
  for (let paper = 0; paper < ofPaper.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (ofNode[items[at]] !== NONE) votes[ofNode[items[at]]]++;
    }
    const ofVenue = venues && venues[paper] !== NONE ? ofNode[venues[paper]] : NONE;
    if (ofVenue !== NONE) votes[ofVenue] += VENUE_VOTES;
    for (let field = 0, most = 0; field < votes.length; votes[field++] = 0) {
      if (votes[field] <= most) continue;
      most = votes[field];
      ofPaper[paper] = field;
    }
  }
  return { hypergraph, names, ofPaper };
});
