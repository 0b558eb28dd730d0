import { NONE } from '../../columns/lists.js';
import type { Block, Career } from './career.js';
import type { People } from './people.js';
import { againstUnshared, type SharedClues } from './shared-clues.js';
import { personOfCareer } from './start-careers.js';
import { BEYOND_RIVALRY, SURE, WEIGHTS, WORTH_A_LOOK, YEARS_OF_SILENCE } from './weights.js';

/** On names alone, a career is compared with this many that come before it in the alphabet. */
const NEIGHBOURS = 12;

/** So few careers are quicker to compare by name than to gather clues for. */
const FEW = 6;

interface Pair {
  one: Career;
  other: Career;
  evidence: number;
  odds: number;
}

function forProlific(one: Career, other: Career): number {
  const size = Math.max(one.size, other.size);
  return size === 1 ? 0 : WEIGHTS.prolific * Math.log(size);
}

/** Joins the careers of one block that are likelier one person's than two people's, the likeliest first. */
export class CareerJoiner {
  constructor(
    private readonly people: People,
    private readonly sharedClues: SharedClues,
  ) {}

  /** Sure matches come first, so that the doubtful ones are weighed on whole careers. */
  join(block: Block): void {
    const { careers } = block;
    if (careers.length <= FEW && !this.mayJoinAny(careers)) return;
    this.sharedClues.gather(block);
    for (const pair of this.pairsOf(block, careers, SURE))
      if (this.oddsNow(pair) > SURE) this.unite(pair.one, pair.other);
    const left = careers.filter((career) => career.current === career);
    if (left.length < 2) return;
    const pairs = this.pairsOf(block, left, WORTH_A_LOOK);
    if (pairs.length > 0) this.joinOrDoubt(pairs);
  }

  private joinOrDoubt(pairs: Pair[]): void {
    const { people } = this;
    const pairsOfCareer = new Map<Career, Pair[]>();
    for (const pair of pairs) {
      for (const career of [pair.one, pair.other]) {
        if (!pairsOfCareer.get(career)?.push(pair)) pairsOfCareer.set(career, [pair]);
      }
    }
    const doubted = new Set<Career>();
    for (const pair of pairs) {
      const { one, other } = pair;
      let odds = this.oddsNow(pair);
      if (odds > 0)
        odds -= Math.log1p(this.rivalry(one, other, pairsOfCareer) + this.rivalry(other, one, pairsOfCareer));
      if (odds > 0) {
        this.unite(one, other);
        if (odds < SURE) people.markGuessed(personOfCareer(one, people));
      } else if (one.current !== other.current && !one.current.sharesAPaperWith(other.current)) {
        const smaller = one.current.size < other.current.size ? one.current : other.current;
        if (doubted.has(smaller)) continue;
        doubted.add(smaller);
        people.doubts.push(personOfCareer(one, people));
        people.doubts.push(personOfCareer(other, people));
      }
    }
  }

  private mayJoinAny(careers: Career[]): boolean {
    return careers.some((one, at) =>
      careers.some((other, otherAt) => otherAt < at && this.priorOdds(one, other) > -Infinity),
    );
  }

  /** The log odds before any clue. */
  private priorOdds(one: Career, other: Career): number {
    if (one.isGuest && other.isGuest) return -Infinity;
    const gap = Math.max(one.firstYear - other.lastYear, other.firstYear - one.lastYear) - YEARS_OF_SILENCE;
    const reading = one.isGuest || other.isGuest ? WEIGHTS.otherReading : 0;
    return (
      one.names.oddsWith(other.names) + WEIGHTS.gap * Math.max(0, gap) + reading + forProlific(one, other)
    );
  }

  private areTwo(one: Career, other: Career): boolean {
    const areKnown = one.person !== NONE && other.person !== NONE;
    return (areKnown && this.people.areToldApart(one.person, other.person)) || one.sharesAPaperWith(other);
  }

  private isKept({ current }: Career): boolean {
    return this.people.isKept(current.person);
  }

  /** A pair's odds, given the joins since it was found. Two kept people stay two, or earlier years' scores would move. */
  private oddsNow({ one: { current: one }, other: { current: other }, evidence }: Pair): number {
    if (one === other || this.areTwo(one, other)) return -Infinity;
    const areKept = this.isKept(one) && this.isKept(other);
    return areKept ? -Infinity : this.priorOdds(one, other) + evidence;
  }

  /** The pairs above `leastOdds`, the likeliest first. Of the sure ones, those that no other could rival are joined instead. */
  private pairsOf(block: Block, careers: Career[], leastOdds: number): Pair[] {
    const pairs: Pair[] = [];
    const areSure = leastOdds === SURE;
    const consider = (one: Career, other: Career, evidence: number) => {
      if ((one.isSettled && other.isSettled) || one.current === other.current) return;
      const highest = Math.max(one.names.highestOdds, other.names.highestOdds);
      if (highest + forProlific(one, other) + evidence <= leastOdds) return;
      const odds = this.priorOdds(one, other) + evidence;
      if (odds <= leastOdds) return;
      const pair = { one, other, evidence, odds };
      // Kept people are always each other's rivals, since a paper cannot join two of them.
      const hasRivals =
        one.names !== other.names || odds < BEYOND_RIVALRY || this.isKept(one) || this.isKept(other);
      if (!areSure || hasRivals) pairs.push(pair);
      else if (this.oddsNow(pair) > SURE) this.unite(one, other);
    };
    const lastLinked = careers.map(() => 0);
    this.sharedClues.forEachPair(block, careers, (earlier, later, evidence) => {
      if (later - earlier <= NEIGHBOURS) lastLinked[later] |= 1 << (later - earlier);
      consider(careers[earlier], careers[later], evidence);
    });
    for (let later = 1; !areSure && later < careers.length; later++) {
      const other = careers[later];
      for (let step = 1; step <= Math.min(later, NEIGHBOURS); step++) {
        const one = careers[later - step];
        if (!(lastLinked[later] & (1 << step)) && !one.isGuest && !other.isGuest)
          consider(one, other, againstUnshared(one, other));
      }
    }
    return pairs.sort((a, b) => b.odds - a.odds);
  }

  /** The summed odds that `career` belongs instead to someone who cannot be `partner`, as "J" to John and not Jane. */
  private rivalry(career: Career, partner: Career, pairsOfCareer: Map<Career, Pair[]>): number {
    const [own, chosen] = [career.current, partner.current];
    const rivals = new Map<Career, number>();
    for (const pair of pairsOfCareer.get(career)?.slice(0, 2 * NEIGHBOURS) ?? []) {
      const rival = (pair.one === career ? pair.other : pair.one).current;
      if (rival === own || rival === chosen || rivals.has(rival)) continue;
      if (!this.areTwo(rival, chosen) && this.priorOdds(rival, chosen) > 2 * WORTH_A_LOOK) continue;
      rivals.set(rival, Math.exp(this.oddsNow(pair)) * Math.sqrt(rival.size / chosen.size));
    }
    let sum = 0;
    for (const odds of rivals.values()) sum += odds;
    return sum;
  }

  private unite({ current: one }: Career, { current: other }: Career): void {
    if (one.person !== NONE && other.person !== NONE) this.people.join(one.person, other.person);
    if (one.size >= other.size) one.takeIn(other);
    else other.takeIn(one);
  }
}
