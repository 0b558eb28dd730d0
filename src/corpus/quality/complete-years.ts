import { derived } from '../../common/derived.js';
import { yearRanges, type Dataset } from '../dataset.js';

/** Papers beyond a gap are misdated if they are under this share of a year's papers on its other side. */
const MISDATED_SHARE = 1 / 10;
/** A field starts with a paper now and then, so it takes a long gap to doubt an early one. */
const EARLY_GAP = 50;
/** The last years of an export are usually partial, which shows as a fall against the years before. */
const COMPLETE_SHARE = 2 / 3;
/** Years this far below the corpus's largest are a trickle, however steady. */
const TRICKLE_SHARE = 1 / 50;
const YEARS_COMPARED = 3;

type Dated = Pick<Dataset, 'years'>;

interface YearCount {
  year: number;
  count: number;
}

export interface CompleteYears {
  /** The first and last year with papers, misdated ones aside. NaN for an empty corpus, like `lastCompleteYear`. */
  firstYear: number;
  lastYear: number;
  /** The corpus holds this year and all before it in full, so a window of follow-up may end here. */
  lastCompleteYear: number;
}

const total = (years: YearCount[]) => years.reduce((sum, { count }) => sum + count, 0);
const largest = (years: YearCount[]) => Math.max(0, ...years.map(({ count }) => count));

/** Cuts the years at the first gap after which only a few papers follow. */
function withoutLateOutliers(years: YearCount[]): YearCount[] {
  const cut = years.findIndex(({ year }, at) => {
    if (at === 0 || year - years[at - 1].year < 2) return false;
    const usual = largest(years.slice(0, at).slice(-YEARS_COMPARED));
    const later = total(years.slice(at));
    return later < MISDATED_SHARE * usual || (later === 1 && usual > 1 && year - years[at - 1].year > 3);
  });
  return cut < 0 ? years : years.slice(0, cut);
}

function withoutEarlyOutliers(years: YearCount[]): YearCount[] {
  const cut = years.findLastIndex(
    ({ year }, at) =>
      at > 0 &&
      year - years[at - 1].year > EARLY_GAP &&
      total(years.slice(0, at)) < MISDATED_SHARE * largest(years.slice(at)),
  );
  return years.slice(Math.max(0, cut));
}

function isComplete({ count }: YearCount, at: number, years: YearCount[]): boolean {
  const before = years.slice(0, at).slice(-YEARS_COMPARED);
  const median = before.map((year) => year.count).sort((a, b) => a - b)[before.length >> 1] ?? 0;
  const usual = Math.max(median, before.at(-1)?.count ?? 0);
  const isWithinChance = usual - count <= 2 * Math.sqrt(usual);
  return count >= TRICKLE_SHARE * largest(years) && (count >= COMPLETE_SHARE * usual || isWithinChance);
}

/** How far a corpus reaches, judged by the bulk of its papers, so that a slip in one record's year moves nothing. */
export const completeYearsOf = derived((dataset: Dated): CompleteYears => {
  const all = yearRanges(dataset).map(({ year, start, end }) => ({ year, count: end - start }));
  const years = withoutLateOutliers(withoutEarlyOutliers(all));
  return {
    firstYear: years.at(0)?.year ?? NaN,
    lastYear: years.at(-1)?.year ?? NaN,
    lastCompleteYear: years.findLast(isComplete)?.year ?? NaN,
  };
});

/** The papers that a gap parts from the corpus's years, as a mistyped year does. */
export function misdatedPapers(dataset: Dated): number[] {
  const { firstYear, lastYear } = completeYearsOf(dataset);
  return yearRanges(dataset)
    .filter(({ year }) => year < firstYear || year > lastYear)
    .flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at));
}
