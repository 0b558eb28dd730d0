import { groupPositions, IntColumn, NONE, pick } from '../columns/lists.js';
import { StringsBuilder } from '../columns/strings.js';
import type { Identity } from './facets.js';
import { countAbove } from './lookup.js';

/** The first position of each pair. `first` is below `second`. */
function distinctPairs(first: Int32Array, second: Int32Array): Int32Array {
  const lastPartner = new Int32Array(countAbove(second)).fill(NONE);
  return groupPositions(first, lastPartner.length).items.filter((at) => {
    const isNew = lastPartner[second[at]] !== first[at];
    lastPartner[second[at]] = first[at];
    return isNew;
  });
}

/** Collects what was merged and what was left in doubt, for `surprisal names`. */
export class Decisions {
  private readonly settledPairs = new Set<string>();
  private readonly reasons: string[] = [];
  private readonly merges = {
    names: new StringsBuilder(),
    nodes: new IntColumn(),
    uses: new IntColumn(),
    reasons: new IntColumn(),
  };
  private readonly doubts = { first: new IntColumn(), second: new IntColumn(), reasons: new IntColumn() };

  merged(name: string, node: number, uses: number, reason: string): void {
    this.merges.names.add(name);
    this.merges.nodes.push(node);
    this.merges.uses.push(uses);
    this.merges.reasons.push(this.indexOf(reason));
  }

  /** The user has said that these are two, so they are in no doubt. */
  settled(first: number, second: number): void {
    this.settledPairs.add(`${first} ${second}`).add(`${second} ${first}`);
  }

  doubted(first: number, second: number, reason: string): void {
    if (first === second || first === NONE || second === NONE) return;
    if (this.settledPairs.size > 0 && this.settledPairs.has(`${first} ${second}`)) return;
    this.doubts.first.push(Math.min(first, second));
    this.doubts.second.push(Math.max(first, second));
    this.doubts.reasons.push(this.indexOf(reason));
  }

  finish(): Pick<Identity, 'merges' | 'doubts' | 'reasons'> {
    const { merges, doubts, reasons } = this;
    const distinct = distinctPairs(doubts.first.finish(), doubts.second.finish());
    return {
      merges: {
        names: merges.names.finish(),
        nodes: merges.nodes.finish(),
        uses: merges.uses.finish(),
        reasons: new Uint8Array(merges.reasons.finish()),
      },
      doubts: {
        first: pick(doubts.first.values, distinct),
        second: pick(doubts.second.values, distinct),
        reasons: new Uint8Array(pick(doubts.reasons.values, distinct)),
      },
      reasons,
    };
  }

  private indexOf(reason: string): number {
    const index = this.reasons.indexOf(reason);
    return index >= 0 ? index : this.reasons.push(reason) - 1;
  }
}
