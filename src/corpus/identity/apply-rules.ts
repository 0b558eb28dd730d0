import { NONE } from '../columns/lists.js';
import type { NameRule } from '../records/record.js';
import type { ResolvedFacet } from './facets.js';
import { countAbove } from './lookup.js';
import type { Matching, Rules } from './matching.js';
import { mentionFinder } from './mention-finder.js';

export interface RuledGroups {
  groups: Int32Array;
  /** Each mention's group before rules merged any. */
  ownGroups: Int32Array;
  groupCount: number;
  /** The names of the groups that only a rule gave. */
  newNames: Map<number, string>;
  /** Pairs of groups that the user has said are two. */
  apart: [number, number][];
}

/** The rules, less the merges of pairs that another rule keeps apart. */
export function rulesInForce(rules: NameRule[]): NameRule[] {
  const pairOf = ({ from, to }: NameRule) => JSON.stringify([from, to].sort());
  const apart = new Set(rules.filter(({ keepsApart }) => keepsApart).map(pairOf));
  return rules.filter((rule) => rule.keepsApart ?? rule.papers ?? !apart.has(pairOf(rule)));
}

/** Follows merges to the group that each ends in, or to `NONE` if it is left out. */
export class MergedGroups {
  private readonly targets = new Map<number, number>();

  follow(group: number): number {
    for (let next; (next = this.targets.get(group)) !== undefined;) group = next;
    return group;
  }

  merge(from: number, to: number): void {
    const [source, target] = [this.follow(from), this.follow(to)];
    if (source !== NONE && source !== target) this.targets.set(source, target);
  }
}

/** Parts and merges groups as the user's rules say. `uses` decides where `to` names several. */
export function applyRules(
  matching: Matching,
  uses: Int32Array,
  rules?: Rules,
  earlier?: ResolvedFacet,
): RuledGroups {
  let groupCount = countAbove(matching.groups);
  const [newNames, apart] = [new Map<number, string>(), [] as [number, number][]];
  if (!rules?.list.length)
    return { groups: matching.groups, ownGroups: matching.groups, groupCount, newNames, apart };
  const list = rulesInForce(rules.list);
  const { named, written, alike } = mentionFinder(
    matching,
    list.flatMap(({ from, to }) => (to === null ? [from] : [from, to])),
    earlier,
  );
  const ownGroups = matching.groups.slice();

  for (const rule of list.filter(({ keepsApart }) => keepsApart)) {
    const { from, to } = rule;
    // A title shares the id of its abbreviation, so what is written as `from` leaves even if it has that id.
    const own = new Set(written(from).length > 0 ? written(from) : named(from));
    const others = to === null ? [] : named(to);
    const staying = new Set(others.filter((mention) => !own.has(mention)));
    // A name takes its plural and other spellings along, unless it is parted from one of those.
    const along = alike(from).some((mention) => staying.has(mention)) ? [] : alike(from);
    const leaving = [...own, ...along];
    if (leaving.length === 0 || staying.size === 0) {
      rules.onIdle(rule);
      continue;
    }
    const shared = new Set([...staying].map((mention) => ownGroups[mention]));
    for (const mention of leaving) if (shared.has(ownGroups[mention])) ownGroups[mention] = groupCount;
    groupCount++;
    for (const group of shared) apart.push([ownGroups[leaving[0]], group]);
  }

  const merging = list.filter(({ keepsApart }) => !keepsApart);
  const newGroups = new Map<string, number>();
  const groupsNamed = (text: string): number[] => {
    const mentions = named(text).toSorted((a, b) => uses[b] - uses[a]);
    const added = newGroups.get(matching.keyOf(text));
    return added !== undefined && mentions.length === 0
      ? [added]
      : mentions.map((mention) => ownGroups[mention]);
  };
  for (const { to } of merging) {
    if (to === null || groupsNamed(to).length > 0) continue;
    newNames.set(groupCount, to);
    newGroups.set(matching.keyOf(to), groupCount++);
  }
  const merged = new MergedGroups();
  for (const rule of merging) {
    const sources = groupsNamed(rule.from);
    if (sources.length === 0) rules.onIdle(rule);
    const target = rule.to === null ? NONE : groupsNamed(rule.to)[0];
    for (const group of sources) merged.merge(group, target);
  }
  return { groups: ownGroups.map((group) => merged.follow(group)), ownGroups, groupCount, newNames, apart };
}
