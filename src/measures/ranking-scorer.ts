import type { Dataset } from '../corpus/dataset.js';
import { rowOf, type Embeddings } from '../model/embeddings.js';
import { noveltyVariance } from '../model/variance.js';
import { hasFoundConcepts } from './hypergraphs.js';
import { relativeDistance } from './relative-distance.js';
import type { CoreMeasure, Score } from './score.js';
import { YearScorer, type History, type HypergraphModels } from './scorer.js';

/** For each measure, how many relative deviations a 90% interval reaches to either side of a score. */
export type IntervalScales = Record<CoreMeasure, number>;

/** Scores works together with what ranking needs: each score's margin, and the adjusted values of career and expedition. */
export class RankingScorer extends YearScorer {
  private readonly hasFoundConcepts: boolean;

  constructor(
    dataset: Dataset,
    models: HypergraphModels | undefined,
    year: number,
    private readonly scales: IntervalScales,
  ) {
    super(dataset, models, year);
    this.hasFoundConcepts = hasFoundConcepts(dataset);
  }

  protected override scoreRows(measure: CoreMeasure, embeddings: Embeddings, rows: number[]): Score {
    const result = super.scoreRows(measure, embeddings, rows);
    result.margin =
      this.scales[measure] *
      Math.sqrt(noveltyVariance(embeddings, rows, measure === 'CONTENT' && this.hasFoundConcepts));
    return result;
  }

  /**
   * Novelty grows by about one step for each venue after the first. So a team is ranked by the score that it would
   * have at the next whole mean length, and only teams whose authors all have a single venue are among the zeros.
   */
  protected override scoreCareer(context: Embeddings, histories: History[]): Score {
    const result = super.scoreCareer(context, histories);
    let steps = 0;
    let novelty = 0;
    let deviation = 0;
    for (const history of histories) {
      steps += history.rows.length - 1;
      novelty += history.novelty;
      // Deviations add up, not variances, since the histories of co-authors share most of their venues.
      deviation += history.deviation ??= Math.sqrt(noveltyVariance(context, history.rows));
    }
    const wholeSteps = Math.ceil(steps / histories.length);
    const factor = steps === 0 ? 0 : wholeSteps / steps;
    result.adjusted = { score: novelty * factor, size: wholeSteps + 1 };
    result.margin = this.scales.CAREER * deviation * factor;
    return result;
  }

  override scoreExpedition(context: Embeddings, team: number[], venue: number): Score {
    const result = super.scoreExpedition(context, team, venue);
    if (result.score === null) return result;
    const { distance, variance } = relativeDistance(context, team, rowOf(context, venue));
    result.adjusted = { score: distance, size: team.length };
    result.margin = this.scales.EXPEDITION * Math.sqrt(variance);
    return result;
  }
}
