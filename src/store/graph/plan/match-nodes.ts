import { NONE } from '../../../corpus/columns/lists.js';
import {
  indexOfString,
  stringAt,
  stringCount,
  type Strings,
  type StringTable,
} from '../../../corpus/columns/strings.js';

/** Compares a string of one column with a string of another, without decoding either. */
function stringComparer(before: Strings, after: Strings): (earlier: number, later: number) => boolean {
  const { bytes: earlierBytes, offsets: earlierOffsets } = before;
  const { bytes, offsets } = after;
  return (earlier, later) => {
    let other = earlierOffsets[earlier];
    const end = offsets[later + 1];
    if (earlierOffsets[earlier + 1] - other !== end - offsets[later]) return false;
    for (let at = offsets[later]; at < end; at++) if (bytes[at] !== earlierBytes[other++]) return false;
    return true;
  };
}

/** For each id of `before`, its index in `after`, or `NONE`. */
export function matchNodes(before: StringTable, after: StringTable): Int32Array {
  const isSame = stringComparer(before, after);
  const count = stringCount(after);
  const matches = new Int32Array(stringCount(before));
  // An update leaves long runs in their order, so few ids have to be looked up.
  let next = 0;
  for (let node = 0; node < matches.length; node++) {
    matches[node] = next < count && isSame(node, next) ? next : indexOfString(after, stringAt(before, node));
    if (matches[node] !== NONE) next = matches[node] + 1;
  }
  return matches;
}

/** `matches`, less the nodes whose names differ. */
export function withSameNames(matches: Int32Array, before: Strings, after: Strings): Int32Array {
  const isSame = stringComparer(before, after);
  return matches.map((match, node) => (match !== NONE && isSame(node, match) ? match : NONE));
}
