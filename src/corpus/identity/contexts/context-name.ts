import { Poll } from '../titles/poll.js';
import { abbreviates, titleOf } from '../titles/title.js';
import { loneAcronym, withoutEdition } from './conferences.js';
import { isCut, withoutCountry } from './context-names.js';
import type { ContextMention } from './stated-names.js';

const hasSmallLetters = (name: string) => /\p{Ll}/u.test(name);

/** The title that papers of the corpus appeared under. A series of many titles goes by its own name. */
function statedTitle(members: ContextMention[]): string | undefined {
  const [titles, series] = [new Poll<string>(), new Poll<string>()];
  for (const member of members) {
    if (member.series) series.add(member.series, member.uses);
    else if (member.abbreviations ?? member.id ?? member.conference) titles.add(undated(member), member.uses);
  }
  if (series.total > titles.total) return series.winner();
  const abbreviation = members.find(({ abbreviations }) => abbreviations)?.abbreviations?.[0];
  return titles.winner(abbreviation ? 0.24 : 0) || abbreviation;
}

function undated({ name, meeting, conference, abbreviations }: ContextMention): string {
  if (conference && !abbreviations) return withoutEdition(conference);
  return meeting ? withoutEdition(name) : name;
}

/** The most names of one context that are weighed as its title. */
const MOST_CANDIDATES = 50;

/** A context's fullest title. `members` has the most used first. */
export function contextName(members: ContextMention[]): string {
  if (
    members.length === 1 &&
    members[0].spellings.length === 1 &&
    !members[0].series &&
    !members[0].conference
  )
    return members[0].name.trim();
  const stated = statedTitle(members);
  if (stated) return stated;
  const candidates = members.slice(0, MOST_CANDIDATES).map((member) => {
    const title = titleOf(0, member.meeting ?? withoutCountry(member.spellings[0]), {
      isCut: true,
    });
    return {
      member,
      title,
      text: title.words.join(' '),
      isPlain: hasSmallLetters(member.name) && !member.name.includes('.'),
    };
  });
  // From the most used name, or the conference whose acronym it is, step to the most used that spells it out, as long as there is one.
  const acronym = loneAcronym(members[0].spellings[0]);
  const spelledOut = ({ member }: (typeof candidates)[number]) =>
    member.name.toLowerCase().includes(`(${acronym}`) && member.meeting;
  const isFullMeeting = ({ member }: (typeof candidates)[number]) =>
    member.meeting && member.name.length > 20 && 10 * member.uses >= members[0].uses;
  const isShort = members[0].name.length <= 20 && !hasSmallLetters(members[0].name);
  let shown =
    (acronym ? candidates.find(spelledOut) : undefined) ??
    (isShort ? candidates.find(isFullMeeting) : undefined) ??
    candidates[0];
  for (;;) {
    const { member, title, text, isPlain } = shown;
    const next = candidates.find((other) => {
      if (other.text.length <= text.length || !abbreviates(title, other.title)) return false;
      const onlyAdds =
        `${other.text.replace(/s\b/g, '')} `.startsWith(`${text.replace(/s\b/g, '')} `) &&
        !isCut(member.name);
      return !onlyAdds || other.member.uses > member.uses / (isPlain ? 1 : 5);
    });
    if (!next) break;
    shown = next;
  }
  const alike = candidates.filter(({ member }) => member.spellings[0] === shown.member.spellings[0]);
  const plain = alike.filter(({ isPlain }) => isPlain);
  const { member } = plain.find(({ member: { name } }) => !/^the /i.test(name)) ?? plain.at(0) ?? shown;
  return (
    members.some(({ spellings }) => spellings[0] !== member.spellings[0]) ? undated(member) : member.name
  ).trim();
}
