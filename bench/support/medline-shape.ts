// Synthetic papers in the shape of MEDLINE as Shi and Evans used it. Only their sizes and skews are meant to be true.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { randomPoisson } from 'd3-random';
import { seededRandom, type Random } from '../../src/common/random.js';

const [FIRST_YEAR, YEARS, GROWTH] = [1947, 63, 1.04];
const [CONCEPTS, JOURNALS, FIELDS] = [15_919, 30_126, 120];
/** People work in groups of ten, and a group writes about twenty papers in ten years. */
const [GROUP_SIZE, PAPERS_A_GROUP, GROUP_YEARS] = [10, 20, 10];
const SYLLABLES = [...'bdfghjklmnprstvwz'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
);

function spell(number: number): string {
  let text = '';
  for (let rest = number + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    text += SYLLABLES[rest % SYLLABLES.length];
  return text;
}

const COMMON_WORDS = Array.from({ length: 140_000 }, (_, number) => spell(number));
const word = (number: number) => COMMON_WORDS[number] ?? spell(number);

const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

/** A rank below `count` by Zipf's law, from a uniform number. */
const zipf = (uniform: number, count: number) => Math.floor(Math.exp(uniform * Math.log(count + 1))) - 1;

/** A uniform number that depends on its arguments alone. */
function hashed(a: number, b: number): number {
  let hash = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

/** The commonest family name and initial is on about one paper in fifty. */
function nameOf(person: number, hasGivenName: boolean): string {
  const family = capitalised(word(zipf(hashed(person, 1), 2_000_000)));
  const given = capitalised(word(zipf(hashed(person, 2), 20_000) * 7));
  return `${family}, ${hasGivenName ? given : given[0]}`;
}

/** One of `count` things, mostly of the field's own share of them. */
function ofField(field: number, count: number, uniform: number, random: Random): number {
  const own = random() < 0.85 ? field : Math.floor(random() * FIELDS);
  return (own + FIELDS * zipf(uniform, Math.ceil(count / FIELDS))) % count;
}

/** Lines of JSON for papers `from` up to `to` of a corpus of `total`. Those past its end are of its last year. */
function* lines(total: number, from: number, to: number): Generator<string> {
  const random = seededRandom(1, 'medline', from);
  const poisson = (mean: number) => randomPoisson.source(random)(mean);
  const [moreConcepts, moreAuthors, moreReferences] = [3.75, 2.5, 19].map(poisson);
  const starts = Array.from({ length: YEARS }, (_, age) =>
    Math.round((total * (GROWTH ** age - 1)) / (GROWTH ** YEARS - 1)),
  );
  const startOf = (age: number) => starts[age];
  let chunk = '';
  for (let paper = from, age = 0; paper < to; paper++) {
    while (age < YEARS - 1 && paper >= startOf(age + 1)) age++;
    // A paper's field is its number's remainder, so that references can keep to a field without a table.
    const field = paper % FIELDS;
    const recent = (years: number, end: number) => {
      const start = startOf(Math.max(0, age - years));
      return start + random() * (end - start);
    };
    const group = Math.floor(recent(GROUP_YEARS, paper) / PAPERS_A_GROUP / FIELDS) * FIELDS + field;
    const members = new Set<number>();
    for (let count = Math.min(GROUP_SIZE, 1 + moreAuthors()); members.size < count;)
      members.add(zipf(random(), GROUP_SIZE));
    const concepts = new Set(
      Array.from({ length: 1 + moreConcepts() }, () => ofField(field, CONCEPTS, random(), random)),
    );
    const journal = ofField(field, JOURNALS, random() < 0.5 ? hashed(group, 3) : random(), random);
    const cited = Array.from({ length: age > 0 && random() < 0.5 ? 1 + moreReferences() : 0 }, () => {
      const earlier = Math.floor(recent(random() < 0.7 ? 8 : 30, startOf(age)));
      return `m${random() < 0.7 && earlier >= FIELDS ? earlier - ((earlier - field) % FIELDS) : earlier}`;
    });
    const record = {
      source: 'synthetic',
      id: `m${paper}`,
      year: FIRST_YEAR + age,
      title: `Synthetic ${Array.from({ length: 11 }, () => word(zipf(random(), 100_000))).join(' ')}`,
      citationCount: zipf(random() * random(), 2000),
      venue: { name: `Journal of ${capitalised(word(journal))}`, id: `J${journal}` },
      authors: Array.from(members, (member) => nameOf(group * GROUP_SIZE + member, age > 45)),
      concepts: Array.from(concepts, (concept) => ({ name: word(concept), id: `D${concept}` })),
      references: cited,
    };
    chunk += `${JSON.stringify(record)}\n`;
    if (chunk.length < 1 << 20) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export const writeMedlineShape = (path: string, total: number, from = 0, to = total): Promise<void> =>
  pipeline(lines(total, from, to), createGzip({ level: 1 }), createWriteStream(path));
