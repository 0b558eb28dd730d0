import { derived } from '../../common/derived.js';
import { yearRanges } from '../../corpus/dataset.js';
import { citationRanksBy, HIT_PERCENTILE } from '../../measures/citations.js';
import { cohortsBy } from '../../measures/cohorts.js';
import { quantileOfSorted, SMALLEST_COHORT } from '../../statistics/ranks.js';
import type { CorpusView } from '../view.js';

const YEARS_COMPARED = 5;
const YEARS_TO_GATHER_CITATIONS = 3;

/**
 * The years too recent to have gathered citations. Sources do not say when they counted, so this goes by two signs:
 * a year is under three years before training, or it is among the corpus's last five and a hit in it needs under
 * half the citations that one needed in some of the five years before.
 */
export const recentYearsOf = derived(({ dataset, model }: CorpusView): number[] => {
  const { sortedCounts } = citationRanksBy.YEAR(dataset);
  const { ofPaper } = cohortsBy.YEAR(dataset);
  const years = yearRanges(dataset).map(({ year, start }) => {
    const counts = sortedCounts[ofPaper[start]];
    return {
      year,
      cut: counts.length < SMALLEST_COHORT ? NaN : quantileOfSorted(counts, HIT_PERCENTILE / 100),
    };
  });
  const lastYear = dataset.years.at(-1) ?? NaN;
  const trainedIn = model ? new Date(model.provenance.trainedAt).getUTCFullYear() : Infinity;
  const lagsBehind = (year: number, cut: number) =>
    years.some((other) => other.year < year && year - other.year <= YEARS_COMPARED && 2 * cut < other.cut);
  const first = years.findIndex(
    ({ year, cut }) =>
      trainedIn - year < YEARS_TO_GATHER_CITATIONS ||
      (lastYear - year < YEARS_COMPARED && lagsBehind(year, cut)),
  );
  return first < 0 ? [] : years.slice(first).map(({ year }) => year);
});
