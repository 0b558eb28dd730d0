import { derived } from '../../common/derived.js';
import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { citationYearsOf } from '../../measures/citations.js';
import type { CorpusView } from '../model/view.js';

const YEARS_COMPARED = 5;
const YEARS_TO_GATHER_CITATIONS = 3;
/** Where a hit takes fewer, one citation more or less decides too many. */
const FEW_CITATIONS = 5;

/**
 * The years too recent to have gathered citations. Sources do not say when they counted, so this goes by two signs:
 * a year is under three years before training, or it is near the corpus's end and a hit in it needs under half the
 * citations that one needed in some of the five years before.
 */
export const recentYearsOf = derived(({ dataset, model }: CorpusView): number[] => {
  const { lastCompleteYear } = completeYearsOf(dataset);
  const years = citationYearsOf(dataset);
  const ranked = years.flatMap(({ year, hitCut }) => (hitCut === null ? [] : { year, hitCut }));
  const trainedIn = model ? new Date(model.provenance.trainedAt).getUTCFullYear() : Infinity;
  const lagsBehind = (year: number, hitCut: number) =>
    ranked.some(
      (other) => other.year < year && year - other.year <= YEARS_COMPARED && 2 * hitCut < other.hitCut,
    );
  // Citations were counted in the year after the last complete one, at the earliest.
  const isNearTheEnd = (year: number, hitCut: number) =>
    lastCompleteYear + 1 - year < YEARS_TO_GATHER_CITATIONS ||
    (lastCompleteYear - year < YEARS_COMPARED && hitCut < FEW_CITATIONS);
  const first = ranked.find(
    ({ year, hitCut }) =>
      trainedIn - year < YEARS_TO_GATHER_CITATIONS ||
      (isNearTheEnd(year, hitCut) && lagsBehind(year, hitCut)),
  );
  return first ? ranked.map(({ year }) => year).filter((year) => year >= first.year) : [];
});
