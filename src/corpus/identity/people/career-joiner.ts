import type { Career } from './career.js';
import { nameOdds } from './name-odds.js';
import type { People } from './people.js';
import { againstUnshared, type SharedClues } from './shared-clues.js';
import { SURE, WEIGHTS, WORTH_A_LOOK, YEARS_OF_SILENCE } from './weights.js';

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

const byName = (a: Career, b: Career) =>
  a.names[0] === b.names[0] ? 0 : a.names[0].text < b.names[0].text ? -1 : 1;

/** Joins the careers of one block that are likelier one person's than two people's, the likeliest first. */
export class CareerJoiner {
  constructor(
    private readonly people: People,
    private readonly sharedClues: SharedClues,
    private readonly familySize: number,
  ) {}

  /** Sure matches come first, so that the doubtful ones are weighed on whole careers. */
  join(careers: Career[]): void {
    if (careers.length <= FEW && !this.mayJoinAny(careers)) return;
    careers.sort(byName);
    this.sharedClues.gather(careers);
    const sure = this.pairsOf(careers, SURE, false);
    for (const pair of sure) if (this.oddsNow(pair) > SURE) this.unite(pair);
    const left = careers.filter((career) => career.current === career);
    if (left.length < 2) return;
    const pairs = this.pairsOf(left, WORTH_A_LOOK, true);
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
        this.unite(pair);
        if (odds < SURE) this.people.markGuessed(one.person);
      } else if (one.current !== other.current && !one.current.sharesAPaperWith(other.current)) {
        const smaller = one.current.size < other.current.size ? one.current : other.current;
        if (doubted.has(smaller)) continue;
        doubted.add(smaller);
        this.people.doubts.push(one.person);
        this.people.doubts.push(other.person);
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
      nameOdds(one.names, other.names, this.familySize) +
      WEIGHTS.gap * Math.max(0, gap) +
      reading +
      WEIGHTS.prolific * Math.log(Math.max(one.size, other.size))
    );
  }

  private areTwo(one: Career, other: Career): boolean {
    return this.people.areToldApart(one.person, other.person) || one.sharesAPaperWith(other);
  }

  /** A pair's odds, given the joins since it was found. */
  private oddsNow({ one: { current: one }, other: { current: other }, evidence }: Pair): number {
    return one === other || this.areTwo(one, other) ? -Infinity : this.priorOdds(one, other) + evidence;
  }

  private pairsOf(careers: Career[], leastOdds: number, alsoByName: boolean): Pair[] {
    const pairs: Pair[] = [];
    const consider = (one: Career, other: Career, evidence: number) => {
      if (one.isSettled && other.isSettled) return;
      const odds = this.priorOdds(one, other) + evidence;
      if (odds > leastOdds) pairs.push({ one, other, evidence, odds });
    };
    const lastLinked = new Int32Array(careers.length);
    this.sharedClues.forEachPair(careers, (earlier, later, evidence) => {
      if (later - earlier <= NEIGHBOURS) lastLinked[later] |= 1 << (later - earlier);
      consider(careers[earlier], careers[later], evidence);
    });
    for (let later = 1; alsoByName && later < careers.length; later++) {
      for (let step = 1; step <= Math.min(later, NEIGHBOURS); step++) {
        const [one, other] = [careers[later - step], careers[later]];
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

  private unite({ one: { current: one }, other: { current: other } }: Pair): void {
    this.people.join(one.person, other.person);
    if (one.size >= other.size) one.takeIn(other);
    else other.takeIn(one);
  }
}
