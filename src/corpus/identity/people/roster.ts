import { groupPositions, IntColumn, NONE, type Lists } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import { rankTargets, type Ranked } from '../lookup.js';
import type { Authorships } from './authorships.js';

/** Authorships sorted into people, who are numbered in order of first appearance. */
export interface Roster {
  count: number;
  /** For each authorship, its person or `NONE`. */
  personOf: Int32Array;
  /** For each person, the number that `rosterOf` was given for them, and the other way. */
  labelOf: Int32Array;
  personOfLabel: Int32Array;
  authorships: Lists;
  /** Each person's mentions, the most used first. */
  mentions: Ranked;
}

/** `labels` has a number below `labelCount` for each authorship. It is renumbered in place. */
export function rosterOf({ given }: Authorships, labels: Int32Array, labelCount: number): Roster {
  const personOfLabel = new Int32Array(labelCount).fill(NONE);
  const labelOf = new IntColumn();
  for (let at = 0; at < labels.length; at++) {
    const label = labels[at];
    if (label === NONE) continue;
    if (personOfLabel[label] === NONE) {
      personOfLabel[label] = labelOf.length;
      labelOf.push(label);
    }
    labels[at] = personOfLabel[label];
  }
  const authorships = groupPositions(labels, labelOf.length);
  const mentions = rankTargets(authorships, given.authors.ofPaper.items);
  return {
    count: labelOf.length,
    personOf: labels,
    labelOf: labelOf.finish(),
    personOfLabel,
    authorships,
    mentions,
  };
}

/** The mention that a person is shown by: the most used, but in full and not in capitals if there is such a one. */
export function shownMention(
  { given, spellings }: Authorships,
  { mentions: { offsets, items } }: Roster,
  person: number,
): number {
  if (offsets[person + 1] - offsets[person] === 1) return items[offsets[person]];
  let [best, bestFitness] = [NONE, -1];
  for (let at = offsets[person]; at < offsets[person + 1] && bestFitness < 3; at++) {
    const isFull = spellings.shortNameOf[spellings.ofMention[items[at]]] !== NONE;
    const fitness =
      (isFull ? 2 : 0) + Number(/\p{Ll}/u.test(authorAt(given.authors.mentions, items[at]).name));
    if (fitness > bestFitness) [best, bestFitness] = [items[at], fitness];
  }
  return best;
}
