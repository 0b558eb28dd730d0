import { scoresOf, type CorpusView } from '../../../analyses/model/view.js';
import { paperCount } from '../../../corpus/dataset.js';
import { listAt, listLength, NONE } from '../../../corpus/columns/lists.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import { textAt } from '../../../corpus/columns/texts.js';
import { Novelty } from '../../../measures/novelty.js';
import { citersOfPapers } from '../../../measures/outcomes/citers.js';
import { StoredRanks } from '../../../measures/ranked-scores.js';
import { CORE_MEASURES, scoreAt } from '../../../measures/score.js';
import { cell, tableOf } from '../cells.js';
import { citationCells, traitCells } from '../paper-cells.js';
import type { Link, Network } from './network.js';

/** The papers, and a link from each to those among them that it cites. */
export function citationNetwork(view: CorpusView, papers: Int32Array): Omit<Network, 'description'> {
  const { dataset } = view;
  const idOf = (paper: number) => stringAt(dataset.ids, paper);
  const isSelected = new Uint8Array(paperCount(dataset));
  for (const paper of papers) isSelected[paper] = 1;
  function* links(): Generator<Link> {
    for (const paper of papers) {
      const source = idOf(paper);
      for (const work of listAt(dataset.citedWorks, paper))
        if (work > NONE && isSelected[work]) yield { source, target: idOf(work), weight: 1 };
    }
  }
  const nodes = tableOf(papers, [
    cell('id', 'STRING', idOf),
    cell('label', 'STRING', (paper) => textAt(dataset.titles, paper) || idOf(paper)),
    cell('doi', 'STRING', (paper) => textAt(dataset.dois, paper) || null),
    cell('year', 'INT32', (paper) => dataset.years[paper]),
    cell('citersInCorpus', 'INT32', (paper) => listLength(citersOfPapers(dataset), paper)),
    ...citationCells(view),
    ...traitCells(view),
    ...CORE_MEASURES.map((measure) => {
      const ranked = scoresOf(view, measure);
      const noveltyAt = (paper: number) =>
        new Novelty(scoreAt(ranked, paper), new StoredRanks(dataset, ranked, paper));
      return cell(
        `${measure.toLowerCase()}AdjustedPercentile`,
        'DOUBLE',
        (paper) => noveltyAt(paper).adjustedPercentile,
      );
    }),
  ]);
  return { isDirected: true, nodes, sizeColumn: 'citersInCorpus', links: links(), notes: [] };
}
