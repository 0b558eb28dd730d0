import { splitWords } from '../../records/names.js';
import { CLEAR_SHARE, Polls } from '../titles/poll.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { countryOf } from './countries.js';
import { isOfAnyState, type Organisation } from './join-variants.js';
import { ownStems, stateOf } from './organisation-name.js';

/** Without a country, initials are only taken for a body with so many uses. */
const WELL_KNOWN = 20;

/** For a name that is an acronym and perhaps a country: those two. */
function acronymAndState(organisation: Organisation): [acronym: string, state: string] | null {
  const words = splitWords(organisation.head);
  const isCapitals = (word: string) => word.length > 1 && organisation.text.includes(word.toUpperCase());
  if (words.length === 1) return isCapitals(words[0]) ? [words[0], organisation.country ?? ''] : null;
  if (words.length > 2) return null;
  const [before, after] = [organisation.nationality ?? countryOf(words[0]), countryOf(words[1])];
  if (before) return isCapitals(words[1]) ? [words[1], before] : null;
  return after && isCapitals(words[0]) ? [words[0], after] : null;
}

/**
 * Joins "NCRC, Canada" and "Canadian NCRC" to the one body of that country that has this acronym or these initials.
 * With `alsoBare`, "NCRC" alone joins the one well-known body that has those initials.
 */
export function joinInitials(groups: TitleGroups, organisations: Organisation[], alsoBare: boolean): void {
  const [states, meanings] = [new Polls<number, string>(), new Polls<string, number>()];
  for (const each of organisations) {
    const state = stateOf(each);
    if (state) states.add(groups.groupOf(each.name), state, each.uses);
  }
  const asked = organisations.map(acronymAndState);
  const wanted = new Set(asked.map((pair) => pair?.[0]));
  for (const each of organisations) {
    const group = groups.groupOf(each.name);
    const initials = ownStems(each)
      .map((word) => word[0])
      .join('');
    for (const letters of new Set([initials, each.acronym])) {
      if (!letters || !wanted.has(letters)) continue;
      const state = stateOf(each) ?? states.winner(group, 0.8);
      if (state && letters.length > 2) meanings.add(`${letters} ${state}`, group, each.uses);
      if (alsoBare && !stateOf(each) && !isOfAnyState(each)) meanings.add(`${letters} `, group, each.uses);
    }
  }
  organisations.forEach(({ name }, at) => {
    const [acronym, state] = asked[at] ?? [];
    const poll = meanings.get(`${acronym} ${state}`);
    const body = poll?.winner(state ? 0.7 : CLEAR_SHARE);
    if (body === undefined || 2 * groups.uses[name] < groups.totalOf(name)) return;
    if (state || (poll?.votes.get(body) ?? 0) >= WELL_KNOWN) groups.join(name, body, 'acronym');
  });
}
