import { nameAt } from '../records/mentions.js';
import { foldName } from '../records/names.js';
import { stringCount, type Strings } from '../columns/strings.js';
import { groupsByKey, type Matching } from './matching.js';

/** For nodes that go by their id where they have one, and otherwise by their folded name. */
export function matchByName(mentions: Strings): Matching {
  const count = stringCount(mentions);
  // One source may give an id where another gives the bare name.
  const idOfName = new Map<string, string>();
  for (let mention = count - 1; mention >= 0; mention--) {
    const { name, id } = nameAt(mentions, mention);
    if (id) idOfName.set(foldName(name), id);
  }
  const idOf = (mention: number) => {
    const { name, id } = nameAt(mentions, mention);
    return id ?? idOfName.get(foldName(name)) ?? foldName(name);
  };
  return {
    groups: groupsByKey(count, idOf),
    idOf,
    namesOf: (mention) => [nameAt(mentions, mention).name],
    keyOf: foldName,
  };
}
