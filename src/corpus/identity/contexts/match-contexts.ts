import type { GivenContexts } from '../../given-papers.js';
import { NONE } from '../../columns/lists.js';
import { contextAt } from '../../records/mentions.js';
import { foldContextName } from '../../records/names.js';
import { stringCount } from '../../columns/strings.js';
import { countMentions, type Matching } from '../matching.js';
import { joinAbbreviations } from '../titles/join-abbreviations.js';
import { matchingOf } from '../titles/matching-of.js';
import type { Title } from '../titles/title.js';
import { conferenceKey, contextKey } from './conferences.js';
import { contextName } from './context-name.js';
import { ContextNames } from './context-names.js';
import { joinByWorks } from './join-by-works.js';
import { joinConferences } from './join-conferences.js';
import { isPlaceholder } from './placeholders.js';
import { statedIds, type ContextMention } from './stated-names.js';

/** Two names that a source has standardised, and that are both in wide use, are likely two journals. */
const WIDE_USE = 30;

function readMentions({ mentions, ofPaper, venues }: GivenContexts): ContextMention[] {
  return Array.from(countMentions(stringCount(mentions), ofPaper.items, venues.items), (uses, at) => {
    const { name, id, abbreviations, series, conference, isTyped } = contextAt(mentions, at);
    const names = abbreviations ? [abbreviations[0], name, ...abbreviations.slice(1)] : [series ?? name];
    return {
      name,
      id,
      abbreviations,
      series,
      conference,
      isTyped,
      uses,
      spellings: names.filter(Boolean).map(foldContextName),
    };
  });
}

/** Which titles, abbreviations and cut names are one journal, series or conference. */
export function matchContexts(given: GivenContexts): Matching {
  const mentions = readMentions(given);
  const ids = statedIds(mentions);
  const names = new ContextNames();
  const { groups } = names;
  const nameOfMention = Int32Array.from(mentions, ({ id, name, abbreviations, series, spellings, uses }) => {
    if (!id && (spellings.length === 0 || (!abbreviations && isPlaceholder(spellings[0])))) return NONE;
    const own = id
      ? groups.add(`#${id}`, uses)
      : names.add(spellings[0], abbreviations?.[0] ?? series ?? name, uses);
    if (id) groups.mark(own, 'id', id);
    if (/\p{Ll}/u.test(name) && !abbreviations) names.typed.add(own);
    return own;
  });
  mentions.forEach((_, at) => {
    if (nameOfMention[at] === NONE) return;
    const sourced = groups.indexOf(`#${ids[at]}`);
    groups.join(
      nameOfMention[at],
      sourced === NONE ? groups.add(ids[at], 0) : sourced,
      'stated by the source',
    );
  });
  mentions.forEach(({ id, name, abbreviations = [], series, uses }, at) => {
    if (!id && abbreviations.length === 0) return;
    if (!id && !series && !conferenceKey(name)) groups.mark(nameOfMention[at], 'journal', ids[at]);
    for (const written of [series ?? name, ...abbreviations].filter(Boolean)) {
      const isNew = groups.indexOf(foldContextName(written)) === NONE;
      const other = names.add(
        foldContextName(written),
        written === abbreviations[0] ? written : written.toLowerCase(),
        0,
      );
      if (other !== nameOfMention[at]) groups.uses[other] += uses;
      if (isNew || written === series) groups.join(other, nameOfMention[at], 'stated by the source');
    }
  });
  const conferences = joinConferences(names, mentions, nameOfMention);
  joinByWorks(groups, given, nameOfMention);
  const undecided = groups.doubts.splice(0);
  const isStandard = ({ name }: Title) =>
    groups.uses[name] >= WIDE_USE && !names.typed.has(name) && groups.texts[name].length <= 20;
  const isRisky = (short: Title, long: Title) => {
    // Two words of a cut name may well be the start of a title that the corpus lacks.
    if (long.words.length > short.words.length && short.words.length < 3)
      return groups.totalOf(long.name) < Math.max(5, groups.uses[short.name] / 3);
    const isTerse = short.words.some((word, at) => word !== long.words[at] && word.length < 5);
    return isTerse && isStandard(short) && isStandard(long) && !conferences.names.has(long.name);
  };
  const fullerNames = joinAbbreviations(groups, [...names.titles.values()], isRisky);
  conferences.joinShortNames(fullerNames);
  // Whole groups may share enough works where their single names did not.
  if (undecided.length > 0) joinByWorks(groups, given, nameOfMention);
  const matching = matchingOf(groups, nameOfMention);
  return {
    ...matching,
    reasonOf: (at, leading) =>
      ids[at] === ids[leading] &&
      (mentions[at].abbreviations ??
        mentions[at].id ??
        mentions[leading].abbreviations ??
        mentions[leading].id)
        ? 'stated by the source'
        : matching.reasonOf(at, leading),
    idOf: (at) => ids[at],
    hasSourceId: (at) => mentions[at].id !== undefined,
    namesOf: (at) =>
      [mentions[at].name, mentions[at].series ?? '', ...(mentions[at].abbreviations ?? [])].filter(Boolean),
    keyOf: contextKey,
    nameOf: (own) => contextName(own.map((at) => mentions[at])) || ids[own[0]],
  };
}
