import { findExpansions } from './find-expansions.js';
import { CLEAR_SHARE, Poll } from './poll.js';
import type { TitleGroups } from './title-groups.js';
import type { Title } from './title.js';
import { WordUsage } from './word-usage.js';

/** A name that may be cut off is likelier a whole title that fits than the start of a longer one. */
const LONGER_TITLE = 0.15;

const lengthOf = ({ words, littleWords }: Title) =>
  100 * words.reduce((sum, word) => sum + word.length, 0) + littleWords.length;

const areEqual = (some: string[], others: string[]) =>
  some.length === others.length && some.every((word, at) => word === others[at]);
const areAlike = (one: Title, other: Title) =>
  areEqual(one.words, other.words) && areEqual(one.littleWords, other.littleWords);

/** Few words fit another title by chance more easily, so they must be shortened in the usual way. */
const leastPlausibility = ({ words }: Title) => (words.length > 3 ? 0.01 : words.length === 3 ? 0.1 : 0.3);

/**
 * Joins each name to the one group whose fuller titles it abbreviates, and returns those titles. `isRisky` tells
 * the pairs that are to be doubted instead.
 */
export function joinAbbreviations(
  groups: TitleGroups,
  titles: Title[],
  isRisky: (short: Title, long: Title) => boolean = () => false,
): Map<number, number[]> {
  const expansions = findExpansions(titles);
  const usage = new WordUsage(titles, expansions);
  const fullerNames = new Map<number, number[]>();
  for (const [short, longer] of expansions) {
    for (const long of longer) if (areAlike(short, long)) groups.join(short.name, long.name, 'spelling');
  }
  // The fullest go first, so that the variants of a title are one group before its abbreviation has to choose.
  const shortest = Array.from(expansions, ([short, longer]) => ({ short, longer, length: lengthOf(short) }));
  for (const { short, longer } of shortest.sort((a, b) => b.length - a.length)) {
    const readings = new Poll<number>();
    const best = new Map<number, { long: Title; plausibility: number }>();
    const fuller: number[] = [];
    for (const long of longer) {
      const group = groups.groupOf(long.name);
      const plausibility = usage.plausibility(short, long);
      if (plausibility === 0 || areAlike(short, long) || groups.areToldApart(short.name, group)) continue;
      readings.add(
        group,
        plausibility *
          Math.sqrt(groups.uses[long.name] * groups.totalOf(group)) *
          (long.words.length > short.words.length ? LONGER_TITLE : 1),
      );
      if (plausibility > (best.get(group)?.plausibility ?? 0)) best.set(group, { long, plausibility });
      if (plausibility >= leastPlausibility(short)) fuller.push(long.name);
    }
    if (fuller.length > 0) fullerNames.set(short.name, fuller);
    const reading = best.get(readings.winner() ?? -1);
    if (!reading) continue;
    const { long, plausibility } = reading;
    const isClear = readings.winner(CLEAR_SHARE) !== undefined && plausibility >= leastPlausibility(short);
    if (isClear && !isRisky(short, long))
      groups.join(short.name, long.name, short.isCut ? 'cut-off title' : 'abbreviation');
    else groups.doubts.push({ first: short.name, second: long.name, reason: 'may be an abbreviation' });
  }
  return fullerNames;
}
