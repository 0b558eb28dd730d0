import { distance } from 'fastest-levenshtein';
import { foldName } from '../../records/names.js';
import { spells } from '../titles/spells.js';
import { Polls, type Poll } from '../titles/poll.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { joinInitials } from './join-initials.js';
import { isOfAnyState, type Organisation } from './join-variants.js';
import { keyOfParts, ownStems, stateOf } from './organisation-name.js';

/** "foundation" and "fundacao", or "science" and "ciencia". */
const areCognate = (one: string, other: string) =>
  one.slice(0, 4) === other.slice(0, 4) ||
  (one.length > 4 && distance(one, other) <= 0.45 * Math.max(one.length, other.length));

/** The share of two names' words that both have, in any order and in either's language. */
function overlap(one: Organisation, other: Organisation): number {
  const [some, others] = [ownStems(one), ownStems(other)];
  return (
    some.filter((word) => others.some((its) => areCognate(word, its))).length /
    Math.max(some.length, others.length)
  );
}

/** The groups that each acronym is given for, and the commonest name that gives it for each. */
class Acronyms {
  readonly meanings = new Polls<string, number>();
  private readonly ofGroup = new Polls<number, string>();
  private readonly examples = new Map<string, Organisation>();

  constructor(groups: TitleGroups, organisations: Organisation[]) {
    for (const each of organisations.toSorted((a, b) => a.uses - b.uses)) {
      // In "Spanish Government (MINECO)" the acronym is of one ministry.
      if (!each.acronym || /^(?:\S+ )?government$/.test(each.head)) continue;
      const group = groups.groupOf(each.name);
      this.meanings.add(each.acronym, group, each.uses);
      this.ofGroup.add(group, each.acronym, each.uses);
      this.examples.set(`${each.acronym} ${group}`, each);
    }
  }

  /** Those for which it is the usual acronym or is spelt out, and their translations, the commonest first. */
  usersOf(acronym: string, poll: Poll<number>): { organisation: Organisation; uses: number }[] {
    const all = [...poll.votes]
      .flatMap(([group, uses]) => {
        const organisation = this.examples.get(`${acronym} ${group}`);
        return organisation
          ? [
              {
                organisation,
                uses,
                isOwn: this.ofGroup.winner(group) === acronym || spells(acronym, organisation.head),
              },
            ]
          : [];
      })
      .sort((a, b) => b.uses - a.uses);
    const main = all.find(({ isOwn }) => isOwn)?.organisation;
    return all.filter(({ organisation, isOwn }) => isOwn || (main && overlap(main, organisation) >= 0.75));
  }
}

/** Joins an acronym to the one name that it is given for, and with `translations`, the other names that it is given for. */
export function joinAcronyms(
  groups: TitleGroups,
  organisations: Organisation[],
  translations: boolean,
): void {
  const acronyms = new Acronyms(groups, organisations);
  for (const [acronym, poll] of acronyms.meanings) {
    const users = acronyms.usersOf(acronym, poll);
    if (users.length === 0) continue;
    const main = users[0].organisation;
    const isUsualForMain = spells(acronym, main.head) || 10 * users[0].uses >= groups.totalOf(main.name);
    let [agreeing, rival] = [users[0].uses, 0];
    for (const { organisation: other, uses } of users.slice(1)) {
      const alike = overlap(main, other);
      const mayBeTranslated =
        acronym.length > 3 &&
        !(spells(acronym, other.head) && spells(acronym, main.head)) &&
        !/ - | (?:through|under|by) /.test(other.text);
      const isSame =
        alike === 1 || (translations && (alike >= (acronym.length > 3 ? 0.5 : 0.75) || mayBeTranslated));
      // One name with a stray acronym must not take all its other uses along.
      const isTypical = alike >= 0.75 || (10 * uses >= groups.totalOf(other.name) && isUsualForMain);
      const isOfOneState =
        (stateOf(main) && stateOf(other)
          ? stateOf(main) === stateOf(other)
          : acronym.length > 3 || main.country === other.country) && !isOfAnyState(other);
      if (
        groups.groupOf(other.name) === groups.groupOf(main.name) ||
        (isSame && isTypical && isOfOneState && groups.join(other.name, main.name, 'same acronym'))
      ) {
        agreeing += uses;
        continue;
      }
      rival = Math.max(rival, uses);
      if (translations && !groups.areToldApart(other.name, main.name))
        groups.doubts.push({ first: other.name, second: main.name, reason: 'same acronym' });
    }
    const bare = groups.add(keyOfParts({ head: acronym }), 0);
    const isClear =
      agreeing >= 3 * rival &&
      !(rival > 0 && acronym.length < 5 && isOfAnyState({ head: main.head })) &&
      !isOfAnyState(main) &&
      (agreeing > 1 || spells(acronym, foldName(main.text)));
    if (!isClear || !groups.join(bare, main.name, 'acronym'))
      groups.doubts.push({ first: bare, second: main.name, reason: 'may be its acronym' });
  }
  joinInitials(groups, organisations, translations);
}
