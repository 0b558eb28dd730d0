import type { Name, Named } from '../../api.js';
import type { Point } from '../../charts/map.js';

export const EXPLANATION = `query Explanation($corpus: String!, $id: ID!, $year: Int!, $measure: Measure!, $hypergraph: Hypergraph!) {
  corpus(name: $corpus) {
    paper(id: $id) {
      novelty {
        by(measure: $measure) {
          explanation {
            contributions(first: 1000) { name amount node { ...Placed } }
            mostDistantPair { from { ...Placed } to { ...Placed } }
            unknown { name }
            authorsWithoutHistory { name }
          }
        }
      }
    }
    map(hypergraph: $hypergraph, year: $year) { points(first: 400) { x y } }
  }
}

fragment Placed on HypergraphNode { id name mapPoint(year: $year) { x y } }`;

type Placed = Named & { mapPoint: Point | null };

export interface Why {
  contributions: { name: string; amount: number; node: Placed | null }[];
  mostDistantPair: { from: Placed; to: Placed } | null;
  unknown: Name[];
  authorsWithoutHistory: Name[];
}

export interface Explained {
  paper: { novelty: { by: { explanation: Why | null } } };
  map: { points: Point[] } | null;
}

export const whyIn = (data: Explained): Why | null => data.paper.novelty.by.explanation;
