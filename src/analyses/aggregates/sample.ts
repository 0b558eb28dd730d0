import { lowerBound } from '../../common/lower-bound.js';
import { yearRange } from '../../corpus/dataset.js';
import type { Measure } from '../../measures/measure.js';
import type { UnscoredReason } from '../../measures/score.js';
import { recentYearsOf } from '../recent-years.js';
import type { CorpusView } from '../view.js';

/** Why a selected paper is left out of a result. */
export interface Exclusion {
  reason:
    | 'UNSCORED'
    | 'UNRANKED'
    | 'UNKNOWN_CITATIONS'
    | 'UNRANKED_CITATIONS'
    | 'NO_OUTCOME'
    | 'TOO_RECENT'
    | 'NO_VENUE'
    | 'NO_GROUP'
    | 'TOO_FEW_NODES'
    | 'NO_CONTRAST'
    | 'NOT_SAMPLED';
  measure?: Measure;
  unscoredReason?: UnscoredReason;
}

/** Gives a paper's exclusion, or null if it can be used. Equal exclusions are one object, by which they are counted. */
export type Requirement = (paper: number) => Exclusion | null;

/** An account of the selected papers that a result uses, and of those that it cannot. */
export interface Sample {
  selectedCount: number;
  paperCount: number;
  exclusions: (Exclusion & { paperCount: number })[];
  /** The years of the papers used that are too recent to have gathered citations. */
  recentYears: number[];
}

/** The papers that meet some requirements, with their account. */
export interface Selection {
  view: CorpusView;
  papers: Int32Array;
  sample: Sample;
}

function papersOfYear({ dataset }: CorpusView, papers: Int32Array, year: number): Int32Array {
  const { start, end } = yearRange(dataset, year);
  return papers.subarray(lowerBound(papers, start), lowerBound(papers, end));
}

/** Ascending papers, for each year that has some. */
export function byYear(view: CorpusView, papers: Int32Array): { year: number; papers: Int32Array }[] {
  const years = [];
  for (let at = 0; at < papers.length; at += years[years.length - 1].papers.length) {
    const year = view.dataset.years[papers[at]];
    years.push({ year, papers: papersOfYear(view, papers, year) });
  }
  return years;
}

export function narrow({ view, papers: selected, sample }: Selection, requirement: Requirement): Selection {
  const kept = new Int32Array(selected.length);
  const found: Exclusion[] = [];
  const counts: number[] = [];
  let paperCount = 0;
  for (let at = 0; at < selected.length; at++) {
    const exclusion = requirement(selected[at]);
    if (exclusion === null) {
      kept[paperCount++] = selected[at];
      continue;
    }
    let index = 0;
    while (index < found.length && found[index] !== exclusion) index++;
    if (index === found.length) [found[index], counts[index]] = [exclusion, 0];
    counts[index]++;
  }
  const papers = kept.subarray(0, paperCount);
  const added = found.map((exclusion, index) => ({ ...exclusion, paperCount: counts[index] }));
  return {
    view,
    papers,
    sample: {
      selectedCount: sample.selectedCount,
      paperCount,
      exclusions: [...sample.exclusions, ...added].sort((a, b) => b.paperCount - a.paperCount),
      recentYears: recentYearsOf(view).filter((year) => papersOfYear(view, papers, year).length > 0),
    },
  };
}

/** Each paper that is left out is counted under the first requirement that it fails. */
export function select(view: CorpusView, papers: Int32Array, requirements: Requirement[]): Selection {
  const sample = { selectedCount: papers.length, paperCount: papers.length, exclusions: [], recentYears: [] };
  return requirements.reduce(narrow, { view, papers, sample });
}

/** A column's values for some papers. */
export function valuesAt(column: ArrayLike<number>, papers: Int32Array): Float64Array {
  const values = new Float64Array(papers.length);
  for (let at = 0; at < papers.length; at++) values[at] = column[papers[at]];
  return values;
}
