import type { NameRule } from './record.js';
import type { Mention } from './sources.js';

/** The rules for one kind of node, and whom to tell of one that names nothing in the corpus. */
export interface Rules {
  list: NameRule[];
  onIdle: (rule: NameRule) => void;
}

/** How one kind of node is recognised. */
export interface Matching {
  /** The node's id for each mention, in order. */
  ids: string[];
  /** The folded forms under which a rule may name a mention. */
  spellingsOf: (mention: Mention) => string[];
}

/** Each mention's id after the rules, null if it is left out, and the name of each id that only a rule gave. */
export function applyRules(
  mentions: Mention[],
  { ids, spellingsOf }: Matching,
  rules?: Rules,
): { finalIds: (string | null)[]; newNames: Map<string, string> } {
  const newNames = new Map<string, string>();
  if (!rules?.list.length) return { finalIds: ids, newNames };
  const spell = (name: string) => spellingsOf({ name, id: undefined, others: [] })[0];
  const named = rules.list.flatMap(({ from, to }) => (to === null ? [from] : [from, to]));
  const idsOfSpelling = new Map(named.map((name) => [spell(name), new Set<string>()]));
  mentions.forEach((mention, at) => {
    for (const spelling of spellingsOf(mention)) idsOfSpelling.get(spelling)?.add(ids[at]);
  });
  const allIds = new Set(ids);
  const idsNamedBy = (text: string) =>
    allIds.has(text) ? [text] : [...(idsOfSpelling.get(spell(text)) ?? [])];

  const mergedInto = new Map<string, string | null>();
  const follow = (id: string | null): string | null => {
    const next = id === null ? undefined : mergedInto.get(id);
    return next === undefined ? id : follow(next);
  };
  for (const { to } of rules.list)
    if (to !== null && idsNamedBy(to).length === 0) newNames.set(spell(to), to);
  for (const rule of rules.list) {
    const { from, to } = rule;
    const target = to === null ? null : follow(idsNamedBy(to).at(0) ?? spell(to));
    // A name that the corpus lacks can still be a link in a chain of rules.
    const merged = [...idsNamedBy(from), ...(newNames.has(spell(from)) ? [spell(from)] : [])];
    if (merged.length === 0) rules.onIdle(rule);
    for (const id of merged.map(follow)) if (id !== null && id !== target) mergedInto.set(id, target);
  }
  return { finalIds: ids.map(follow), newNames };
}
