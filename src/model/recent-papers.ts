import { listCount, NONE, type Lists } from '../corpus/columns/lists.js';
import { knownEdges, rowsOfPapers } from './edges.js';
import type { Hypergraph } from './embeddings.js';
import { rowsKnownBy, type Vocabulary } from './vocabulary.js';
import type { Period } from '../corpus/dataset.js';

/** A window holds at most this many years, and no older one once its edges hold `enoughNodes` in all. */
export const WINDOW = { mostYears: 20, enoughNodes: 2_000_000 };

/** Popularity changes faster than meaning, so salience forgets faster than θ. */
const USE_DECAY = 0.7;

/** Moves through a hypergraph year by year, and holds only the years that are still read. */
export class RecentPapers {
  /** The rows that the years so far make known. */
  rowCount = 0;
  /** Newest first. */
  readonly periods: Period[] = [];
  private readonly rowsOfPeriod = new Map<Period, Lists>();
  private readonly allUses: Float64Array;

  constructor(
    private readonly hypergraph: Hypergraph,
    private readonly vocabulary: Vocabulary,
  ) {
    this.allUses = new Float64Array(vocabulary.nodeOfRow.length);
  }

  add(period: Period): void {
    const { allUses } = this;
    const { rowOfNode } = this.vocabulary;
    const { offsets, items } = this.hypergraph.edges;
    this.periods.unshift(period);
    this.rowCount = rowsKnownBy(this.vocabulary, period.end);
    for (let row = 0; row < allUses.length; row++) allUses[row] *= USE_DECAY;
    for (let at = offsets[period.start], end = offsets[period.end]; at < end; at++) {
      const row = rowOfNode[items[at]];
      if (row !== NONE) allUses[row]++;
    }
  }

  /** For each known row, its papers, of which the older count less. */
  uses(): Float64Array {
    return this.allUses.slice(0, this.rowCount);
  }

  /** The known rows of a year's papers, without the papers that have fewer than `leastSize`. */
  edgesOf(period: Period, leastSize: number): Lists {
    const rows =
      this.rowsOfPeriod.get(period) ?? rowsOfPapers(this.hypergraph.edges, this.vocabulary.rowOfNode, period);
    this.rowsOfPeriod.set(period, rows);
    return knownEdges(rows, this.rowCount, leastSize);
  }

  /** The edges of the recent years that have any, newest first. */
  window(): Lists[] {
    const years: Lists[] = [];
    let nodes = 0;
    for (const period of this.periods) {
      if (years.length === WINDOW.mostYears || nodes >= WINDOW.enoughNodes) {
        this.rowsOfPeriod.delete(period);
        continue;
      }
      const edges = this.edgesOf(period, 2);
      if (listCount(edges) > 0) years.push(edges);
      nodes += edges.items.length;
    }
    return years;
  }
}
