import { seededRandom, type Random } from '../../common/random.js';
import { below, oneOf, seededTrait, weighted, zipfRank, type Trait } from './draws.js';
import { conceptName, journalName, wordsOf } from './names.js';
import { METHOD_MODIFIERS, SHARED_METHODS, VOCABULARY } from './vocabulary.js';

export const FIRST_YEAR = 2000;
export const YEAR_COUNT = 25;
/** The yearly rate at which papers and labs multiply. */
export const GROWTH = 0.06;

/** A subfield, a field or all of science, with concepts and journals of its own in order of popularity. */
export interface Area {
  name: string;
  words: string[];
  modifiers: string[];
  conceptCount: number;
  journalCount: number;
  fashion: Trait;
}

export interface Subfield extends Area {
  index: number;
  /** This subfield's field, and its place on the ring of fields. */
  field: Area;
  place: number;
  /** Its relative size in each year. */
  weights: number[];
}

const CLASSIC_CONCEPTS = 8;
const SUBFIELDS_PER_FIELD = 3;

/** The fields of an invented science, with vocabularies that suit the size of the corpus. */
export class Landscape {
  readonly subfields: Subfield[] = [];
  private readonly science: Area;

  constructor(papers: number, seed: number) {
    // Heaps' law, scaled so that 100,000 papers share about as many names as those of a real export.
    const scale = (papers / 100_000) ** 0.75;
    const area = (name: string, words: string, modifiers: string): Area => ({
      name,
      words: wordsOf(words),
      modifiers: wordsOf(modifiers),
      conceptCount: 12 + 2400 * scale,
      journalCount: 4 + 1100 * scale,
      fashion: seededTrait(seed, name),
    });
    const random = seededRandom(seed, 'synthetic', 'subfields');
    this.science = area('Science', SHARED_METHODS, METHOD_MODIFIERS);
    Object.entries(VOCABULARY).forEach(([fieldName, { concepts, modifiers, subfields }], place) => {
      const field = area(fieldName, concepts, modifiers);
      for (const [name, words] of Object.entries(subfields)) {
        const [size, trend] = [0.6 + random(), random() - 0.5];
        const weights = Array.from(
          { length: YEAR_COUNT },
          (_, age) => size * (1 + (trend * age) / YEAR_COUNT),
        );
        const index = this.subfields.length;
        this.subfields.push({ ...area(name, words, modifiers), index, field, place, weights });
      }
    });
  }

  subfield(random: Random, year: number): Subfield {
    return weighted(random, this.subfields, ({ weights }) => weights[year - FIRST_YEAR]);
  }

  /** A subfield of the field that lies `steps` further round the ring. */
  across(random: Random, from: Subfield, steps: number): Subfield {
    const index = (from.place + steps) * SUBFIELDS_PER_FIELD + below(random, SUBFIELDS_PER_FIELD);
    return this.subfields.at(index % this.subfields.length) ?? from;
  }

  /** Where a subfield looks for ideas: mostly its own field, sometimes the next, seldom further. */
  partner(random: Random, from: Subfield): Subfield {
    return this.across(
      random,
      from,
      oneOf(random, [0, 0, 0, 0, 0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 2, -2, 3, 4]),
    );
  }

  concept(random: Random, subfield: Subfield, year: number): string {
    const area = this.areaAround(random, subfield);
    let rank;
    do rank = zipfRank(random(), area.conceptCount);
    while (random() >= currency(area, rank, year));
    return conceptName(area.words, area.modifiers, rank);
  }

  citedJournal(random: Random, subfield: Subfield): string {
    const area = this.areaAround(random, subfield);
    return journalName(area.name, zipfRank(random(), area.journalCount));
  }

  /** Papers appear in the better-known tenth of the sources that they cite. */
  venue(random: Random, subfield: Subfield): string {
    const area = this.areaAround(random, subfield);
    return journalName(area.name, zipfRank(random(), 2 + area.journalCount / 10));
  }

  private areaAround(random: Random, subfield: Subfield): Area {
    const reach = random();
    if (reach < 0.76) return subfield;
    return reach < 0.95 ? subfield.field : this.science;
  }
}

/** How much a concept is in use, from 0 to 1. Classics always are; the others are coined, catch on and fade. */
function currency(area: Area, rank: number, year: number): number {
  if (rank < CLASSIC_CONCEPTS) return 0.6;
  const coinedAfter =
    rank < area.words.length ? 4 * (rank - CLASSIC_CONCEPTS + 1) : 36 * area.fashion(rank) - 14;
  const age = year - FIRST_YEAR - coinedAfter;
  return age < 0 ? 0 : Math.min((age + 1) / 4, Math.max(0.2, 1 - (age - 8) / 15), 1);
}
