import { indexes, NONE, pick } from '../columns/lists.js';
import { stringCount, type Strings } from '../columns/strings.js';
import { nameAt } from '../records/mentions.js';
import { countAbove } from './lookup.js';
import { groupsByKey, type Matching } from './matching.js';
import { largestFirst } from './node-ids.js';

interface Options {
  mentions: Strings;
  uses: Int32Array;
  /** How many mentions `match` is given. */
  most: number;
  fold: (name: string) => string;
}

/**
 * Matching by evidence keeps objects for each name, which millions of names cannot afford. So it gets the most used,
 * and the rest go by their ids or folded names. What `match` returns is in terms of places in `chosen`.
 */
export function matchMostUsed(
  { mentions, uses, most, fold }: Options,
  match: (chosen: Int32Array) => Matching,
): Matching {
  const count = stringCount(mentions);
  if (count <= most) return match(indexes(count));
  const chosen = largestFirst(uses).slice(0, most).sort();
  const inner = match(chosen);
  const placeOf = new Int32Array(count).fill(NONE);
  chosen.forEach((mention, place) => (placeOf[mention] = place));
  const ownId = (mention: number) => {
    const { name, id } = nameAt(mentions, mention);
    return id ?? fold(name);
  };
  const keys = groupsByKey(count, ownId);
  const firstFree = countAbove(inner.groups);
  const groupOfKey = indexes(countAbove(keys)).map((key) => firstFree + key);
  chosen.forEach((mention, place) => (groupOfKey[keys[mention]] = inner.groups[place]));
  const groups = pick(groupOfKey, keys);
  chosen.forEach((mention, place) => (groups[mention] = inner.groups[place]));
  const either =
    <Value>(ofChosen: (place: number) => Value, ofRest: (mention: number) => Value) =>
    (mention: number) =>
      placeOf[mention] === NONE ? ofRest(mention) : ofChosen(placeOf[mention]);
  return {
    groups,
    keyOf: inner.keyOf,
    idOf: either(inner.idOf, ownId),
    hasSourceId: either(inner.hasSourceId, (mention) => nameAt(mentions, mention).id !== undefined),
    namesOf: either(inner.namesOf, (mention) => [nameAt(mentions, mention).name]),
    keyOfMention: either(
      (place) => inner.keyOfMention?.(place),
      (mention) => fold(nameAt(mentions, mention).name),
    ),
    reasonOf: (mention, leading) =>
      (placeOf[mention] !== NONE &&
        placeOf[leading] !== NONE &&
        inner.reasonOf?.(placeOf[mention], placeOf[leading])) ||
      'spelling',
    nameOf(own) {
      const places = own.map((mention) => placeOf[mention]).filter((place) => place !== NONE);
      return (
        (places.length > 0 && inner.nameOf?.(places)) || nameAt(mentions, own[0]).name.trim() || ownId(own[0])
      );
    },
    doubts: inner.doubts?.map(({ first, second, reason }) => ({
      first: chosen[first],
      second: chosen[second],
      reason,
    })),
  };
}
