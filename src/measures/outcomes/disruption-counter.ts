import { lowerBound } from '../../common/lower-bound.js';
import type { Dataset } from '../../corpus/dataset.js';
import { listLength, NONE, type Lists } from '../../corpus/columns/lists.js';
import type { PaperRange } from '../paper-range.js';
import { citersAmong, citersOfOutsideWorks, citersOfPapers, outsideIndex } from './citers.js';
import type { OutcomeNullReason } from './outcome.js';

/** The papers of a window, by what they cite: n_i, n_j and n_k of Funk and Owen-Smith. */
export interface DisruptionCounts {
  onlyPaperCount: number;
  bothCount: number;
  onlyReferencesCount: number;
}

export const disruptionScore = ({
  onlyPaperCount,
  bothCount,
  onlyReferencesCount,
}: DisruptionCounts): number =>
  (onlyPaperCount - bothCount) / (onlyPaperCount + bothCount + onlyReferencesCount);

export function disruptionNullReason(referenceCount: number, citerCount: number): OutcomeNullReason | null {
  if (referenceCount === 0) return 'NO_REFERENCES';
  return citerCount === 0 ? 'NO_CITERS' : null;
}

/**
 * Counts for papers that share one window. Most of the work is walking the citers of a few famous references. So
 * those of a paper's most cited reference are marked apart, and serve the next paper too if it has the same one.
 */
export class DisruptionCounter {
  private readonly references: Lists;
  private readonly ofPapers: Lists;
  private readonly ofOutsideWorks: Lists;
  /** For each paper of the window: the last famous work that it was seen to cite, or `NONE`. */
  private readonly famousWorkCited: Int32Array;
  /** For each paper of the window: the last count in which it cited one of the other references. */
  private readonly lastSeen: Int32Array;
  private famous = { work: NONE, citerCount: 0 };
  private turn = 0;

  constructor(
    dataset: Dataset,
    private readonly window: PaperRange,
  ) {
    this.references = dataset.citedWorks;
    this.ofPapers = citersOfPapers(dataset);
    this.ofOutsideWorks = citersOfOutsideWorks(dataset);
    this.famousWorkCited = new Int32Array(window.end - window.start).fill(NONE);
    this.lastSeen = new Int32Array(window.end - window.start);
  }

  /** `NONE` for a paper without references. Count papers in the order of this, and the work is least. */
  mostCitedReference(paper: number): number {
    const { offsets, items } = this.references;
    let famous = NONE;
    let most = 0;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const work = items[at];
      const count =
        work < NONE ? listLength(this.ofOutsideWorks, outsideIndex(work)) : listLength(this.ofPapers, work);
      if (count <= most) continue;
      most = count;
      famous = work;
    }
    return famous;
  }

  count(paper: number, famous = this.mostCitedReference(paper)): DisruptionCounts {
    const { famousWorkCited, lastSeen, references } = this;
    const { start, end } = this.window;
    const citers = citersAmong(this.ofPapers, paper, this.window);
    if (famous === NONE) return { onlyPaperCount: citers.length, bothCount: 0, onlyReferencesCount: 0 };

    const turn = ++this.turn;
    let citingReferences = this.markCitersOf(famous);
    for (let at = references.offsets[paper]; at < references.offsets[paper + 1]; at++) {
      const work = references.items[at];
      if (work === famous) continue;
      const { offsets, items } = work < NONE ? this.ofOutsideWorks : this.ofPapers;
      const list = work < NONE ? outsideIndex(work) : work;
      const last = offsets[list + 1];
      for (
        let next = lowerBound(items, start, offsets[list], last);
        next < last && items[next] < end;
        next++
      ) {
        const citer = items[next] - start;
        if (lastSeen[citer] !== turn && famousWorkCited[citer] !== famous) citingReferences++;
        lastSeen[citer] = turn;
      }
    }
    let bothCount = 0;
    for (const citer of citers)
      if (lastSeen[citer - start] === turn || famousWorkCited[citer - start] === famous) bothCount++;
    return {
      onlyPaperCount: citers.length - bothCount,
      bothCount,
      onlyReferencesCount: citingReferences - bothCount,
    };
  }

  private markCitersOf(work: number): number {
    if (work === this.famous.work) return this.famous.citerCount;
    const citers =
      work < NONE
        ? citersAmong(this.ofOutsideWorks, outsideIndex(work), this.window)
        : citersAmong(this.ofPapers, work, this.window);
    for (const citer of citers) this.famousWorkCited[citer - this.window.start] = work;
    this.famous = { work, citerCount: citers.length };
    return citers.length;
  }
}
