import type { Facet } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { indexes, listAt, listCount, type Lists } from '../../columns/lists.js';
import { nameAt } from '../../records/mentions.js';
import { foldName } from '../../records/names.js';
import { stringCount } from '../../columns/strings.js';
import { buildFacet } from '../build-facet.js';
import { matchByName } from '../match-by-name.js';
import {
  countMentions,
  groupsByKey,
  type Doubt,
  type EarlierImport,
  type Matching,
  type Rules,
} from '../matching.js';
import { splitKeyword } from './acronyms.js';
import { conceptKey, keyOfWords } from './concept-key.js';
import { doubtfulConcepts } from './doubtful-concepts.js';
import { mergeReason } from './merge-reason.js';
import { settleAcronyms, type Acronym, type Keyword, type Meaning } from './settle-acronyms.js';

/** Null for a coded concept. One source may give its id where another gives the bare name. */
function keywordsOf({ concepts: { mentions } }: GivenPapers): (Keyword | null)[] {
  const named = Array.from(indexes(stringCount(mentions)), (mention) => nameAt(mentions, mention));
  const codedNames = new Set(named.flatMap(({ name, id }) => (id ? foldName(name) : [])));
  return named.map(({ name, id }) => {
    if (id || (codedNames.size > 0 && codedNames.has(foldName(name)))) return null;
    const { words, definition } = splitKeyword(name);
    return { key: keyOfWords(words), definition };
  });
}

/** Leads each long form of an acronym's meaning to one of them. */
function longFormMerger(acronyms: Iterable<Acronym>): (key: string) => string {
  const mergedInto = new Map<string, string>();
  const follow = (key: string): string => {
    const next = mergedInto.get(key);
    return next === undefined ? key : follow(next);
  };
  for (const { meanings } of acronyms) {
    for (const { longForms } of meanings) {
      const [first, ...others] = new Set(longForms.map(follow));
      for (const other of others) mergedInto.set(other, first);
    }
  }
  return follow;
}

/** Where a paper settles an acronym that the corpus does not, puts a mention of its long form in its place. */
function settleInPapers(
  { offsets, items }: Lists,
  unsettled: (Acronym | undefined)[],
  mentionOf: (meaning: Meaning) => number | undefined,
): Lists {
  const settled = { offsets, items: items.slice() };
  for (let paper = 0; paper < listCount(settled); paper++) {
    const mentions = listAt(settled, paper);
    mentions.forEach((mention, at) => {
      const meaning = unsettled[mention]?.meanings.find(({ papers }) => papers.has(paper));
      mentions[at] = (meaning && mentionOf(meaning)) ?? mention;
    });
  }
  return settled;
}

function matchKeywords(given: GivenPapers, keywords: (Keyword | null)[], byName: Matching) {
  const acronyms = settleAcronyms(given, keywords);
  const merged = longFormMerger(new Set(acronyms.values()));
  const acronymOf = (mention: number) => acronyms.get(keywords[mention]?.key ?? '');
  const groupKey = (mention: number) => {
    const key = acronymOf(mention)?.settled?.longForms[0] ?? keywords[mention]?.key;
    return key === undefined ? `id ${byName.idOf(mention)}` : merged(key);
  };
  const uses = countMentions(keywords.length, given.concepts.ofPaper.items);
  const leadingOfKey = new Map<string, number>();
  for (const mention of indexes(keywords.length).sort((a, b) => uses[b] - uses[a] || a - b)) {
    if (keywords[mention] && !leadingOfKey.has(groupKey(mention)))
      leadingOfKey.set(groupKey(mention), mention);
  }
  const mentionOf = ({ longForms }: Meaning) => leadingOfKey.get(merged(longForms[0]));
  const unsettled = keywords.map((_, mention) =>
    acronymOf(mention)?.settled ? undefined : acronymOf(mention),
  );

  const nameOf = (mention: number) => byName.namesOf(mention)[0].trim();
  const doubts: Doubt[] = doubtfulConcepts(leadingOfKey.values(), nameOf);
  for (const first of leadingOfKey.values()) {
    for (const second of unsettled[first]?.meanings.flatMap((meaning) => mentionOf(meaning) ?? []) ?? []) {
      doubts.push({ first, second, reason: 'an acronym that may also mean something else' });
    }
  }
  // Texts and searches find a concept by its acronym and long form, even where no keyword spells it so.
  const definedNames = new Map<string, string[]>();
  for (const { letters, settled } of new Set(acronyms.values())) {
    if (!settled) continue;
    const key = merged(settled.longForms[0]);
    definedNames.set(key, [...(definedNames.get(key) ?? []), letters.toUpperCase(), settled.name]);
  }
  const matching: Matching = {
    ...byName,
    groups: groupsByKey(keywords.length, groupKey),
    keyOf: conceptKey,
    namesOf: (mention) => [nameOf(mention), ...(definedNames.get(groupKey(mention)) ?? [])],
    nameOf(mentions) {
      const spelt = mentions.filter((mention) => !acronymOf(mention)?.settled);
      const names = (spelt.length > 0 ? spelt : mentions).map(nameOf);
      const name = (names.find((it) => /\p{Ll}/u.test(it)) ?? names[0]) || byName.idOf(mentions[0]);
      const goesByAcronym = spelt.length > 0 && spelt[0] !== mentions[0] && !splitKeyword(name).definition;
      return goesByAcronym ? `${name} (${nameOf(mentions[0])})` : name;
    },
    reasonOf: (mention, leading) =>
      keywords[mention] ? mergeReason(nameOf(mention), nameOf(leading)) : 'one code',
    doubts,
  };
  return { matching, ofPaper: settleInPapers(given.concepts.ofPaper, unsettled, mentionOf) };
}

/** Makes one concept of the spellings of a keyword, and of its acronym. Coded concepts go by their ids alone. */
export function resolveConcepts(given: GivenPapers, rules: Rules, earlier: EarlierImport | null): Facet {
  const byName = matchByName(given.concepts.mentions);
  const keywords = keywordsOf(given);
  const { matching, ofPaper } = keywords.some(Boolean)
    ? matchKeywords(given, keywords, byName)
    : { matching: { ...byName, keyOf: conceptKey }, ofPaper: given.concepts.ofPaper };
  return buildFacet(ofPaper, matching, { rules, earlier: earlier?.dataset.concepts }).facet;
}
