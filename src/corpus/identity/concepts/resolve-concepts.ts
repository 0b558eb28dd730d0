import type { Facet } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { listCount, type Lists } from '../../columns/lists.js';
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
import { largestFirst } from '../node-ids.js';
import { splitKeyword } from './acronyms.js';
import { conceptKey, keyOfWords } from './concept-key.js';
import { doubtfulConcepts } from './doubtful-concepts.js';
import { mergeReason } from './merge-reason.js';
import { settleAcronyms, type Acronym, type Keyword, type Meaning } from './settle-acronyms.js';

/** Null for a coded concept. */
const keywordsOf = ({ groups, hasSourceId, namesOf }: Matching): (Keyword | null)[] =>
  Array.from(groups, (_, mention) => {
    if (hasSourceId(mention)) return null;
    const { words, definition } = splitKeyword(namesOf(mention)[0]);
    return { key: keyOfWords(words), words, definition };
  });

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
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const meaning = unsettled[items[at]]?.meanings.find(({ papers }) => papers.has(paper));
      settled.items[at] = (meaning && mentionOf(meaning)) ?? items[at];
    }
  }
  return settled;
}

function matchKeywords(given: GivenPapers, keywords: (Keyword | null)[], byName: Matching) {
  const acronyms = settleAcronyms(given, keywords);
  const merged = longFormMerger(new Set(acronyms.values()));
  const acronymOf = keywords.map((keyword) => (keyword ? acronyms.get(keyword.key) : undefined));
  const groupKeys = keywords.map((keyword, mention) =>
    keyword ? merged(acronymOf[mention]?.settled?.longForms[0] ?? keyword.key) : `id ${byName.idOf(mention)}`,
  );
  const uses = countMentions(keywords.length, given.concepts.ofPaper.items);
  const leadingOfKey = new Map<string, number>();
  for (const mention of largestFirst(uses)) {
    if (keywords[mention] && !leadingOfKey.has(groupKeys[mention]))
      leadingOfKey.set(groupKeys[mention], mention);
  }
  const mentionOf = ({ longForms }: Meaning) => leadingOfKey.get(merged(longForms[0]));
  const unsettled = acronymOf.map((acronym) => (acronym?.settled ? undefined : acronym));

  const nameOf = (mention: number) => byName.namesOf(mention)[0].trim();
  const doubts: Doubt[] = doubtfulConcepts(
    leadingOfKey.values(),
    (mention) => keywords[mention]?.words ?? [],
  );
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
    groups: groupsByKey(keywords.length, (mention) => groupKeys[mention]),
    keyOfMention: (mention) => keywords[mention]?.key,
    keyOf: conceptKey,
    namesOf: (mention) => [nameOf(mention), ...(definedNames.get(groupKeys[mention]) ?? [])],
    nameOf(mentions) {
      const spelt = mentions.filter((mention) => !acronymOf[mention]?.settled);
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
  const keywords = keywordsOf(byName);
  const { matching, ofPaper } = keywords.some(Boolean)
    ? matchKeywords(given, keywords, byName)
    : { matching: { ...byName, keyOf: conceptKey }, ofPaper: given.concepts.ofPaper };
  return buildFacet(ofPaper, matching, { rules, earlier: earlier?.dataset.concepts }).facet;
}
