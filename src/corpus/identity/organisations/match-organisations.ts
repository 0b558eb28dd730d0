import type { GivenPapers } from '../../given-papers.js';
import { nameAt } from '../../records/mentions.js';
import { foldName } from '../../records/names.js';
import { stringCount } from '../../columns/strings.js';
import { pick } from '../../columns/lists.js';
import type { Named } from '../../records/record.js';
import { matchMostUsed } from '../match-most-used.js';
import { countMentions, type Matching } from '../matching.js';
import { joinAbbreviations } from '../titles/join-abbreviations.js';
import { matchingOf } from '../titles/matching-of.js';
import { spells } from '../titles/spells.js';
import { Polls } from '../titles/poll.js';
import { TitleGroups } from '../titles/title-groups.js';
import { titleOf, type Title } from '../titles/title.js';
import { joinAcronyms } from './join-acronyms.js';
import { joinProgrammesAndAcronyms } from './join-programmes.js';
import { authorsOfInstitutions, joinReversed, type AuthorsOf } from './join-reversed.js';
import { joinPlaces, joinSpellings, type Organisation } from './join-variants.js';
import { isAcronym, keyOfParts, organisationKey, parseOrganisation } from './organisation-name.js';
import { withoutGrants } from './without-grants.js';

type Kind = 'funder' | 'institution';

const MOST_MATCHED = 300_000;

/** OpenAlex's ids begin with a letter for their kind. ROR's begin with a digit or an address. */
const schemeOf = (id: string) => (/^[A-Z]\d+$/.test(id) ? id[0] : 'other');

/** A name leads to an id only if no other id of that scheme has the name. */
function joinIds(groups: TitleGroups, identified: { id: string; name: number; own: number }[]): void {
  const idsOfName = new Polls<string, string>();
  for (const { id, name } of identified) idsOfName.add(`${name} ${schemeOf(id)}`, id);
  for (const { id, own } of identified) groups.mark(own, schemeOf(id), id);
  for (const { id, name, own } of identified) {
    if (idsOfName.get(`${name} ${schemeOf(id)}`)?.votes.size === 1) groups.join(name, own, 'same id');
    else groups.mark(name, schemeOf(id), 'several');
  }
}

/** In a name of two words, the place is seldom shortened: "Univ Trent" is not "Univ Trento". */
const isRisky = ({ words }: Title, long: Title) =>
  words.length === 2 &&
  words.some(
    (word, at) =>
      word !== long.words[at] &&
      word !== 'univ' &&
      (word.length < 4 || long.words[at].length - word.length < 3),
  );

/** Which names are one funder, or one institution. Only funders are named by their programmes and in translation. */
export function matchOrganisations(given: GivenPapers, kind: Kind): Matching {
  const { mentions, ofPaper } = given[`${kind}s`];
  const uses = countMentions(stringCount(mentions), ofPaper.items);
  const match = (chosen: Int32Array) =>
    matchChosen(
      Array.from(chosen, (at) => nameAt(mentions, at)),
      pick(uses, chosen),
      kind,
      (wanted) =>
        authorsOfInstitutions(
          given,
          wanted.map((at) => chosen[at]),
        ),
    );
  return matchMostUsed({ mentions, uses, most: MOST_MATCHED, fold: foldName }, match);
}

function matchChosen(named: Named[], uses: Int32Array, kind: Kind, authorsOf: AuthorsOf): Matching {
  const groups = new TitleGroups();
  const organisations = named.map(({ name, id }, at): Organisation => {
    const text = (kind === 'funder' ? withoutGrants(name) : name.trim().slice(0, 600)) || (id ?? '');
    const parsed = parseOrganisation(text);
    const source = /Funding Source: (\S+)$/.exec(name)?.[1] ?? '';
    if (isAcronym(source) && spells(foldName(source), parsed.head)) parsed.acronym ??= foldName(source);
    const { head, acronym, country, nationality, place } = parsed;
    return {
      head,
      acronym,
      country,
      nationality,
      place,
      text,
      uses: uses[at],
      name: groups.add(keyOfParts(parsed), id ? 0 : uses[at]),
    };
  });
  const nameOfMention = Int32Array.from(named, ({ id }, at) =>
    id ? groups.add(`#${id}`, uses[at]) : organisations[at].name,
  );
  for (const { name, country } of organisations) if (country) groups.mark(name, 'country', country);
  joinIds(
    groups,
    named.flatMap(({ id }, at) => (id ? [{ id, name: organisations[at].name, own: nameOfMention[at] }] : [])),
  );
  joinSpellings(groups, organisations, kind === 'funder');
  const titles = new Map<string, Title>();
  for (const { text, name, uses: count } of organisations) {
    const folded = foldName(text.replace(/ \(\S+\)$/, (part) => (isAcronym(part.slice(2, -1)) ? '' : part)));
    groups.uses[name] ||= count;
    if (!titles.has(folded)) titles.set(folded, titleOf(name, folded));
  }
  const fullerNames = joinAbbreviations(groups, [...titles.values()], isRisky);
  // "Korea Institute of Clay" is another than "Institute of Clay", but funders are named with their country or without.
  const beginsWithCountry = ({ country, head, text }: Organisation) =>
    country && !foldName(text).replace(/^the /, '').startsWith(head.slice(0, 3));
  joinPlaces(
    groups,
    kind === 'funder' ? organisations : organisations.filter((each) => !beginsWithCountry(each)),
  );
  const isProgramme = kind === 'funder' ? joinProgrammesAndAcronyms(groups, organisations) : () => false;
  if (kind === 'institution') {
    joinAcronyms(groups, organisations, false);
    joinReversed(groups, organisations, authorsOf);
  }

  const isShort = ({ text, name }: Organisation) =>
    isAcronym(text) ||
    (kind === 'institution' &&
      fullerNames
        .get(name)
        ?.some((fuller) => fuller !== name && groups.groupOf(fuller) === groups.groupOf(name)));
  const nameOf = (own: number[]) => {
    const members = own.map((at) => organisations[at]);
    if (members.length === 1) return members[0].text;
    const acronym = isAcronym(members[0].text) ? members[0].head : undefined;
    const explains = (member: Organisation) =>
      !acronym || member.acronym === acronym || spells(acronym, member.head);
    const full = members.filter((member) => !isShort(member) && !isProgramme(member) && explains(member));
    return (full.find(({ text }) => /\p{Ll}/u.test(text)) ?? full.at(0) ?? members[0]).text;
  };
  return {
    ...matchingOf(groups, nameOfMention),
    idOf: (at) => named[at].id ?? foldName(named[at].name),
    namesOf: (at) =>
      named[at].name === organisations[at].text ? [named[at].name] : [named[at].name, organisations[at].text],
    hasSourceId: (at) => named[at].id !== undefined,
    keyOf: organisationKey,
    keyOfMention: (at) =>
      named[at].name === organisations[at].text ? groups.texts[organisations[at].name] : undefined,
    nameOf,
  };
}
