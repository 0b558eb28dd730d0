import { lowerBound } from '../../../common/lower-bound.js';
import type { GivenPapers } from '../../given-papers.js';
import { NONE } from '../../lists.js';
import { countAbove } from '../lookup.js';
import { initialNamesakes } from './name-odds.js';
import type { Spellings } from './spellings.js';

/** What is known of the papers once their other names are resolved. */
export interface Surroundings {
  venues: Int32Array;
  institutionOfMention: Int32Array;
}

export const [CO_AUTHOR, INSTITUTION, CITED_WORK, VENUE] = [0, 1, 2, 3];
export const KINDS_OF_CLUE = 4;

/** In a long list of authors only the neighbours count, so that a consortium costs no more than a team. */
const NEIGHBOURS = 8;
const MOST_WORKS = 12;
const MOST_INSTITUTIONS = 4;

/** The things that two papers of one person tend to share, each as a number. */
export class Clues {
  /** How many papers have each clue. */
  readonly counts: Int32Array;
  readonly paperCount: number;
  /** Where the numbers of each kind start. */
  private readonly starts: number[];
  private readonly clueOfMention: Int32Array;
  private readonly affiliationsOfPaper: Int32Array;

  constructor(
    private readonly given: GivenPapers,
    spellings: Spellings,
    private readonly surroundings: Surroundings,
  ) {
    const { blockOf, shortNameOf, familySizes } = spellings;
    const { citedWorks } = given.columns;
    const paperCount = (this.paperCount = given.columns.years.length);
    // "Doe, J" and "Doe, Jane" are one co-author, unless the family is so large that an initial tells little.
    this.clueOfMention = spellings.ofMention.map((spelling) =>
      shortNameOf[spelling] !== NONE && initialNamesakes(familySizes[blockOf[spelling]]) > 1
        ? familySizes.length + shortNameOf[spelling]
        : blockOf[spelling],
    );
    const outsideWorks = citedWorks.items.reduce((most, work) => Math.max(most, -work), 0);
    const sizes = [
      countAbove(this.clueOfMention),
      countAbove(surroundings.institutionOfMention),
      paperCount + outsideWorks + 1,
      countAbove(surroundings.venues),
    ];
    this.starts = [0];
    for (const size of sizes) this.starts.push(this.starts[this.starts.length - 1] + size);
    const counts = (this.counts = new Int32Array(this.starts[KINDS_OF_CLUE]));
    for (const mention of given.authors.ofPaper.items) counts[this.clueOfMention[mention]]++;
    for (const mention of given.institutions.ofPaper.items) {
      const institution = surroundings.institutionOfMention[mention];
      if (institution !== NONE) counts[this.starts[INSTITUTION] + institution]++;
    }
    counts.fill(1, this.starts[CITED_WORK], this.starts[CITED_WORK] + paperCount);
    for (let at = 0; at < citedWorks.items.length; at++) counts[this.clueOfWork(citedWorks.items[at])]++;
    for (const venue of surroundings.venues) if (venue !== NONE) counts[this.starts[VENUE] + venue]++;
    const { authorships } = given.affiliations;
    let next = 0;
    this.affiliationsOfPaper = given.authors.ofPaper.offsets.map((start) => {
      while (next < authorships.length && authorships[next] < start) next++;
      return next;
    });
  }

  kindOf(clue: number): number {
    const { starts } = this;
    return clue < starts[INSTITUTION]
      ? CO_AUTHOR
      : clue < starts[CITED_WORK]
        ? INSTITUTION
        : clue < starts[VENUE]
          ? CITED_WORK
          : VENUE;
  }

  /** Adds an authorship's clues to `found`. */
  collect(authorship: number, paper: number, found: number[]): void {
    const { offsets, items } = this.given.authors.ofPaper;
    const first = Math.max(
      offsets[paper],
      Math.min(authorship - NEIGHBOURS, offsets[paper + 1] - 2 * NEIGHBOURS - 1),
    );
    const own = this.clueOfMention[items[authorship]];
    for (let at = first; at < offsets[paper + 1] && at <= first + 2 * NEIGHBOURS; at++) {
      const clue = this.clueOfMention[items[at]];
      if (clue !== own) found.push(clue);
    }
    this.collectInstitutions(authorship, paper, found);
    this.collectWorks(paper, found);
    const venue = this.surroundings.venues[paper];
    if (venue !== NONE) found.push(this.starts[VENUE] + venue);
  }

  private clueOfWork(work: number): number {
    return this.starts[CITED_WORK] + (work >= 0 ? work : this.paperCount - work);
  }

  /** The author's own where the source ties them, and otherwise the paper's, if it has few. */
  private collectInstitutions(authorship: number, paper: number, found: number[]): void {
    const { affiliations, institutions } = this.given;
    const last = this.affiliationsOfPaper[paper + 1];
    let [items, start, end] = [
      institutions.ofPaper.items,
      institutions.ofPaper.offsets[paper],
      institutions.ofPaper.offsets[paper + 1],
    ];
    if (this.affiliationsOfPaper[paper] < last) {
      items = affiliations.institutions;
      start = lowerBound(affiliations.authorships, authorship, this.affiliationsOfPaper[paper], last);
      end = Math.min(
        start + MOST_INSTITUTIONS,
        lowerBound(affiliations.authorships, authorship + 1, start, last),
      );
    }
    for (let at = start; at < end && end - start <= MOST_INSTITUTIONS; at++) {
      const institution = this.surroundings.institutionOfMention[items[at]];
      if (institution !== NONE) found.push(this.starts[INSTITUTION] + institution);
    }
  }

  /** The paper itself, which its authors tend to cite, and the works that it shares with the fewest other papers. */
  private collectWorks(paper: number, found: number[]): void {
    const { offsets, items } = this.given.columns.citedWorks;
    const { counts } = this;
    found.push(this.clueOfWork(paper));
    const start = found.length;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const clue = this.clueOfWork(items[at]);
      const count = counts[clue];
      if (count < 2) continue;
      let place = found.length;
      if (place - start === MOST_WORKS && count >= counts[found[--place]]) continue;
      for (; place > start && counts[found[place - 1]] > count; place--) found[place] = found[place - 1];
      found[place] = clue;
    }
  }
}
