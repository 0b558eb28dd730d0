import { groupPositions, indexes, IntColumn, NONE, type Lists } from '../../columns/lists.js';
import type { Strings } from '../../columns/strings.js';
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
  /** The mention that each person is shown by. */
  shown: Int32Array;
}

/** `labels` has a number below `labelCount` for each authorship. It is renumbered in place. */
export function rosterOf(all: Authorships, labels: Int32Array, labelCount: number): Roster {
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
  const mentions = rankTargets(authorships, all.given.authors.ofPaper.items);
  return {
    count: labelOf.length,
    personOf: labels,
    labelOf: labelOf.finish(),
    personOfLabel,
    authorships,
    mentions,
    shown: indexes(labelOf.length).map((person) => shownMention(all, mentions, person)),
  };
}

function hasSmallLetter(mentions: Strings, mention: number): boolean {
  const second = mentions.bytes[mentions.offsets[mention] + 1];
  return (second >= 0x61 && second <= 0x7a) || /\p{Ll}/u.test(authorAt(mentions, mention).name);
}

/** The most used, but in full and not in capitals if there is such a one. */
function shownMention({ given, spellings }: Authorships, { offsets, items }: Lists, person: number): number {
  if (offsets[person + 1] - offsets[person] === 1) return items[offsets[person]];
  let [best, bestFitness] = [NONE, -1];
  for (let at = offsets[person]; at < offsets[person + 1] && bestFitness < 3; at++) {
    const isFull = spellings.shortNameOf[spellings.ofMention[items[at]]] !== NONE;
    const fitness = (isFull ? 2 : 0) + Number(hasSmallLetter(given.authors.mentions, items[at]));
    if (fitness > bestFitness) best = items[at];
    bestFitness = Math.max(bestFitness, fitness);
  }
  return best;
}
