import { NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { textAt } from '../../corpus/columns/texts.js';
import { facetOf } from '../../measures/hypergraphs.js';
import { workOf } from '../../measures/scorer.js';
import { straysOf } from '../../measures/strays.js';
import { Leaders } from '../../statistics/leaders.js';
import { explain } from '../explain/explanation.js';
import { scoresOf, type CorpusView } from '../model/view.js';

const MOST_LISTED = 10;
const MEASURES = ['CONTENT', 'CONTEXT'] as const;

export interface SurprisingPaper {
  id: string;
  title: string;
  doi: string;
  year: number;
  venue: string;
  /** The one by which it is more surely surprising. */
  measure: (typeof MEASURES)[number];
  percentile: number;
  /** Null for a model without intervals. */
  low: number | null;
  high: number | null;
  /** The names of its two concepts, or cited contexts, that lie furthest apart. */
  distantPair: string[];
}

function distantPairOf(view: CorpusView, paper: number, measure: SurprisingPaper['measure']): string[] {
  const explanation = explain(view, workOf(view.dataset, paper), measure);
  const pair = explanation?.mostDistantPair();
  if (!explanation || !pair) return [];
  const { names } = facetOf(view.dataset, explanation.hypergraph);
  return [pair.from, pair.to].map((row) => stringAt(names, explanation.embeddings.nodeOfRow[row]));
}

/** The papers whose adjusted rank has the highest lower end, if that is above the middle. Strays are only counted. */
export function surprisingPapers(view: CorpusView, papers: Int32Array) {
  const { dataset } = view;
  const strays = straysOf(dataset);
  const columns = MEASURES.map((measure) => {
    const { percentiles, intervals } = scoresOf(view, measure);
    return { measure, intervals, ranks: percentiles.ADJUSTED, lows: intervals?.low ?? percentiles.ADJUSTED };
  });
  const leaders = new Leaders(MOST_LISTED);
  let strayCount = 0;
  for (const paper of papers) {
    if (strays[paper] === 1) strayCount++;
    else for (const { lows } of columns) if (lows[paper] > 50) leaders.offer(paper, lows[paper]);
  }
  const listed = leaders.items().map((paper): SurprisingPaper => {
    const { measure, intervals, ranks } = columns.reduce((best, other) =>
      other.lows[paper] > (best.lows[paper] || 0) ? other : best,
    );
    return {
      id: stringAt(dataset.ids, paper),
      title: textAt(dataset.titles, paper),
      doi: textAt(dataset.dois, paper),
      year: dataset.years[paper],
      venue: dataset.venues[paper] === NONE ? '' : stringAt(dataset.contexts.names, dataset.venues[paper]),
      measure,
      percentile: ranks[paper],
      low: intervals?.low[paper] ?? null,
      high: intervals?.high[paper] ?? null,
      distantPair: distantPairOf(view, paper, measure),
    };
  });
  return { listed, strayCount };
}
