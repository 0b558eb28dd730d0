import { seededRandom, type Random } from '../../common/random.js';
import type { AuthorName } from '../records/record.js';
import { below, seededTrait, zipfRank, type Trait } from './draws.js';
import { FIRST_YEAR, GROWTH, type Landscape, type Subfield } from './landscape.js';
import { institutionName } from './names.js';

export interface Team {
  authors: AuthorName[];
}

interface Lab {
  number: number;
  home: Subfield;
  age: number;
}

const LAB_LIFE_YEARS = 22;
const RECRUITS_A_YEAR = 2;
const MEMBERS_AT_ONCE = 8;
const SEATS = 100;
const GREATEST_PRODUCTIVITY = 25;

/**
 * Who writes the papers. A subfield's labs are numbered in order of founding; each has a head who stays and
 * members who pass through. All follows from a lab's number, so nothing is kept for any author.
 */
export class Labs {
  private readonly foundedAtStart: number;
  private readonly institutionCount: number;
  private readonly productivity: Trait;
  private readonly restlessness: Trait;
  private readonly standing: Trait;

  constructor(
    private readonly landscape: Landscape,
    papers: number,
    private readonly seed: number,
  ) {
    this.foundedAtStart = 1 + papers / 1500;
    this.institutionCount = 10 + papers ** 0.7;
    this.productivity = seededTrait(seed, 'productivity');
    this.restlessness = seededTrait(seed, 'restlessness');
    this.standing = seededTrait(seed, 'standing');
  }

  /** The lab that leads a paper, and the subfield in which it now works. */
  leader(random: Random, year: number): { lab: Lab; subfield: Subfield } {
    const lab = this.labIn(random, this.landscape.subfield(random, year), year);
    return { lab, subfield: this.hasMoved(lab) ? this.destinationOf(lab) : lab.home };
  }

  /** Up to `size` authors: the lab's members, guests from a lab of `partner`, and the lab's head last. */
  team(random: Random, year: number, lab: Lab, partner: Subfield, size: number): Team {
    const people = new Map<number, Lab>();
    const head = lab.number * SEATS;
    let employer = lab;
    for (let tries = 0; people.size < size - 1 && tries < 3 * size; tries++) {
      if (people.size > 0 && random() < 0.3) employer = this.labIn(random, partner, year);
      const isHead = employer !== lab && random() < 0.3;
      const seat = isHead ? 0 : 1 + RECRUITS_A_YEAR * employer.age + below(random, MEMBERS_AT_ONCE);
      if (employer.number * SEATS + seat !== head) people.set(employer.number * SEATS + seat, employer);
    }
    people.set(head, lab);
    return {
      authors: [...people].map(([person, own]) => ({
        id: `syn-author-${this.seed}-${person}`,
        name: `${own.home.name} author ${person}`,
        institutions: [this.institutionOf(own)],
      })),
    };
  }

  /** One lab in ten moves to another subfield and institution, at an age from 4 to 16. */
  private hasMoved({ number, age }: Lab): boolean {
    const restlessness = this.restlessness(number);
    return restlessness < 0.1 && age > 4 + 120 * restlessness;
  }

  private institutionOf(lab: Lab): string {
    const standing = this.standing(this.hasMoved(lab) ? ~lab.number : lab.number);
    return institutionName(zipfRank(standing, this.institutionCount));
  }

  /** One of the subfield's active labs. Their output has a long tail, as in Lotka's law. */
  private labIn(random: Random, home: Subfield, year: number): Lab {
    const newest = Math.floor(this.foundedAtStart * Math.exp(GROWTH * (year - FIRST_YEAR)));
    const oldest = Math.ceil(newest * Math.exp(-GROWTH * LAB_LIFE_YEARS));
    for (;;) {
      const generation = oldest + below(random, newest - oldest + 1);
      const number = (generation - 1) * this.landscape.subfields.length + home.index;
      if (random() * GREATEST_PRODUCTIVITY < this.productivity(number) ** -0.7) {
        const founded = FIRST_YEAR + Math.log(generation / this.foundedAtStart) / GROWTH;
        return { number, home, age: Math.max(0, Math.floor(year - founded)) };
      }
    }
  }

  private destinationOf(lab: Lab): Subfield {
    return this.landscape.partner(seededRandom(this.seed, 'synthetic', 'move', lab.number), lab.home);
  }
}
