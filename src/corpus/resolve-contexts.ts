import { expandAbbreviations } from './abbreviations.js';
import type { ContextFacet, Dataset } from './dataset.js';
import {
  collectMentions,
  namesOfNodes,
  nodesOfPapers,
  numberNodes,
  shownName,
  type CountedMention,
  type Nodes,
} from './facet-builder.js';
import type { JoinedPapers } from './join.js';
import { IntColumn, listAt, ListsBuilder, NONE } from './lists.js';
import type { Rules } from './name-rules.js';
import { foldContextName } from './names.js';
import { mentionAt, REFERENCE_WIDTH, type Mention, type Sources } from './sources.js';
import { indexOfString, StringTableBuilder } from './strings.js';

/** The first abbreviation comes first, since it is what a series or a renamed journal keeps. */
const spellingsOf = ({ name, others }: Mention): string[] =>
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

/** Scopus gives a cited journal as its citers typed it. Other sources standardise it, and are taken at their word. */
function typedSpellings(sources: Sources): Set<string> {
  const scopus = indexOfString(sources.pool, 'scopus');
  const contexts = new Set<number>();
  sources.source.forEach((source, row) => {
    if (source !== scopus) return;
    listAt(sources.references, row).forEach(
      (item, at) => at % REFERENCE_WIDTH === 1 && item !== NONE && contexts.add(item),
    );
  });
  return new Set([...contexts].flatMap((context) => spellingsOf(mentionAt(sources, context))));
}

/** A context is shown by its full title, or by its abbreviation if it is a series of many titles. */
function contextNames(mentions: CountedMention[], nodes: Nodes): ContextFacet['names'] {
  const titled = new Map<number, CountedMention[]>();
  mentions.forEach((mention, at) => {
    if (mention.others.length === 0) return;
    const node = nodes.nodeOfMention[at];
    titled
      .set(node, titled.get(node) ?? [])
      .get(node)
      ?.push(mention);
  });
  return namesOfNodes(nodes, (leading, node) => {
    const titles = titled.get(node);
    if (!titles) return shownName(mentions[leading]);
    const commonest = titles.reduce((best, mention) => (mention.count > best.count ? mention : best));
    const total = titles.reduce((sum, mention) => sum + mention.count, 0);
    return commonest.name && 4 * commonest.count >= total ? commonest.name : commonest.others[0];
  });
}

export function resolveContexts(
  papers: JoinedPapers,
  rules: Rules,
): Pick<Dataset, 'contexts' | 'venues' | 'references' | 'referenceYears'> {
  const cited = new ListsBuilder();
  const citedYears = new IntColumn();
  for (let paper = 0; paper < papers.count; paper++) {
    papers.forEachReference(paper, (_key, context, year) => {
      if (context === NONE) return;
      cited.push(context);
      citedYears.push(year === NONE ? 0 : year);
    });
    cited.endList();
  }
  const { offsets, items } = cited.finish();
  const forEachCited = (paper: number, visit: (poolIndex: number) => void) => {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) visit(items[at]);
  };
  const collected = collectMentions(papers.sources, (visit) => {
    papers.venues.forEach((venue, paper) => {
      visit(venue);
      forEachCited(paper, visit);
    });
  });
  const spellings = collected.mentions.map(spellingsOf);
  const ids = matchContexts(collected.mentions, spellings, typedSpellings(papers.sources));
  const nodes = numberNodes(papers.sources, collected, { ids, spellingsOf }, rules);
  const ofPaper = nodesOfPapers(papers.count, nodes, forEachCited);

  // References turn from places in the pool into nodes where they stand, less those that a rule leaves out.
  const referenceYears = new Int16Array(items.length);
  let kept = 0;
  for (let paper = 0, at = 0; paper < papers.count; paper++) {
    for (; at < offsets[paper + 1]; at++) {
      items[kept] = nodes.nodeOfPoolIndex[items[at]];
      if (items[kept] !== NONE) referenceYears[kept++] = citedYears.values[at];
    }
    offsets[paper + 1] = kept;
  }

  return {
    contexts: {
      ids: nodes.ids,
      names: contextNames(collected.mentions, nodes),
      ofPaper,
      ...indexSpellings(collected.mentions, spellings, nodes),
    },
    venues: papers.venues.map((venue) => (venue === NONE ? NONE : nodes.nodeOfPoolIndex[venue])),
    references: { offsets, items: items.subarray(0, kept) },
    referenceYears: referenceYears.subarray(0, kept),
  };
}

/** A spelling that several contexts share leads to the one that it was used for most. */
function indexSpellings(mentions: CountedMention[], spellings: string[][], { nodeOfMention }: Nodes) {
  const table = new StringTableBuilder();
  const bestMention: number[] = [];
  mentions.forEach(({ count }, at) => {
    if (nodeOfMention[at] === NONE) return;
    for (const spelling of spellings[at]) {
      const index = table.add(spelling);
      if (index === bestMention.length || count > mentions[bestMention[index]].count) bestMention[index] = at;
    }
  });
  return {
    spellings: table.finish(),
    contextOfSpelling: Int32Array.from(bestMention, (at) => nodeOfMention[at]),
  };
}
