import { seededRandom, type Random } from '../../common/random.js';

/** A lasting number in [0, 1) for each member of a population, which takes no memory however many there are. */
export type Trait = (member: number) => number;

export function seededTrait(seed: number, label: string): Trait {
  const salt = Math.floor(seededRandom(seed, 'synthetic', label)() * 2 ** 32);
  return (member) => {
    // The finaliser of MurmurHash3.
    let bits = member ^ salt;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const below = (random: Random, count: number): number => Math.floor(random() * count);

export const oneOf = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)];

/** Turns a uniform number into a rank below `count` by Zipf's law: rank r has a chance near 1 / (r + 2). */
export const zipfRank = (uniform: number, count: number): number =>
  Math.floor(2 * Math.exp(uniform * Math.log(1 + count / 2)) - 2);

/** One of `items`, with a chance in proportion to its weight. */
export function weighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let rest = random() * items.reduce((sum, item) => sum + weightOf(item), 0);
  return items.find((item) => (rest -= weightOf(item)) < 0) ?? items[0];
}
