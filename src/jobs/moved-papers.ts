import { findPapers, paperCount, type Dataset } from '../corpus/dataset.js';
import { stringAt } from '../corpus/columns/strings.js';
import type { Model } from '../measures/model.js';
import { CORE_MEASURES } from '../measures/score.js';

export const NOTABLE_POINTS = 5;

/** The papers of the last model whose adjusted percentile, by any of the five measures, has moved notably. */
export interface MovedPapers {
  /** Their own known concepts, cited journals or authors' histories are others: names merged or split, or records changed. */
  ownNodesChanged: number;
  /** Their year's embeddings were fitted again, on other papers or with other settings. */
  modelChanged: number;
  /** Their scores are the same, but are ranked among other papers. */
  cohortChanged: number;
}

interface Scored {
  dataset: Dataset;
  model: Model;
}

/** Papers before `firstChanged` are known not to have moved. */
export function movedPapers(before: Scored, after: Scored, firstChanged: number): MovedPapers {
  const moved = { ownNodesChanged: 0, modelChanged: 0, cohortChanged: 0 };
  const end = paperCount(before.dataset);
  if (firstChanged >= end) return moved;
  const pairs = CORE_MEASURES.flatMap((measure) => {
    const [then, now] = [before, after].map(({ model }) => model.measures[measure]);
    return then && now
      ? [{ then, now, ranksThen: then.percentiles.ADJUSTED, ranksNow: now.percentiles.ADJUSTED }]
      : [];
  });
  for (let paper = firstChanged; paper < end; paper++) {
    const [same] = findPapers(after.dataset, stringAt(before.dataset.ids, paper));
    const shifted = pairs.filter(
      ({ ranksThen, ranksNow }) => Math.abs(ranksThen[paper] - ranksNow[same]) > NOTABLE_POINTS,
    );
    if (shifted.length === 0) continue;
    if (shifted.some(({ then, now }) => then.sizes[paper] !== now.sizes[same])) moved.ownNodesChanged++;
    else if (shifted.some(({ then, now }) => then.scores[paper] !== now.scores[same])) moved.modelChanged++;
    else moved.cohortChanged++;
  }
  return moved;
}
