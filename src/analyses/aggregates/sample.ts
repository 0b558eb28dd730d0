import { lowerBound } from '../../common/lower-bound.js';
import { yearRange } from '../../corpus/dataset.js';
import type { Measure } from '../../measures/measure.js';
import type { UnscoredReason } from '../../measures/score.js';
import { recentYearsOf } from '../filters/recent-years.js';
import type { CorpusView } from '../model/view.js';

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

export const MET = -1;

/** What an analysis needs of a paper. */
export interface Requirement {
  exclusions: Exclusion[];
  /** The index of the paper's exclusion, or `MET`. */
  check: (paper: number) => number;
}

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

const recentYearsIn = (view: CorpusView, papers: Int32Array) =>
  recentYearsOf(view).filter((year) => papersOfYear(view, papers, year).length > 0);

/** The commonest first, with equal ones added up. */
function addUp(exclusions: Sample['exclusions']): Sample['exclusions'] {
  const sums = new Map<string, Sample['exclusions'][number]>();
  for (const exclusion of exclusions) {
    const key = `${exclusion.reason} ${exclusion.measure} ${exclusion.unscoredReason}`;
    sums.set(key, { ...exclusion, paperCount: exclusion.paperCount + (sums.get(key)?.paperCount ?? 0) });
  }
  return [...sums.values()].sort((a, b) => b.paperCount - a.paperCount);
}

/** The account of several sets of papers that share none. */
export const joinSamples = (samples: Sample[]): Sample => ({
  selectedCount: samples.reduce((sum, { selectedCount }) => sum + selectedCount, 0),
  paperCount: samples.reduce((sum, { paperCount }) => sum + paperCount, 0),
  exclusions: addUp(samples.flatMap(({ exclusions }) => exclusions)),
  recentYears: [...new Set(samples.flatMap(({ recentYears }) => recentYears))],
});

export function narrow(
  { view, papers: selected, sample }: Selection,
  { exclusions, check }: Requirement,
): Selection {
  const kept = new Int32Array(selected.length);
  const counts = new Int32Array(exclusions.length);
  let paperCount = 0;
  for (let at = 0; at < selected.length; at++) {
    const exclusion = check(selected[at]);
    if (exclusion === MET) kept[paperCount++] = selected[at];
    else counts[exclusion]++;
  }
  const papers = kept.subarray(0, paperCount);
  const added = exclusions.flatMap((exclusion, at) =>
    counts[at] > 0 ? { ...exclusion, paperCount: counts[at] } : [],
  );
  return {
    view,
    papers,
    sample: {
      selectedCount: sample.selectedCount,
      paperCount,
      exclusions: addUp([...sample.exclusions, ...added]),
      recentYears: recentYearsIn(view, papers),
    },
  };
}

/** Each paper that is left out is counted under the first requirement that it fails. */
export function select(view: CorpusView, papers: Int32Array, requirements: Requirement[]): Selection {
  const sample = {
    selectedCount: papers.length,
    paperCount: papers.length,
    exclusions: [],
    recentYears: recentYearsIn(view, papers),
  };
  return requirements.reduce(narrow, { view, papers, sample });
}

/** A column's values for some papers. */
export function valuesAt(column: ArrayLike<number>, papers: Int32Array): Float64Array {
  const values = new Float64Array(papers.length);
  for (let at = 0; at < papers.length; at++) values[at] = column[papers[at]];
  return values;
}
