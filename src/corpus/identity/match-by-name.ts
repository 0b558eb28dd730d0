import { nameAt } from '../records/mentions.js';
import { foldName } from '../records/names.js';
import { stringCount, type Strings } from '../columns/strings.js';
import { groupsByKey, type Matching } from './matching.js';

/** For nodes that go by their id where they have one, and otherwise by their folded name. */
export function matchByName(mentions: Strings): Matching {
  const named = Array.from({ length: stringCount(mentions) }, (_, mention) => nameAt(mentions, mention));
  const folded = named.map(({ name }) => foldName(name));
  // One source may give an id where another gives the bare name.
  const idOfName = new Map<string, string>();
  named.forEach(
    ({ id }, mention) => id && !idOfName.has(folded[mention]) && idOfName.set(folded[mention], id),
  );
  const sourceIds = named.map(
    ({ id }, mention) => id ?? (idOfName.size > 0 ? idOfName.get(folded[mention]) : undefined),
  );
  const idOf = (mention: number) => sourceIds[mention] ?? folded[mention];
  return {
    groups: groupsByKey(named.length, idOf),
    idOf,
    hasSourceId: (mention) => sourceIds[mention] !== undefined,
    namesOf: (mention) => [named[mention].name],
    keyOf: foldName,
  };
}
