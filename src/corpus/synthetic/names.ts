import { ASPECTS, LANDS } from './vocabulary.js';

type Pattern = (first: string, second: string) => string;

export const wordsOf = (list: string): string[] => list.split(/,\s+/);

const aspects = wordsOf(ASPECTS);
const lands = wordsOf(LANDS);

// Each list's length shares no factor with the number of lands, so walking both at once meets every pair.
const JOURNALS: Pattern[] = [
  (land, topic) => `${land} Journal of ${topic}`,
  (land, topic) => `${land} ${topic} Letters`,
  (land, topic) => `${land} Review of ${topic}`,
  (land, topic) => `${land} Annals of ${topic}`,
  (land, topic) => `${land} ${topic} Reports`,
  (land, topic) => `${land} Proceedings in ${topic}`,
  (land, topic) => `${land} ${topic} Quarterly`,
  (land, topic) => `${land} Bulletin of ${topic}`,
];
const INSTITUTIONS: Pattern[] = [
  (land) => `University of ${land}`,
  (land) => `${land} Institute of Technology`,
  (land) => `${land} Academy of Sciences`,
  (land) => `${land} National Laboratory`,
];
const FUNDERS: Pattern[] = [
  (land, topic) => `${land} ${topic} Foundation`,
  (land, topic) => `${land} Council for ${topic}`,
];
/** Of function words only, or their wording would be found as concepts. */
const TITLES: Pattern[] = [
  (first, second) => `${first} and ${second}`,
  (first, second) => `On ${first} in ${second}`,
  (first, second) => `${first} through ${second}`,
  (first, second) => `From ${first} to ${second}`,
  (first, second) => `Between ${first} and ${second}`,
  (first, second) => `${first} after ${second}`,
  (first, second) => `${first} with and without ${second}`,
  (first, second) => `Towards ${first} via ${second}`,
  (first, second) => `Beyond ${first} and ${second}`,
  (first, second) => `${first} for ${second}`,
];

/** A different name for every rank: the plain words first, then compounds, then numbered compounds. */
export function conceptName(words: string[], modifiers: string[], rank: number): string {
  const word = words[rank % words.length];
  const round = Math.floor(rank / words.length);
  const modifier = round % (modifiers.length + 1);
  const lap = Math.floor(round / (modifiers.length + 1));
  const aspect = lap % (aspects.length + 1);
  const variant = Math.floor(lap / (aspects.length + 1));
  let name = modifier ? `${modifiers[modifier - 1]} ${word}` : word;
  if (aspect) name = `${aspects[(aspect + word.length) % aspects.length]} of ${name}`;
  return variant ? `${name} (type ${variant + 1})` : name;
}

function inventedName(patterns: Pattern[], topic: string, rank: number, part: string): string {
  const name = patterns[rank % patterns.length](lands[(rank + topic.length) % lands.length], topic);
  const round = Math.floor(rank / (patterns.length * lands.length));
  return round ? `${name} ${part} ${round + 1}` : name;
}

export const journalName = (topic: string, rank: number): string =>
  inventedName(JOURNALS, topic, rank, 'Series');

export const institutionName = (rank: number): string => inventedName(INSTITUTIONS, '', rank, 'Campus');

export const funderName = (topic: string, rank: number): string =>
  inventedName(FUNDERS, topic, rank, 'Programme');

/** Names the two shortest concepts. `choice`, from 0 to 1, picks the wording. */
export function titleOf(concepts: string[], choice: number): string {
  const [first, second] = concepts.toSorted((one, other) => one.length - other.length);
  const title = second ? TITLES[Math.floor(choice * TITLES.length)](first, second) : `On ${first}`;
  // A word with capitals of its own, like mRNA, stays as it is.
  return /^.[A-Z]/.test(title) ? title : title[0].toUpperCase() + title.slice(1);
}
