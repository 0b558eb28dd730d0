import { yearRange } from '../../corpus/dataset.js';
import { lowerBound } from '../../common/lower-bound.js';
import { NONE } from '../../corpus/lists.js';
import { citationRanksBy } from '../../measures/citations.js';
import type { Cohort } from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import { UNSCORED_REASONS, type UnscoredReason } from '../../measures/score.js';
import { selectPapers, type PaperFilter } from '../filter.js';
import { scoresOf, type CorpusView } from '../view.js';
import { recentYearsOf } from './recent-years.js';

interface Lack {
  reason:
    | 'UNSCORED'
    | 'UNRANKED'
    | 'UNKNOWN_CITATIONS'
    | 'UNRANKED_CITATIONS'
    | 'NO_VENUE'
    | 'NO_GROUP'
    | 'TOO_FEW_NODES'
    | 'NOT_SAMPLED';
  measure?: Measure;
  unscoredReason?: UnscoredReason;
}

/** What a paper lacks for an analysis, or null. Equal lacks are one object, by which they are counted. */
export interface Need {
  (paper: number): Lack | null;
  /** A column that is NaN wherever a paper may lack something. It spares a call for each of the others. */
  column?: ArrayLike<number>;
}

/** The papers that an analysis uses, and an account of the selected ones that it cannot. */
export interface Sample {
  view: CorpusView;
  papers: Int32Array;
  selectedCount: number;
  exclusions: (Lack & { paperCount: number })[];
}

export const sampleOf = (view: CorpusView, selected: Int32Array, needs: Need[]): Sample =>
  needs.reduce(narrow, { view, papers: selected, selectedCount: selected.length, exclusions: [] });

export function narrow(sample: Sample, need: Need): Sample {
  const exclusions = new Map<Lack, Sample['exclusions'][number]>();
  const { column } = need;
  const selected = sample.papers;
  const kept = new Int32Array(selected.length);
  let count = 0;
  for (let at = 0; at < selected.length; at++) {
    const paper = selected[at];
    const lack = column && !Number.isNaN(column[paper]) ? null : need(paper);
    const exclusion = lack && exclusions.get(lack);
    if (!lack) kept[count++] = paper;
    else if (exclusion) exclusion.paperCount++;
    else exclusions.set(lack, { ...lack, paperCount: 1 });
  }
  const largestFirst = [...sample.exclusions, ...exclusions.values()].sort(
    (a, b) => b.paperCount - a.paperCount,
  );
  return { ...sample, papers: kept.subarray(0, count), exclusions: largestFirst };
}

const needsValue = (column: ArrayLike<number>, lackOf: (paper: number) => Lack): Need =>
  Object.assign((paper: number) => (Number.isNaN(column[paper]) ? lackOf(paper) : null), { column });

export function needs(isMet: (paper: number) => boolean, reason: Lack['reason']): Need {
  const lack = { reason };
  return (paper) => (isMet(paper) ? null : lack);
}

export const needsVenue = ({ dataset }: CorpusView): Need =>
  needs((paper) => dataset.venues[paper] !== NONE, 'NO_VENUE');

export function needsScore(view: CorpusView, measure: Measure): Need {
  const { scores, reasons } = scoresOf(view, measure);
  const lacks = UNSCORED_REASONS.map((unscoredReason): Lack => ({
    reason: 'UNSCORED',
    measure,
    unscoredReason,
  }));
  return needsValue(scores, (paper) => lacks[reasons[paper]]);
}

export function needsRank(view: CorpusView, measure: Measure, cohort: Cohort): Need {
  const percentiles = scoresOf(view, measure, cohort).percentiles.RAW;
  const score = needsScore(view, measure);
  const unranked: Lack = { reason: 'UNRANKED', measure };
  return needsValue(percentiles, (paper) => score(paper) ?? unranked);
}

export function needsCitationRank({ dataset }: CorpusView, cohort: Cohort): Need {
  const { percentiles } = citationRanksBy[cohort](dataset);
  const count = needs((paper) => dataset.citationCounts[paper] !== NONE, 'UNKNOWN_CITATIONS');
  const unranked: Lack = { reason: 'UNRANKED_CITATIONS' };
  return needsValue(percentiles, (paper) => count(paper) ?? unranked);
}

/** The selected papers that every measure ranks, and that have a citation rank. */
export const judgedSample = (
  view: CorpusView,
  measures: Measure[],
  { filter, cohort }: { filter?: PaperFilter | null; cohort: Cohort },
): Sample =>
  sampleOf(view, selectPapers(view, filter), [
    ...measures.map((measure) => needsRank(view, measure, cohort)),
    needsCitationRank(view, cohort),
  ]);

function papersOfYear({ view, papers }: Sample, year: number): Int32Array {
  const { start, end } = yearRange(view.dataset, year);
  return papers.subarray(lowerBound(papers, start), lowerBound(papers, end));
}

/** The sample's papers, for each year that has some. */
export function byYear(sample: Sample): { year: number; papers: Int32Array }[] {
  const years = [];
  for (let at = 0; at < sample.papers.length; at += years[years.length - 1].papers.length) {
    const year = sample.view.dataset.years[sample.papers[at]];
    years.push({ year, papers: papersOfYear(sample, year) });
  }
  return years;
}

export const recentYearsIn = (sample: Sample): number[] =>
  recentYearsOf(sample.view).filter((year) => papersOfYear(sample, year).length > 0);

/** A column's values for some papers. */
export function valuesAt(column: ArrayLike<number>, papers: Int32Array): Float64Array {
  const values = new Float64Array(papers.length);
  for (let at = 0; at < papers.length; at++) values[at] = column[papers[at]];
  return values;
}
