import { findPapers } from '../../dataset.js';
import { listAt, listLength, NONE } from '../../columns/lists.js';
import { parsePersonName, personNameOf } from '../../records/names.js';
import type { NameRule } from '../../records/record.js';
import { indexOfString, StringTableBuilder, type StringTable } from '../../columns/strings.js';
import { MergedGroups, rulesInForce } from '../apply-rules.js';
import type { Rules } from '../matching.js';
import { numberedId, withinIndexLimit } from '../node-ids.js';
import { nameKeyOf } from './author-ids.js';
import type { Authorships } from './authorships.js';
import type { Roster } from './roster.js';
import { blockKey, spellingAt, spellingOf } from './spellings.js';

export interface RuledAuthors {
  /** Each authorship's person after the rules, or `NONE`. Those from `roster.count` on are made by rules. */
  personOf: Int32Array;
  ids: StringTable;
  newNames: Map<number, string>;
  /** Pairs of people who the user has said are two. */
  apart: [number, number][];
}

/** The authorships that are written as this name is. */
function spelt({ spellings, ofSpelling }: Authorships, name: string): number[] {
  const parsed = parsePersonName(name);
  const block = indexOfString(spellings.blocks, blockKey(parsed));
  if (block === NONE) return [];
  return [...listAt(spellings.ofBlock, block)]
    .filter((spelling) => personNameOf(spellingAt(spellings, spelling)).key === parsed.key)
    .flatMap((spelling) => [...listAt(ofSpelling, spelling)]);
}

/** Moves papers between people, and merges people, as the user's rules say. `withId` knows former ids too. */
export function applyAuthorRules(
  all: Authorships,
  roster: Roster,
  { list, onIdle }: Rules,
  known: { ids: StringTable; withId: (id: string) => number },
): RuledAuthors {
  const personOf = roster.personOf.slice();
  const ids = new StringTableBuilder(known.ids);
  const newNames = new Map<number, string>();
  const madeByRule = new Map<string, number>();
  const merged = new MergedGroups();
  const apart: [number, number][] = [];
  const sizeOf = (person: number) => listLength(roster.authorships, person);

  /** A name stands for the people who go by it, and for any other papers that are signed with it. */
  const named = (text: string): { people: number[]; strays: number[] } => {
    const { key } = parsePersonName(text);
    const person = known.withId(text) === NONE ? madeByRule.get(key) : known.withId(text);
    if (person !== undefined) return { people: [person], strays: [] };
    const authorships = spelt(all, text);
    const signers = [...new Set(authorships.map((at) => roster.personOf[at]))];
    const people = new Set(signers.filter((signer) => nameKeyOf(all, roster, signer) === key));
    return {
      people: [...people].sort((a, b) => sizeOf(b) - sizeOf(a)),
      strays: authorships.filter((at) => !people.has(roster.personOf[at])),
    };
  };
  const existing = (text: string): number => {
    const { people, strays } = named(text);
    return people.at(0) ?? (strays.length > 0 ? roster.personOf[strays[0]] : NONE);
  };
  const make = (name: string): number => {
    const [person, { key }] = [ids.count, parsePersonName(name)];
    for (let number = 1; ids.count === person; number++) ids.add(numberedId(withinIndexLimit(key), number));
    newNames.set(person, name);
    return person;
  };

  const keepApart = ({ from, to }: NameRule): boolean => {
    const [one, other] = [existing(from), to === null ? NONE : existing(to)];
    if (one === NONE || other === NONE) return false;
    const alike = known.withId(from) === NONE ? spelt(all, from).filter((at) => personOf[at] === other) : [];
    // "Xiao Ming" can be parted from "Xiaoming", though they have one key.
    const exact = indexOfString(all.spellings.texts, spellingOf(parsePersonName(from)));
    const leaving =
      alike.length < sizeOf(other)
        ? alike
        : alike.filter((at) => all.spellings.ofMention[all.given.authors.ofPaper.items[at]] === exact);
    const isSplit = leaving.length > 0 && leaving.length < sizeOf(other);
    const person = isSplit ? make(from) : one;
    if (isSplit) for (const at of leaving) personOf[at] = person;
    if (isSplit) madeByRule.set(parsePersonName(from).key, person);
    apart.push([person, other]);
    return person !== other;
  };
  const merge = ({ from, to }: NameRule): boolean => {
    const [{ people, strays }, target] = [named(from), to === null ? NONE : existing(to)];
    for (const person of people) merged.merge(person, target);
    for (const at of strays) personOf[at] = target;
    return people.length + strays.length > 0;
  };
  const movePapers = ({ from, to, papers = [] }: NameRule): boolean => {
    const { people, strays } = named(from);
    const [sources, target] = [
      new Set(people.map((person) => merged.follow(person))),
      to === null ? NONE : existing(to),
    ];
    const { offsets } = all.given.authors.ofPaper;
    const movedOf = (paper: number) => {
      let moved = 0;
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        if (!sources.has(merged.follow(personOf[at])) && !strays.includes(at)) continue;
        personOf[at] = target;
        moved++;
      }
      return moved;
    };
    return papers.map((id) => findPapers(all.given.columns, id).filter(movedOf).length).every(Boolean);
  };

  const rules = rulesInForce(list);
  for (const rule of rules) if (rule.keepsApart && !keepApart(rule)) onIdle(rule);
  for (const { to, keepsApart } of rules) {
    if (to !== null && !keepsApart && existing(to) === NONE)
      madeByRule.set(parsePersonName(to).key, make(to));
  }
  for (const rule of rules) if (!rule.keepsApart && !(rule.papers ? movePapers : merge)(rule)) onIdle(rule);
  return { personOf: personOf.map((person) => merged.follow(person)), ids: ids.finish(), newNames, apart };
}
