import { NONE } from '../lists.js';
import { foldName } from '../names.js';
import type { NameRule } from '../record.js';
import { stringAt } from '../strings.js';
import type { ResolvedFacet } from './facets.js';
import { successorsOf } from './find-nodes.js';
import type { Matching, Rules } from './matching.js';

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

/** The rules that no later one contradicts. */
export function rulesInForce(rules: NameRule[]): NameRule[] {
  const pairOf = ({ from, to }: NameRule) => JSON.stringify([from, to].sort());
  const last = new Map(rules.filter(({ papers }) => !papers).map((rule) => [pairOf(rule), rule]));
  return rules.filter((rule) => rule.papers ?? !last.get(pairOf(rule))?.keepsApart === !rule.keepsApart);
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

/** Finds the mentions that each text of the rules names: by id, else by spelling, else by key. */
function mentionFinder({ groups, idOf, namesOf, keyOf }: Matching, texts: string[], earlier?: ResolvedFacet) {
  const earlierName = (id: string) =>
    earlier ? successorsOf(earlier, id).map((node) => stringAt(earlier.names, node)) : [];
  const names = [...texts, ...texts.flatMap(earlierName)];
  const listsFor = (keys: string[]) => new Map(keys.map((key) => [key, [] as number[]]));
  const [byId, bySpelling, byKey] = [texts, names.map(foldName), names.map((name) => keyOf(name))].map(
    listsFor,
  );
  groups.forEach((group, mention) => {
    if (group === NONE) return;
    byId.get(idOf(mention))?.push(mention);
    for (const name of namesOf(mention)) {
      bySpelling.get(foldName(name))?.push(mention);
      byKey.get(keyOf(name))?.push(mention);
    }
  });
  const spelt = (name: string) => bySpelling.get(foldName(name)) ?? [];
  const keyed = (name: string) => byKey.get(keyOf(name)) ?? [];
  const named = (text: string) =>
    [byId.get(text), spelt(text), keyed(text), earlierName(text).flatMap(spelt)].find(
      (some) => some?.length,
    ) ?? [];
  return { named, keyed };
}

/** Parts and merges groups as the user's rules say. `uses` decides where `to` names several. */
export function applyRules(
  matching: Matching,
  uses: Int32Array,
  rules?: Rules,
  earlier?: ResolvedFacet,
): RuledGroups {
  let groupCount = matching.groups.reduce((most, group) => Math.max(most, group + 1), 0);
  const [newNames, apart] = [new Map<number, string>(), [] as [number, number][]];
  if (!rules?.list.length)
    return { groups: matching.groups, ownGroups: matching.groups, groupCount, newNames, apart };
  const list = rulesInForce(rules.list);
  const { named, keyed } = mentionFinder(
    matching,
    list.flatMap(({ from, to }) => (to === null ? [from] : [from, to])),
    earlier,
  );
  const ownGroups = matching.groups.slice();

  for (const rule of list.filter(({ keepsApart }) => keepsApart)) {
    const { from, to } = rule;
    const staying = new Set(to === null ? [] : named(to));
    // A name takes its plural and other spellings along, unless it is parted from one of those.
    const alike = keyed(from).some((mention) => staying.has(mention)) ? [] : keyed(from);
    const leaving = [...named(from), ...alike].filter((mention) => !staying.has(mention));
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
