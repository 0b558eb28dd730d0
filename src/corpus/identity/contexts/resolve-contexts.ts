import { expandAbbreviations } from '../../abbreviations.js';
import type { Dataset } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { NONE } from '../../lists.js';
import { contextAt } from '../../mentions.js';
import { foldContextName } from '../../names.js';
import { stringCount, StringTableBuilder } from '../../strings.js';
import { buildFacet } from '../build-facet.js';
import { countMentions, groupsByKey, type Rules } from '../matching.js';

interface CountedMention {
  name: string;
  id?: string;
  others: string[];
  count: number;
  isTyped?: boolean;
}

/** The first abbreviation comes first, since it is what a series or a renamed journal keeps. */
const spellingsOf = ({ name, others }: CountedMention): string[] =>
  [...others.slice(0, 1), name, ...others.slice(1)].filter(Boolean).map(foldContextName);

/** For each spelling, the id that it stands for most often. */
class Votes {
  private readonly tallies = new Map<string, Map<string, number>>();

  add(spelling: string, id: string, count: number): void {
    const tally = this.tallies.get(spelling) ?? new Map<string, number>();
    this.tallies.set(spelling, tally.set(id, (tally.get(id) ?? 0) + count));
  }

  winner(spelling: string): string | undefined {
    const tally = this.tallies.get(spelling);
    return tally && [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
  }

  /** The winner, if it has more than half of the votes. */
  majority(spelling: string): string | undefined {
    const tally = [...(this.tallies.get(spelling) ?? [])];
    const total = tally.reduce((sum, [, count]) => sum + count, 0);
    return tally.find(([, count]) => 2 * count > total)?.[0];
  }
}

/**
 * A name leads to the id or abbreviation that it appears with, and never the other way. So a title that was
 * once printed under two series cannot chain those series into one context.
 */
function matchContexts(mentions: CountedMention[], spellings: string[][], typed: Set<string>): string[] {
  const byId = new Votes();
  mentions.forEach(({ id, count }, at) => {
    if (id) for (const spelling of spellings[at]) byId.add(spelling, id, count);
  });
  const byAbbreviation = new Votes();
  const byTitle = new Votes();
  const titleOf = new Votes();
  const abbreviated = (at: number) =>
    byId.winner(spellings[at][0]) ?? byId.winner(spellings[at][1]) ?? spellings[at][0];
  mentions.forEach(({ id, name, others, count }, at) => {
    if (id || others.length === 0) return;
    if (name) titleOf.add(abbreviated(at), spellings[at][1], count);
    spellings[at].forEach((spelling, rank) =>
      (rank ? byTitle : byAbbreviation).add(spelling, abbreviated(at), count),
    );
  });
  const stated = (spelling: string) =>
    byAbbreviation.winner(spelling) ?? byId.winner(spelling) ?? byTitle.winner(spelling);
  // A journal whose abbreviation changed has two that each stand for its one title. A series has no such title.
  const settled = (abbreviation: string) => {
    const title = titleOf.majority(abbreviation);
    const commonest = title && byTitle.winner(title);
    return commonest && titleOf.majority(commonest) === title ? commonest : abbreviation;
  };
  const expansions = expandAbbreviations(typed.size > 0 ? new Set(spellings.flat()) : []);
  return mentions.map(({ id }, at) => {
    const [spelling] = spellings[at];
    const expanded = (typed.has(spelling) && expansions.get(spelling)) || spelling;
    return id ?? settled(stated(spelling) ?? stated(expanded) ?? expanded);
  });
}

export function resolveContexts(
  { contexts }: GivenPapers,
  rules: Rules,
): Pick<Dataset, 'contexts' | 'venues' | 'references' | 'referenceYears'> {
  const uses = countMentions(stringCount(contexts.mentions), contexts.ofPaper.items, contexts.venues.items);
  const mentions = Array.from(uses, (count, at): CountedMention => {
    const { name, id, abbreviations = [], isTyped } = contextAt(contexts.mentions, at);
    return { name, id, others: abbreviations, count, isTyped };
  });
  const spellings = mentions.map(spellingsOf);
  const ids = matchContexts(
    mentions,
    spellings,
    new Set(spellings.filter((_, at) => mentions[at].isTyped).flat()),
  );
  const nameOf = (own: number[]) => {
    const titles = own.map((at) => mentions[at]).filter(({ others }) => others.length > 0);
    const total = titles.reduce((sum, { count }) => sum + count, 0);
    if (total > 0)
      return titles[0].name && 4 * titles[0].count >= total ? titles[0].name : titles[0].others[0];
    const shown = own.find((at) => /\p{Ll}/u.test(mentions[at].name)) ?? own[0];
    return mentions[shown].name.trim() || ids[shown];
  };
  const { facet, nodeOfMention } = buildFacet(
    contexts.ofPaper,
    {
      groups: groupsByKey(ids.length, (at) => ids[at]),
      idOf: (at) => ids[at],
      namesOf: (at) => [mentions[at].name, ...mentions[at].others],
      keyOf: foldContextName,
      nameOf,
    },
    { rules, alsoUsed: contexts.venues },
  );

  const table = new StringTableBuilder();
  const best: number[] = [];
  mentions.forEach(({ count }, at) => {
    if (nodeOfMention[at] === NONE) return;
    for (const index of spellings[at].map((spelling) => table.add(spelling))) {
      if (index === best.length || count > uses[best[index]]) best[index] = at;
    }
  });
  const { offsets, items } = contexts.ofPaper;
  const references = { offsets: new Int32Array(offsets.length), items: new Int32Array(items.length) };
  const referenceYears = new Int16Array(items.length);
  const venues = new Int32Array(offsets.length - 1).fill(NONE);
  let kept = 0;
  for (let paper = 0; paper < venues.length; paper++) {
    const first = contexts.venues.offsets[paper];
    if (first < contexts.venues.offsets[paper + 1])
      venues[paper] = nodeOfMention[contexts.venues.items[first]];
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      references.items[kept] = nodeOfMention[items[at]];
      if (references.items[kept] !== NONE) referenceYears[kept++] = contexts.years[at];
    }
    references.offsets[paper + 1] = kept;
  }
  return {
    contexts: {
      ...facet,
      spellings: table.finish(),
      contextOfSpelling: Int32Array.from(best, (at) => nodeOfMention[at]),
    },
    venues,
    references: { offsets: references.offsets, items: references.items.subarray(0, kept) },
    referenceYears: referenceYears.subarray(0, kept),
  };
}
