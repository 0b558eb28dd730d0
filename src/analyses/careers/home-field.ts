import { NONE } from '../../corpus/columns/lists.js';
import { fieldOfNode, type Fields } from '../explain/fields.js';

/** The field with most of the venues; of several, the one that got there first. `NONE` if no venue has a field. */
export function homeField(fields: Fields | null, venues: Int32Array): number {
  const counts: number[] = [];
  let home = NONE;
  for (const venue of venues) {
    const field = fieldOfNode(fields, venue);
    if (field === NONE) continue;
    counts[field] = (counts[field] ?? 0) + 1;
    if (home === NONE || counts[field] > counts[home]) home = field;
  }
  return home;
}
