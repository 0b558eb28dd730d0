import { papersOfNodes } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { YearScorer } from '../../measures/scorer.js';
import { paperCountIn } from '../explain/trajectory.js';
import type { CorpusView } from '../model/view.js';

/** An author's career novelty in each year from that of their first paper to the one after their last. */
export function careerOf({ dataset, model }: CorpusView, author: number) {
  const years = listAt(papersOfNodes(dataset.authors), author).map((paper) => dataset.years[paper]);
  return Array.from({ length: years[years.length - 1] - years[0] + 2 }, (_, age) => {
    const year = years[0] + age;
    const alone = { year, concepts: [], contexts: [], authors: [author], venue: NONE };
    const { score, size, unscoredReason } = new YearScorer(dataset, model?.hypergraphs, year).score(
      alone,
    ).CAREER;
    const paperCount = paperCountIn(dataset, dataset.authors, author, year);
    return { year, paperCount, novelty: score, size, unscoredReason };
  });
}
