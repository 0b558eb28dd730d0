import type { GivenContexts } from '../../given-papers.js';
import {
  groupPositions,
  IntColumn,
  listAt,
  listCount,
  listLength,
  ListsBuilder,
  lowestOf,
  NONE,
  pick,
  type Lists,
} from '../../columns/lists.js';

/** Which works are cited under which names, each name standing for its group at the time. */
export interface CitedUnder {
  /** For each name, how many works have no other. */
  soleCounts: Int32Array;
  /** The names of each work that has several. */
  disputed: Lists;
}

const MOST_NAMES_OF_A_WORK = 20;

export function citedUnder(
  { ofPaper: { items }, works, venues }: GivenContexts,
  groupOfMention: Int32Array,
  nameCount: number,
): CitedUnder {
  const paperCount = listCount(venues);
  const lowest = lowestOf(works);
  const firstOfWork = new Int32Array(paperCount - lowest).fill(NONE);
  const [otherWorks, others] = [new IntColumn(), new IntColumn()];
  const see = (work: number, group: number) => {
    const first = firstOfWork[work - lowest];
    if (group === NONE || group === first) return;
    if (first === NONE) firstOfWork[work - lowest] = group;
    else {
      otherWorks.push(work - lowest);
      others.push(group);
    }
  };
  for (let paper = 0; paper < paperCount; paper++) {
    for (let at = venues.offsets[paper]; at < venues.offsets[paper + 1]; at++)
      see(paper, groupOfMention[venues.items[at]]);
  }
  for (let at = 0; at < works.length; at++) if (works[at] !== NONE) see(works[at], groupOfMention[items[at]]);

  const othersOfWork = groupPositions(otherWorks.finish(), firstOfWork.length);
  const [soleCounts, disputed] = [new Int32Array(nameCount), new ListsBuilder()];
  firstOfWork.forEach((first, work) => {
    if (listLength(othersOfWork, work) > 0)
      disputed.addList(
        [first, ...new Set(pick(others.values, listAt(othersOfWork, work)))].slice(0, MOST_NAMES_OF_A_WORK),
      );
    else if (first !== NONE) soleCounts[first]++;
  });
  return { soleCounts, disputed: disputed.finish() };
}
