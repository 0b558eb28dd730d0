import { groupPositions, IntColumn, listAt, ListsBuilder, NONE, type Lists } from '../lists.js';
import { indexOfString, StringTableBuilder } from '../strings.js';
import type { Lookup } from './facets.js';

export function lookUp({ texts, targets }: Lookup, text: string): number[] {
  const index = indexOfString(texts, text);
  return index === NONE ? [] : [...listAt(targets, index)];
}

export class LookupBuilder {
  private readonly texts = new StringTableBuilder();
  private readonly sources = new IntColumn();
  private readonly targets = new IntColumn();
  private readonly weights = new IntColumn();

  /** Returns the text's index. */
  add(text: string, target: number, weight = 1): number {
    const source = this.texts.add(text);
    this.sources.push(source);
    this.targets.push(target);
    this.weights.push(weight);
    return source;
  }

  finish(): Lookup {
    const entries = groupPositions(this.sources.finish(), this.texts.count);
    return {
      texts: this.texts.finish(),
      targets: rankTargets(entries, this.targets.values, this.weights.values),
    };
  }
}

/** For each list of entries, their distinct targets, the heaviest first. Entries weigh 1 unless told otherwise. */
export function rankTargets({ offsets, items }: Lists, targets: Int32Array, weights?: Int32Array): Lists {
  const ranked = new ListsBuilder();
  for (let list = 0; list + 1 < offsets.length; list++) {
    const start = offsets[list];
    const end = offsets[list + 1];
    let same = start;
    while (same < end && targets[items[same]] === targets[items[start]]) same++;
    if (same < end) {
      const sums = new Map<number, number>();
      for (let at = start; at < end; at++) {
        const target = targets[items[at]];
        if (target !== NONE) sums.set(target, (sums.get(target) ?? 0) + (weights?.[items[at]] ?? 1));
      }
      for (const [target] of [...sums].sort((a, b) => b[1] - a[1])) ranked.push(target);
    } else if (start < end && targets[items[start]] !== NONE) ranked.push(targets[items[start]]);
    ranked.endList();
  }
  return ranked.finish();
}
