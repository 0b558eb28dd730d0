import type { GivenContexts, GivenPapers } from '../../given-papers.js';
import { lowestOf, NONE, pick, type IntColumn, type Lists } from '../../columns/lists.js';
import { stringCount, StringTableBuilder } from '../../columns/strings.js';
import { contextAt } from '../../records/mentions.js';
import { foldContextName } from '../../records/names.js';
import { countAbove } from '../lookup.js';
import { countMentions } from '../matching.js';
import type { Block } from './career.js';
import { initialNamesakes } from './name-odds.js';
import type { Spellings } from './spellings.js';

export const [CO_AUTHOR, INSTITUTION, CITED_WORK, VENUE] = [0, 1, 2, 3];
export const KINDS_OF_CLUE = 4;
/** A clue is a number with its kind in the lowest bits. */
export const KIND_BITS = KINDS_OF_CLUE - 1;

const clueOf = (kind: number, index: number) => KINDS_OF_CLUE * index + kind;

/** In a long list of authors only the neighbours count, so that a consortium costs no more than a team. */
const NEIGHBOURS = 8;
const MOST_WORKS = 8;
const MOST_INSTITUTIONS = 4;

/** The things that two papers of one person tend to share, each as a number. */
export class Clues {
  readonly paperCount: number;
  /** For each kind, how many papers have each clue. */
  private readonly counts: Int32Array[];
  /** Each authorship as a clue to its co-authors. */
  private readonly coAuthors: Int32Array;
  /** Each paper's venue or `NONE`, and then its cited works. */
  private readonly ofPaper: Lists;
  /** For each authorship, where its affiliations start. Null if the corpus has none. */
  private readonly firstAffiliation: Int32Array | null;

  constructor(
    private readonly given: GivenPapers,
    { ofMention, blockOf, shortNameOf, familySizes }: Spellings,
    private readonly institutionOfMention: Int32Array,
  ) {
    const venues = venuesOf(given.contexts);
    this.paperCount = given.columns.years.length;
    // "Doe, J" and "Doe, Jane" are one co-author, unless the family is so large that an initial tells little.
    const nameOfMention = ofMention.map((spelling) =>
      shortNameOf[spelling] !== NONE && initialNamesakes(familySizes[blockOf[spelling]]) > 1
        ? familySizes.length + shortNameOf[spelling]
        : blockOf[spelling],
    );
    this.coAuthors = pick(nameOfMention, given.authors.ofPaper.items);
    const institutions = pick(institutionOfMention, given.institutions.ofPaper.items);
    this.counts = [tally(this.coAuthors), tally(institutions), this.countCitations(), tally(venues)];
    this.ofPaper = this.cluesOfPapers(venues);
    const { authorships } = given.affiliations;
    let next = 0;
    this.firstAffiliation =
      authorships.length === 0
        ? null
        : new Int32Array(this.coAuthors.length + 1).map((_, authorship) => {
            while (next < authorships.length && authorships[next] < authorship) next++;
            return next;
          });
  }

  countOf(clue: number): number {
    return this.counts[clue & KIND_BITS][clue >>> 2] || 1;
  }

  /** Fills `found` with the clues of a block's places, and `starts` with where each place's begin, and the last end. */
  collect({ authorships, papers }: Block, found: IntColumn, starts: IntColumn): void {
    const { coAuthors, ofPaper } = this;
    const { offsets } = this.given.authors.ofPaper;
    // As in `startCareers`, short loops make the first read of each part of memory.
    const selves = authorships.map((authorship) => coAuthors[authorship]);
    const firstAuthors = papers.map((paper) => offsets[paper]);
    const firstClues = papers.map((paper) => ofPaper.offsets[paper]);
    const venues = firstClues.map((at) => ofPaper.items[at]);
    found.length = starts.length = 0;
    starts.push(0);
    for (let place = 0; place < papers.length; place++) {
      const paper = papers[place];
      const first = Math.max(
        firstAuthors[place],
        Math.min(authorships[place] - NEIGHBOURS, offsets[paper + 1] - 2 * NEIGHBOURS - 1),
      );
      const end = Math.min(offsets[paper + 1], first + 2 * NEIGHBOURS + 1);
      for (let at = first; at < end; at++)
        if (coAuthors[at] !== selves[place]) found.push(clueOf(CO_AUTHOR, coAuthors[at]));
      if (venues[place] !== NONE) found.push(clueOf(VENUE, venues[place]));
      for (let at = firstClues[place] + 1; at < ofPaper.offsets[paper + 1]; at++)
        found.push(clueOf(CITED_WORK, ofPaper.items[at]));
      if (this.counts[INSTITUTION].length > 0) this.collectAffiliations(authorships[place], paper, found);
      starts.push(found.length);
    }
  }

  private collectAffiliations(authorship: number, paper: number, found: IntColumn): void {
    const { offsets } = this.given.authors.ofPaper;
    // The author's own institutions where the source ties them, and otherwise the paper's, if it has few.
    const {
      affiliations,
      institutions: { ofPaper: places },
    } = this.given;
    const tied = this.firstAffiliation;
    if (tied && tied[offsets[paper]] < tied[offsets[paper + 1]]) {
      this.collectInstitutions(
        affiliations.institutions,
        tied[authorship],
        Math.min(tied[authorship + 1], tied[authorship] + MOST_INSTITUTIONS),
        found,
      );
    } else if (places.offsets[paper + 1] - places.offsets[paper] <= MOST_INSTITUTIONS) {
      this.collectInstitutions(places.items, places.offsets[paper], places.offsets[paper + 1], found);
    }
  }

  private collectInstitutions(mentions: Int32Array, start: number, end: number, found: IntColumn): void {
    for (let at = start; at < end; at++) {
      const institution = this.institutionOfMention[mentions[at]];
      if (institution !== NONE) found.push(clueOf(INSTITUTION, institution));
    }
  }

  private indexOfWork(work: number): number {
    return work >= 0 ? work : this.paperCount - work;
  }

  /** A paper counts among those that have it as a clue, since its authors tend to cite it. */
  private countCitations(): Int32Array {
    const { items } = this.given.columns.citedWorks;
    const counts = new Int32Array(this.paperCount - lowestOf(items) + 1).fill(1, 0, this.paperCount);
    for (let at = 0; at < items.length; at++) counts[this.indexOfWork(items[at])]++;
    return counts;
  }

  /** Of its cited works, a paper keeps those that it shares with the fewest others. */
  private cluesOfPapers(venues: Int32Array): Lists {
    const { offsets, items } = this.given.columns.citedWorks;
    const counts = this.counts[CITED_WORK];
    // Memory that is never written to costs nothing, and a growing column would be there twice.
    const clues = new Int32Array(Math.min(items.length, MOST_WORKS * this.paperCount) + 2 * this.paperCount);
    const ends = new Int32Array(offsets.length);
    const theirCounts = new Int32Array(MOST_WORKS);
    for (let paper = 0, end = 0; paper < this.paperCount; ends[++paper] = end) {
      clues[end++] = venues[paper];
      let kept = 0;
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        const work = this.indexOfWork(items[at]);
        const count = counts[work];
        if (count < 2 || (kept === MOST_WORKS && count >= theirCounts[kept - 1])) continue;
        let place = kept === MOST_WORKS ? kept - 1 : kept++;
        for (; place > 0 && theirCounts[place - 1] > count; place--) {
          clues[end + place] = clues[end + place - 1];
          theirCounts[place] = theirCounts[place - 1];
        }
        clues[end + place] = work;
        theirCounts[place] = count;
      }
      end += kept;
      if (counts[paper] > 1) clues[end++] = paper;
    }
    return { offsets: ends, items: clues };
  }
}

/** Each paper's venue as its best record states it, or `NONE`. */
function venuesOf({ mentions, venues: { offsets, items } }: GivenContexts): Int32Array {
  const [keys, venueOfMention] = [new StringTableBuilder(), new Int32Array(stringCount(mentions)).fill(NONE)];
  return new Int32Array(offsets.length - 1).map((_, paper) => {
    if (offsets[paper] === offsets[paper + 1]) return NONE;
    const mention = items[offsets[paper]];
    if (venueOfMention[mention] === NONE) {
      const { name, id, abbreviations, series } = contextAt(mentions, mention);
      venueOfMention[mention] = keys.add(id ?? foldContextName(abbreviations?.[0] ?? series ?? name));
    }
    return venueOfMention[mention];
  });
}

const tally = (column: Int32Array) => countMentions(countAbove(column), column);
