import { compareMeasures } from '../analyses/comparison/compare-measures.js';
import type { Progress } from '../common/progress.js';
import { paperCount, yearRange } from '../corpus/dataset.js';
import { compareRanks, type RankAgreement } from '../measures/compare-ranks.js';
import type { CorpusView } from '../measures/corpus-view.js';
import { halvesOf } from '../measures/halves.js';
import { HYPERGRAPHS } from '../measures/hypergraphs.js';
import type { Model } from '../measures/model.js';
import { CORE_MEASURES, type CoreMeasure } from '../measures/score.js';
import { DIMENSIONS } from '../model/settings.js';
import type { YearSpan } from './agreement.js';
import { otherSeedThan, refit } from './refit.js';

export interface RobustnessRow extends Partial<RankAgreement> {
  measure: CoreMeasure;
  /** The hit rate of the most novel tenth over that of all, by raw and by adjusted ranks. Null without citations. */
  lift: number | null;
  adjustedLift: number | null;
}

/** One model's figures, and how far its ranks agree with those of the model that it is compared with. */
export interface Variant {
  name: string;
  comparedWith: string | null;
  rows: RobustnessRow[];
}

const SERVED = 'served model';

/** How ranks and lifts move with the seed, the dimensions and the half of the data. It changes nothing that is stored. */
export async function robustnessOf(
  view: CorpusView,
  model: Model,
  span: YearSpan,
  progress: Progress,
): Promise<Variant[]> {
  const { dataset } = view;
  const { fromYear, toYear } = span;
  const { dimensions } = model.provenance;
  const papers = yearRange(dataset, fromYear ?? -Infinity, toYear ?? Infinity);

  function describe(name: string, measures: Model['measures'], other?: [string, Model['measures']]): Variant {
    const request = { measures: CORE_MEASURES, samePapers: false, filter: { fromYear, toYear } };
    const lifts = compareMeasures({ ...view, model: { ...model, measures } }, request).rows;
    const rows = CORE_MEASURES.map((measure): RobustnessRow => {
      const { lift = null, adjustedLift = null } = lifts.find((row) => row.measure === measure) ?? {};
      const [theirs, ours] = [other?.[1][measure], measures[measure]];
      const agreement = theirs && ours && compareRanks(theirs, ours, papers);
      // Intervals promise nothing about two models that learned from the same papers.
      if (agreement && other?.[0] === SERVED) agreement.intervalCoverage = null;
      return { measure, ...agreement, lift, adjustedLift };
    });
    return { name, comparedWith: other?.[0] ?? null, rows };
  }

  const steps =
    (name: string): Progress =>
    (step, done, total) =>
      progress(`${step} (${name})`, done, total);
  const variants = [describe(SERVED, model.measures)];
  const otherSeed = otherSeedThan(model);
  const otherDimensions = [Math.floor(dimensions / 2), 2 * dimensions].filter(
    (count) => count >= DIMENSIONS.least && count <= DIMENSIONS.most,
  );
  for (const { name, ...changes } of [
    { name: `seed ${otherSeed}`, seed: otherSeed },
    ...otherDimensions.map((count) => ({ name: `${count} dimensions`, dimensions: count })),
  ]) {
    variants.push(
      describe(name, await refit(dataset, model, changes, steps(name)), [SERVED, model.measures]),
    );
  }

  const all = { start: 0, end: paperCount(dataset) };
  // The intervals were calibrated on the halves of the model's own seed, so those would be no test of them.
  const dealing = { seed: otherSeed, end: all.end, isScored: () => true };
  const [content, context] = await Promise.all(HYPERGRAPHS.map((name) => halvesOf(dataset, name, dealing)));
  const fitHalf = (name: string, side: number, changes = {}) =>
    refit(
      { ...dataset, concepts: { ...dataset.concepts, ofPaper: content[side].hypergraph.edges } },
      model,
      changes,
      steps(name),
      { content: content[side].ownPapers(all), context: context[side].ownPapers(all) },
    );
  const first = await fitHalf('one half', 0);
  const second = await fitHalf('the other half', 1, { seed: otherSeed });
  return [...variants, describe('one half', first), describe('the other half', second, ['one half', first])];
}
