import { IntColumn, NONE } from '../columns/lists.js';
import { StringsBuilder } from '../columns/strings.js';
import type { Identity } from './facets.js';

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
    this.doubts.first.push(first);
    this.doubts.second.push(second);
    this.doubts.reasons.push(this.indexOf(reason));
  }

  finish(): Pick<Identity, 'merges' | 'doubts' | 'reasons'> {
    const { merges, doubts, reasons } = this;
    return {
      merges: {
        names: merges.names.finish(),
        nodes: merges.nodes.finish(),
        uses: merges.uses.finish(),
        reasons: Uint8Array.from(merges.reasons.finish()),
      },
      doubts: {
        first: doubts.first.finish(),
        second: doubts.second.finish(),
        reasons: Uint8Array.from(doubts.reasons.finish()),
      },
      reasons,
    };
  }

  private indexOf(reason: string): number {
    const index = this.reasons.indexOf(reason);
    return index >= 0 ? index : this.reasons.push(reason) - 1;
  }
}
