import type { Random } from '../../common/random.js';
import type { PaperRecord, Reference } from '../records/record.js';
import { oneOf } from './draws.js';
import type { Team } from './labs.js';
import { FIRST_YEAR, YEAR_COUNT, type Landscape, type Subfield } from './landscape.js';

interface Shelved {
  reference: Reference;
  team: Team;
  /** A paper draws references to its journal and year, as many as its citation count at most. */
  citationsLeft: number;
}

const SHELF_SIZE = 60;
const MEAN_REFERENCE_AGE = 7;

/** The journals and years that papers cite: any at all, and those of a bounded sample of each subfield's papers. */
export class Literature {
  private readonly shelves: Shelved[][][];

  constructor(private readonly landscape: Landscape) {
    this.shelves = landscape.subfields.map(() => Array.from({ length: YEAR_COUNT }, () => []));
  }

  shelve(subfield: Subfield, paper: PaperRecord, team: Team): void {
    const shelf = this.shelves[subfield.index][paper.year - FIRST_YEAR];
    if (shelf.length === SHELF_SIZE) return;
    const reference = { context: paper.venue, year: paper.year };
    shelf.push({ reference, team, citationsLeft: paper.citationCount ?? 0 });
  }

  /** The latest team of several authors that published in the subfield before `year`. */
  earlierTeam(subfield: Subfield, year: number): Team | undefined {
    const earlier = this.shelves[subfield.index].slice(0, year - FIRST_YEAR).flat();
    return earlier.findLast(({ team }) => team.authors.length > 1 && team.authors.length < 7)?.team;
  }

  /** `source` gives the subfield of each reference in turn. */
  references(random: Random, year: number, count: number, source: () => Subfield): Reference[] {
    const references: Reference[] = [];
    while (references.length < count) {
      const citedYear = referenceYear(random, year);
      if (references.length > 0 && random() < 0.25) {
        references.push({ context: oneOf(random, references).context, year: citedYear });
        continue;
      }
      const subfield = source();
      const shelf = random() < 0.25 ? this.shelves[subfield.index][citedYear - FIRST_YEAR] : undefined;
      const cited = shelf && oneOf(random, shelf);
      if (cited && cited.citationsLeft > 0 && !references.includes(cited.reference)) {
        cited.citationsLeft--;
        references.push(cited.reference);
      } else {
        references.push({
          context: { name: this.landscape.citedJournal(random, subfield) },
          year: citedYear,
        });
      }
    }
    return references;
  }
}

export const referenceYear = (random: Random, citingYear: number): number =>
  citingYear - 1 - Math.floor(-Math.log(1 - random()) * (MEAN_REFERENCE_AGE - 1));
