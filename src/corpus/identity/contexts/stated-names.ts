import type { ContextName } from '../../records/record.js';
import { Polls } from '../titles/poll.js';

export interface ContextMention extends ContextName {
  uses: number;
  /** The `conferenceKey` of its name. */
  meeting: string | undefined;
  /** Folded. The first abbreviation comes first, since it is what a series or a renamed journal keeps. */
  spellings: string[];
}

/**
 * Each mention's id as far as the sources state it. A name leads to the id or abbreviation that it appears with,
 * and never the other way. So a title that was once printed under two series cannot chain them into one context.
 */
export function statedIds(mentions: ContextMention[]): string[] {
  const [byId, byAbbreviation, byTitle, titleOf] = Array.from(
    { length: 4 },
    () => new Polls<string, string>(),
  );
  for (const { id, spellings, uses } of mentions) {
    if (id) for (const spelling of spellings) byId.add(spelling, id, uses);
  }
  for (const { id, name, abbreviations, spellings, uses } of mentions) {
    if (id || !abbreviations?.length) continue;
    const abbreviated = byId.winner(spellings[0]) ?? byId.winner(spellings[1]) ?? spellings[0];
    if (name) titleOf.add(abbreviated, spellings[1], uses);
    spellings.forEach((spelling, rank) => (rank ? byTitle : byAbbreviation).add(spelling, abbreviated, uses));
  }
  const stated = (spelling: string) =>
    byAbbreviation.winner(spelling) ?? byId.winner(spelling) ?? byTitle.winner(spelling);
  // A journal whose abbreviation changed has two that each stand for its one title. A series has no such title.
  const settled = (abbreviation: string) => {
    const title = titleOf.winner(abbreviation, 0.5);
    const commonest = title && byTitle.winner(title);
    return commonest && titleOf.winner(commonest, 0.5) === title ? commonest : abbreviation;
  };
  return mentions.map(({ id, spellings: [spelling = ''] }) => id ?? settled(stated(spelling) ?? spelling));
}
