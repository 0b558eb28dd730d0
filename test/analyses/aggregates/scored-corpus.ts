import { expect } from 'vitest';
import type { CorpusView } from '../../../src/analyses/model/view.js';
import { stringAt } from '../../../src/corpus/columns/strings.js';
import { rankScores } from '../../../src/measures/ranked-scores.js';
import { scored, setScore, unscoredColumns } from '../../../src/measures/score.js';
import { datasetOf, paper } from '../../support/datasets.js';
import { untrainedView } from '../../support/views.js';

export interface ScoredPaper {
  year: number;
  size?: number;
  scores: Record<string, number | undefined>;
  fields?: Parameters<typeof paper>[2];
}

/** A synthetic corpus whose scores are given rather than fitted. Paper i has the id `p<i>`. */
export async function scoredView(papers: ScoredPaper[], provenance = {}): Promise<CorpusView> {
  const dataset = await datasetOf(papers.map(({ year, fields }, index) => paper(`p${index}`, year, fields)));
  const names = new Set(papers.flatMap(({ scores }) => Object.keys(scores)));
  const measures = [...names].map((measure) => {
    const columns = unscoredColumns(papers.length, 'TOO_FEW_KNOWN_NODES');
    dataset.years.forEach((_, at) => {
      const { scores, size = 2 } = papers[Number(stringAt(dataset.ids, at).slice(1))];
      if (scores[measure] !== undefined) setScore(columns, at, scored(scores[measure], size));
    });
    return [measure, rankScores(dataset, columns)];
  });
  const model = {
    provenance: { id: 'given', trainedAt: '2030-01-01T00:00:00Z', ...provenance },
    measures: Object.fromEntries(measures),
  };
  return { ...untrainedView(dataset), model: model as CorpusView['model'] };
}

/** The same papers, with other content scores of the same sizes. */
export function rescored(view: CorpusView, scoreOf: (paper: number) => number): CorpusView {
  const { scores, ...columns } = view.model.measures.CONTENT;
  const CONTENT = rankScores(view.dataset, { ...columns, scores: scores.map((_, at) => scoreOf(at)) });
  return { ...view, model: { ...view.model, measures: { CONTENT } } };
}

export const repeat = <Item>(count: number, itemAt: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => itemAt(index));

/** The papers of reference.py, with tied scores and counts, and with some of each missing. */
export const referencePapers = Array.from({ length: 600 }, (_, i) => ({
  year: 2000 + (i % 3),
  size: 2 + (i % 4),
  scores: {
    CONTENT: i % 17 === 0 ? undefined : ((i * 53) % 101) >> 1,
    CONTEXT: (i * i) % 211,
    TEAM: (i * 29) % 83,
  },
  fields: {
    documentTypes: [i % 5 === 0 ? 'Review' : 'Article'],
    venue: i % 41 === 0 ? undefined : `Journal ${i % 7}`,
    citationCount:
      i % 13 === 0 ? undefined : ((i * 37) % 23) + (((i * 53) % 101) >> 3) + (i % 5 === 0 ? 5 : 0),
    labels: [i % 10 === 0 ? 'prize' : [], i % 4 === 0 ? 'tag' : []].flat(),
  },
}));

/** Matches the same shape with each number equal to `digits` decimal places. */
export function near(expected, digits = 5) {
  if (typeof expected === 'number') return expect.closeTo(expected, digits);
  if (Array.isArray(expected)) return expected.map((item) => near(item, digits));
  if (expected === null || typeof expected !== 'object') return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value, digits)]));
}
