import { orNull } from '../../common/or-null.js';
import { nodeCount } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import { facetOf, type HypergraphName } from '../../measures/hypergraphs.js';
import { selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import type { CorpusView } from '../model/view.js';
import { needs } from './requirements.js';
import { byYear, select } from './sample.js';

/** For each year, the entropy of papers per node over its greatest possible value. */
export function attentionEntropy(view: CorpusView, hypergraph: HypergraphName, filter?: PaperFilter | null) {
  const facet = facetOf(view.dataset, hypergraph);
  const { offsets, items } = facet.ofPaper;
  const { papers: selected, sample } = select(view, selectPapers(view, filter), [
    needs((paper) => listLength(facet.ofPaper, paper) > 0, 'TOO_FEW_NODES'),
  ]);
  const uses = new Int32Array(nodeCount(facet));
  const rows = byYear(view, selected).map(({ year, papers }) => {
    const used: number[] = [];
    for (const paper of papers) {
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++)
        if (uses[items[at]]++ === 0) used.push(items[at]);
    }
    const total = used.reduce((sum, node) => sum + uses[node], 0);
    const entropy = used.reduce((sum, node) => sum - (uses[node] / total) * Math.log(uses[node] / total), 0);
    for (const node of used) uses[node] = 0;
    return {
      year,
      paperCount: papers.length,
      nodeCount: used.length,
      entropy: orNull(entropy / Math.log(used.length)),
    };
  });
  return { rows, sample };
}
