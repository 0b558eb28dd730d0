import type { GivenContexts } from '../../given-papers.js';
import { NONE } from '../../columns/lists.js';
import { contextAt } from '../../records/mentions.js';
import { foldContextName } from '../../records/names.js';
import { stringCount } from '../../columns/strings.js';
import { matchMostUsed } from '../match-most-used.js';
import { countMentions, type Matching } from '../matching.js';
import { joinAbbreviations } from '../titles/join-abbreviations.js';
import { matchingOf } from '../titles/matching-of.js';
import type { Title } from '../titles/title.js';
import { citedUnder } from './cited-under.js';
import { conferenceKey, contextKey } from './conferences.js';
import { contextName } from './context-name.js';
import { ContextNames, withoutCountry } from './context-names.js';
import { joinByWorks } from './join-by-works.js';
import { joinConferences } from './join-conferences.js';
import { joinPadded, repeatsItself } from './join-padded.js';
import { joinSlips } from './join-slips.js';
import { isPlaceholder } from './placeholders.js';
import { statedIds, type ContextMention } from './stated-names.js';

/** Two names that a source has standardised, and that are both in wide use, are likely two journals. */
const WIDE_USE = 30;

/** A name takes about a kilobyte while it is weighed. */
const MOST_MATCHED = 1_000_000;

function readMentions({ mentions }: GivenContexts, chosen: Int32Array, usesOf: Int32Array): ContextMention[] {
  return Array.from(chosen, (at) => {
    const { name, id, abbreviations, series, conference, isTyped } = contextAt(mentions, at);
    const names = abbreviations ? [abbreviations[0], name, ...abbreviations.slice(1)] : [series ?? name];
    return {
      name,
      id,
      abbreviations,
      series,
      conference,
      isTyped,
      uses: usesOf[at],
      meeting: conferenceKey(name),
      spellings: names.filter(Boolean).map(foldContextName),
    };
  });
}

/** Which titles, abbreviations and cut names are one journal, series or conference. */
export function matchContexts(given: GivenContexts, most = MOST_MATCHED): Matching {
  const { mentions, ofPaper, venues } = given;
  const uses = countMentions(stringCount(mentions), ofPaper.items, venues.items);
  return matchMostUsed({ mentions, uses, most, fold: foldContextName }, (chosen) =>
    matchChosen(given, chosen, readMentions(given, chosen, uses)),
  );
}

function matchChosen(given: GivenContexts, chosen: Int32Array, mentions: ContextMention[]): Matching {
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
    if (nameOfMention[at] === NONE || ids[at] === groups.texts[nameOfMention[at]]) return;
    const sourced = groups.indexOf(`#${ids[at]}`);
    groups.join(
      nameOfMention[at],
      sourced === NONE ? groups.add(ids[at], 0) : sourced,
      'stated by the source',
    );
  });
  mentions.forEach(({ id, name, meeting, abbreviations = [], series, uses }, at) => {
    if (!id && abbreviations.length === 0) return;
    if (!id && !series && !meeting) groups.mark(nameOfMention[at], 'journal', ids[at]);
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
  const groupOfGiven = new Int32Array(stringCount(given.mentions)).fill(NONE);
  nameOfMention.forEach((name, at) => name !== NONE && (groupOfGiven[chosen[at]] = groups.groupOf(name)));
  const works = citedUnder(given, groupOfGiven, groups.texts.length);
  joinByWorks(groups, works);
  groups.doubts.length = 0;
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
  joinPadded(names);
  joinSlips(names, fullerNames);
  // Whole groups may share enough works where their single names did not.
  joinByWorks(groups, works);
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
    namesOf(at) {
      const { name, series, abbreviations } = mentions[at];
      return name && !series && !abbreviations
        ? [name]
        : [name, series ?? '', ...(abbreviations ?? [])].filter(Boolean);
    },
    keyOf: contextKey,
    keyOfMention(at) {
      const { name, meeting, abbreviations, series, spellings } = mentions[at];
      return meeting ?? (name && !abbreviations && !series ? withoutCountry(spellings[0]) : undefined);
    },
    nameOf(own) {
      const sound =
        own.length > 1
          ? own.filter(
              (at) => !names.flawed.has(nameOfMention[at]) && !repeatsItself(groups.texts[nameOfMention[at]]),
            )
          : own;
      return contextName((sound.length > 0 ? sound : own).map((at) => mentions[at])) || ids[own[0]];
    },
  };
}
