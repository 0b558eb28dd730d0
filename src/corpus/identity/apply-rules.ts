import { NONE } from '../lists.js';
import type { Matching, Rules } from './matching.js';

/** Each mention's group after the rules, and the name of each group that only a rule gave. */
export function applyRules(
  { groups, idOf, namesOf, keyOf }: Matching,
  rules?: Rules,
): { groups: Int32Array; newNames: Map<number, string> } {
  const newNames = new Map<number, string>();
  if (!rules?.list.length) return { groups, newNames };
  const named = rules.list.flatMap(({ from, to }) => (to === null ? [from] : [from, to]));
  const byKey = new Map(named.map((name) => [keyOf(name), new Set<number>()]));
  const byId = new Map(named.map((name) => [name, new Set<number>()]));
  let groupCount = 0;
  groups.forEach((group, mention) => {
    if (group === NONE) return;
    groupCount = Math.max(groupCount, group + 1);
    byId.get(idOf(mention))?.add(group);
    for (const name of namesOf(mention)) byKey.get(keyOf(name))?.add(group);
  });
  const namedBy = (text: string) => [
    ...((byId.get(text)?.size ? byId.get(text) : byKey.get(keyOf(text))) ?? []),
  ];
  for (const { to } of rules.list) {
    if (to === null || namedBy(to).length > 0) continue;
    newNames.set(groupCount, to);
    byKey.get(keyOf(to))?.add(groupCount++);
  }
  const mergedInto = new Map<number, number>();
  const follow = (group: number): number =>
    mergedInto.has(group) ? follow(mergedInto.get(group) ?? NONE) : group;
  for (const rule of rules.list) {
    const target = rule.to === null ? NONE : follow(namedBy(rule.to)[0]);
    if (namedBy(rule.from).length === 0) rules.onIdle(rule);
    for (const group of namedBy(rule.from).map(follow))
      if (group !== NONE && group !== target) mergedInto.set(group, target);
  }
  return { groups: groups.map(follow), newNames };
}
