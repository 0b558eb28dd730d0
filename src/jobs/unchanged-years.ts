import { release } from '../common/release.js';
import { paperCount, yearRange, type Dataset } from '../corpus/dataset.js';
import { HYPERGRAPHS } from '../measures/hypergraphs.js';
import type { Model } from '../measures/model.js';
import type { Unchanged } from '../measures/rank-papers.js';
import type { Both, Fit } from '../model/fit.js';

export interface PreviousRun {
  fits: Both<Fit>;
  model: Model;
  dataset: Pick<Dataset, 'years'>;
}

/** The years before `beforeYear`, whose papers, fits and ranks are all those of an earlier run. */
export interface UnchangedYears extends Unchanged {
  beforeYear: number;
}

/** Nothing is unchanged if the earlier run had other settings, another backend or another release. */
export function unchangedYears(
  dataset: Dataset,
  fits: Both<Fit>,
  previous: PreviousRun,
  firstChangedPaper = 0,
): UnchangedYears | undefined {
  const { model } = previous;
  const isAlike = HYPERGRAPHS.every((name) => previous.fits[name].recipe === fits[name].recipe);
  if (!isAlike || model.provenance.release !== release) return undefined;
  // A year that has only lost its last papers has changed too, and the earlier data alone shows that.
  const yearOf = ({ years }: Pick<Dataset, 'years'>) => years.at(firstChangedPaper) ?? Infinity;
  const beforeYear = Math.min(yearOf(dataset), yearOf(previous.dataset));
  const papers = beforeYear === Infinity ? paperCount(dataset) : yearRange(dataset, beforeYear).start;
  return papers === 0 ? undefined : { model, beforeYear, paperCount: papers };
}
