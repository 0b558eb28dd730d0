import type { Random } from '../../common/random.js';
import { oneOf } from './draws.js';
import { FIRST_YEAR, type Subfield } from './landscape.js';
import { wordsOf } from './names.js';

const OPENINGS = [
  (topic: string) => `Little is known about ${topic}.`,
  (topic: string) => `We revisit ${topic}.`,
  (topic: string) => `There is growing interest in ${topic}.`,
  (topic: string) => `This paper is about ${topic}.`,
];
const FINDINGS = [
  (first: string, second: string) => `We relate ${first} to ${second}.`,
  (first: string, second: string) => `We compare ${first} with ${second}.`,
  (first: string, second: string) => `Our results on ${first} also hold for ${second}.`,
  (first: string, second: string) => `We find that ${first} can be explained by ${second}.`,
];
const CLOSINGS = [
  (topic: string) => `We discuss what this means for ${topic}.`,
  (topic: string) => `More work is needed on ${topic}.`,
];

// The two lengths share no factor, so walking both lists at once meets every pair.
const QUALITIES = wordsOf(
  'sparse, layered, pulsed, federated, recursive, inverse, tethered, staggered, latent, mirrored, gated',
);
const TECHNIQUES = wordsOf('probing, tracing, annealing, profiling, sieving, stitching, cascading');
const PHRASES_A_SUBFIELD = 3;
const YEARS_BETWEEN_PHRASES = 7;
/** The share of a subfield's papers that a phrase reaches at last. Some never catch on. */
const PEAK_SHARES = [0.5, 0.25, 0.05, 0.35];
const YEARS_TO_PEAK = 6;

/** The invented techniques that a paper mentions. Each is coined in one subfield and year, and is no keyword. */
function emergingPhrases(random: Random, { index }: Subfield, year: number): string[] {
  const phrases = [];
  for (let turn = 0; turn < PHRASES_A_SUBFIELD; turn++) {
    const number = index * PHRASES_A_SUBFIELD + turn;
    const coined = FIRST_YEAR + 3 + turn * YEARS_BETWEEN_PHRASES + (index % YEARS_BETWEEN_PHRASES);
    const spread = Math.min(1, (year - coined + 1) / YEARS_TO_PEAK);
    if (random() < spread * PEAK_SHARES[number % PEAK_SHARES.length])
      phrases.push(`${QUALITIES[number % QUALITIES.length]} ${TECHNIQUES[number % TECHNIQUES.length]}`);
  }
  return phrases;
}

/** A few plain sentences that name every concept. */
export function abstractOf(random: Random, concepts: string[], subfield: Subfield, year: number): string {
  const sentences = [oneOf(random, OPENINGS)(concepts[0])];
  for (let at = 1; at + 1 < concepts.length; at += 2)
    sentences.push(oneOf(random, FINDINGS)(concepts[at], concepts[at + 1]));
  for (const phrase of emergingPhrases(random, subfield, year))
    sentences.push(`We use ${phrase}. Here ${phrase} is exact, and ${phrase} is cheap.`);
  if (concepts.length % 2 === 0) sentences.push(oneOf(random, CLOSINGS)(concepts[concepts.length - 1]));
  return sentences.join(' ');
}
