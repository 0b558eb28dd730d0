import { listLength, NONE } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import { StringsBuilder } from '../../columns/strings.js';
import type { Decisions } from '../decisions.js';
import { IDENTIFIED_BY, type AuthorFacet } from '../facets.js';
import type { Authorships } from './authorships.js';
import type { Profiles } from './profiles.js';
import type { Roster } from './roster.js';

/** More papers than this in one year, without an id, are taken to be by several people. */
const MOST_PAPERS_A_YEAR = 25;

const [SOURCE_ID, FULL_NAME, INITIALS, NOTHING] = IDENTIFIED_BY.keys();

function isProlific(
  { given, paperOf }: Authorships,
  { authorships: { offsets, items } }: Roster,
  author: number,
): boolean {
  const { years } = given.columns;
  for (let at = offsets[author] + MOST_PAPERS_A_YEAR; at < offsets[author + 1]; at++) {
    if (years[paperOf[items[at]]] === years[paperOf[items[at - MOST_PAPERS_A_YEAR]]]) return true;
  }
  return false;
}

function evidenceOf(
  { spellings }: Authorships,
  { mentions: { offsets, items } }: Roster,
  profiles: Profiles,
  author: number,
): number {
  let [allHaveIds, hasFullName] = [true, false];
  for (let at = offsets[author]; at < offsets[author + 1]; at++) {
    allHaveIds &&= profiles.personOfMention[items[at]] !== NONE;
    hasFullName ||= spellings.shortNameOf[spellings.ofMention[items[at]]] !== NONE;
  }
  if (allHaveIds) return profiles.isPrivate[items[offsets[author]]] ? NOTHING : SOURCE_ID;
  return hasFullName ? FULL_NAME : INITIALS;
}

export interface AuthorFacts {
  /** The name that a rule gave, or the mention that the author was shown by before rules brought others. */
  shownAs: (author: number) => string | number | undefined;
  isGuessed: (author: number) => boolean;
  isAliased: (author: number, mention: number) => boolean;
}

/** Each author's name and how sure the match is. The spellings that were merged go to `decisions`. */
export function describeAuthors(
  all: Authorships,
  roster: Roster,
  profiles: Profiles,
  facts: AuthorFacts,
  decisions: Decisions,
): Pick<AuthorFacet, 'names' | 'identifiedBy' | 'isAmbiguous'> {
  const names = new StringsBuilder();
  const [identifiedBy, isAmbiguous] = [new Uint8Array(roster.count), new Uint8Array(roster.count)];
  const nameOf = (mention: number) => {
    const { name, id, orcid } = authorAt(all.given.authors.mentions, mention);
    return name.trim() || (id ?? orcid ?? '');
  };
  const { ofMention, blockOf } = all.spellings;
  /** By spelling, for the author at hand. */
  const usesOf = new Int32Array(blockOf.length);
  for (let author = 0; author < roster.count; author++) {
    const shown = facts.shownAs(author) ?? roster.shown[author];
    names.add(typeof shown === 'string' ? shown : nameOf(shown));
    identifiedBy[author] = evidenceOf(all, roster, profiles, author);
    isAmbiguous[author] = Number(
      identifiedBy[author] !== SOURCE_ID && (facts.isGuessed(author) || isProlific(all, roster, author)),
    );
    if (listLength(roster.mentions, author) === 1) continue;
    const { offsets, items, sums } = roster.mentions;
    for (let at = offsets[author]; at < offsets[author + 1]; at++) usesOf[ofMention[items[at]]] += sums[at];
    for (let at = offsets[author]; at < offsets[author + 1]; at++) {
      const mention = items[at];
      const uses = usesOf[ofMention[mention]];
      usesOf[ofMention[mention]] = 0;
      if (uses === 0 || (typeof shown === 'number' && ofMention[mention] === ofMention[shown])) continue;
      const byName = isAmbiguous[author]
        ? 'names fit, on weak evidence'
        : 'names fit, and are rare or share co-authors, institutions or references';
      const reason =
        profiles.personOfMention[mention] !== NONE && identifiedBy[author] === SOURCE_ID
          ? 'same id or ORCID'
          : byName;
      decisions.merged(nameOf(mention), author, uses, facts.isAliased(author, mention) ? 'alias' : reason);
    }
  }
  return { names: names.finish(), identifiedBy, isAmbiguous };
}
