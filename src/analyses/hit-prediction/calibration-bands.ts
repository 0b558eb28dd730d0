import { wilsonInterval } from '../../statistics/intervals.js';
import { sigmoid } from '../../statistics/logistic.js';

const EDGES = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1];

export interface CalibrationBand {
  fromProbability: number;
  toProbability: number;
  paperCount: number;
  meanProbability: number;
  hitRate: number;
  hitRateLow: number;
  hitRateHigh: number;
}

function bandOf(probability: number): number {
  let band = 0;
  while (band + 2 < EDGES.length && probability >= EDGES[band + 1]) band++;
  return band;
}

export const bandHolding = (bands: CalibrationBand[], probability: number): CalibrationBand | null =>
  bands.find(({ fromProbability }) => fromProbability === EDGES[bandOf(probability)]) ?? null;

/** Sets predictions beside what came of them. */
export class CalibrationBands {
  private readonly tallies = EDGES.slice(1).map(() => ({ papers: 0, predicted: 0, hits: 0 }));

  add(logits: Float64Array, outcomes: Uint8Array): this {
    for (let at = 0; at < logits.length; at++) {
      const probability = sigmoid(logits[at]);
      const tally = this.tallies[bandOf(probability)];
      tally.papers++;
      tally.predicted += probability;
      tally.hits += outcomes[at];
    }
    return this;
  }

  /** Those that have papers. */
  bands(): CalibrationBand[] {
    return this.tallies
      .map(({ papers, predicted, hits }, band) => {
        const { low, high } = wilsonInterval(hits, papers);
        return {
          fromProbability: EDGES[band],
          toProbability: EDGES[band + 1],
          paperCount: papers,
          meanProbability: predicted / papers,
          hitRate: hits / papers,
          hitRateLow: low,
          hitRateHigh: high,
        };
      })
      .filter(({ paperCount }) => paperCount > 0);
  }
}
