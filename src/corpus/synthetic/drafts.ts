import type { Random } from '../../common/random.js';
import type { Reference } from '../records/record.js';
import { below, oneOf, weighted } from './draws.js';
import type { Labs, Team } from './labs.js';
import type { Landscape, Subfield } from './landscape.js';
import { referenceYear, type Literature } from './literature.js';
import { journalName } from './names.js';

export interface World {
  papers: number;
  landscape: Landscape;
  labs: Labs;
  literature: Literature;
}

/** A paper as its authors wrote it, before it has an id or readers. */
export interface Draft {
  subfield: Subfield;
  type: (typeof DOCUMENT_TYPES)[number];
  team: Team;
  venue: string;
  concepts: string[];
  references: Reference[];
  /** The share of the paper that comes from other fields. */
  mixing: number;
}

const DOCUMENT_TYPES = [
  { name: 'Article', share: 0.76, concepts: 6.5, references: 20, citations: 1 },
  { name: 'Proceedings Paper', share: 0.14, concepts: 4.5, references: 11, citations: 0.25 },
  { name: 'Review', share: 0.06, concepts: 8, references: 55, citations: 1.8 },
  { name: 'Editorial', share: 0.04, concepts: 1.5, references: 3, citations: 0.3 },
];
const LARGEST_TEAM = 3000;

/** Most papers keep to one subfield. The rest borrow up to half of their concepts and references from another. */
export function ordinaryDraft(world: World, random: Random, year: number): Draft {
  const { landscape, labs, literature } = world;
  const { lab, subfield } = labs.leader(random, year);
  const borrows = random() < 0.3;
  const partner = borrows ? landscape.partner(random, subfield) : subfield;
  const borrowed = 0.1 + 0.4 * random();
  const source = () => (random() < borrowed ? partner : subfield);
  const type = weighted(random, DOCUMENT_TYPES, ({ share }) => share);
  const around = (mean: number) => Math.round(mean * (0.25 + 0.75 * (random() + random())));
  const conceptCount = Math.max(1, around(type.concepts));
  const concepts = new Set<string>();
  while (concepts.size < conceptCount) concepts.add(landscape.concept(random, source(), year));
  return {
    subfield,
    type,
    team: labs.team(random, year, lab, partner, teamSize(random, world.papers)),
    venue: landscape.venue(random, source()),
    concepts: [...concepts],
    references: literature.references(random, year, around(type.references), source),
    mixing: partner.field === subfield.field ? 0 : borrowed,
  };
}

function teamSize(random: Random, papers: number): number {
  const isConsortium = random() < 0.0005;
  if (isConsortium) return Math.ceil(Math.min(LARGEST_TEAM, papers / 100, 40 / random()));
  return 1 + Math.floor(-1.7 * Math.log((1 - random()) * (1 - random())));
}

/**
 * An article of ordinary size that joins the best-known concepts and journals of four distant fields.
 * An established team publishes it in the field furthest from its own.
 */
export function surprisingDraft(world: World, random: Random, year: number): Draft {
  const draft = ordinaryDraft(world, random, year);
  const home = draft.subfield;
  const subfields = [home, ...[4, 2, 6].map((steps) => world.landscape.across(random, home, steps))];
  const leadingJournal = (subfield: Subfield) => ({ name: journalName(subfield.name, below(random, 4)) });
  return {
    subfield: subfields[1],
    type: DOCUMENT_TYPES[0],
    team: world.literature.earlierTeam(home, year) ?? draft.team,
    venue: journalName(subfields[1].name, 0),
    concepts: [
      ...subfields.map(({ words }) => oneOf(random, words.slice(0, 2))),
      ...subfields.slice(2).map(({ words }) => words[2]),
    ],
    references: Array.from({ length: 24 }, (_, index) => ({
      context: leadingJournal(subfields[index % subfields.length]),
      year: referenceYear(random, year),
    })),
    mixing: 0.75,
  };
}
