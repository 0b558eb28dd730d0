import { scoresOf, type CorpusView } from '../../analyses/model/view.js';
import { isCoreMeasure, type Measure } from '../../measures/measure.js';
import { Novelty } from '../../measures/novelty.js';
import { StoredRanks, type Ranks } from '../../measures/ranked-scores.js';
import { scoreAt, unscored, type CoreMeasure, type Score } from '../../measures/score.js';
import { workOf, YearScorer, type Work } from '../../measures/scorer.js';
import { UNSCORED_CAUSES, unscoredCause } from '../../measures/unscored-cause.js';
import type { Resolvers } from '../generated/types.js';
import type { PaperParent } from './paper.js';

/** A scored paper or draft. */
export interface PaperNoveltyParent {
  view: CorpusView;
  work: Work;
  /** Null for a draft. */
  paper: number | null;
  scores: Record<CoreMeasure, Score>;
  rank: (measure: Measure, score: Score) => Ranks;
}

export interface NoveltyParent extends Novelty {
  of: PaperNoveltyParent;
  measure: Measure;
}

/** Scores all the papers that a request asks for at once. Those of one year share a scorer and its histories. */
function loadNovelties(papers: readonly PaperParent[]): Promise<PaperNoveltyParent[]> {
  const scorersOfView = new Map<CorpusView, Map<number, YearScorer>>();
  const novelties = papers.map(({ view, paper }): PaperNoveltyParent => {
    const { dataset, model } = view;
    const work = workOf(dataset, paper);
    const scorers = scorersOfView.get(view) ?? new Map<number, YearScorer>();
    const scorer = scorers.get(work.year) ?? new YearScorer(dataset, model?.hypergraphs, work.year);
    scorersOfView.set(view, scorers.set(work.year, scorer));
    const rank = (measure: Measure) => new StoredRanks(dataset, scoresOf(view, measure), paper);
    return { view, work, paper, scores: scorer.score(work), rank };
  });
  return Promise.resolve(novelties);
}

/** The five measures are scored on demand. A rival's scores were stored at training, so a draft has none. */
function noveltyBy(of: PaperNoveltyParent, measure: Measure): NoveltyParent {
  const found: Score =
    (of.scores as Partial<Record<Measure, Score>>)[measure] ??
    (of.paper === null ? unscored('NOT_COMPUTED') : scoreAt(scoresOf(of.view, measure), of.paper));
  return Object.assign(new Novelty(found, found.score === null ? null : of.rank(measure, found)), {
    of,
    measure,
  });
}

const causeOf = ({ of, measure, unscoredReason }: NoveltyParent) =>
  unscoredReason && isCoreMeasure(measure) ? unscoredCause(of.view, of.work, measure, unscoredReason) : null;

export const noveltyResolvers: Resolvers = {
  Paper: {
    novelty: (paper, _, request) => request.loader(loadNovelties).load(paper),
  },
  PaperNovelty: {
    content: (of) => noveltyBy(of, 'CONTENT'),
    context: (of) => noveltyBy(of, 'CONTEXT'),
    career: (of) => noveltyBy(of, 'CAREER'),
    team: (of) => noveltyBy(of, 'TEAM'),
    expedition: (of) => noveltyBy(of, 'EXPEDITION'),
    by: (of, { measure }) => noveltyBy(of, measure),
  },
  Novelty: {
    unscoredCause: causeOf,
    unscoredMessage(novelty) {
      const cause = causeOf(novelty);
      return cause && UNSCORED_CAUSES[cause];
    },
  },
};
