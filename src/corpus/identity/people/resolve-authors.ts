import { nodeCount } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { groupPositions, indexes, IntColumn, listAt, NONE } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import {
  indexOfString,
  stringAt,
  stringCount,
  StringsBuilder,
  tableInOrder,
  type StringTable,
} from '../../columns/strings.js';
import { nodesOfPapers } from '../build-facet.js';
import { Decisions } from '../decisions.js';
import type { AliasedAuthorships, AuthorFacet, Lookup } from '../facets.js';
import { LookupBuilder, rankTargets, unweighted } from '../lookup.js';
import type { Rules } from '../matching.js';
import { passOnIds } from '../node-ids.js';
import { applyAuthorRules, type RuledAuthors } from './author-rules.js';
import { describeAuthors } from './describe-authors.js';
import {
  findPeople,
  personOfLabel,
  personWithId,
  type AuthorOptions,
  type FoundPeople,
} from './find-people.js';
import { rosterOf, type Roster } from './roster.js';

/** The nodes, and the node that has most of each person's papers. */
function applyRules(
  found: FoundPeople,
  rules: Rules,
): { ruled?: RuledAuthors; nodes: Roster; ids: StringTable; nodeOf: (person: number) => number } {
  const { all, roster } = found;
  if (rules.list.length === 0) return { nodes: roster, ids: found.ids, nodeOf: (person) => person };
  const ruled = applyAuthorRules(all, roster, rules, {
    ids: found.ids,
    withId: (id) => personWithId(found, id),
  });
  const nodes = rosterOf(all, ruled.personOf.slice(), stringCount(ruled.ids));
  const heirs = rankTargets(roster.authorships, nodes.personOf);
  const nodeOf = (person: number) => {
    if (person === NONE || nodes.personOfLabel[person] !== NONE)
      return person === NONE ? NONE : nodes.personOfLabel[person];
    return person < roster.count ? (listAt(heirs, person).at(0) ?? NONE) : NONE;
  };
  return { ruled, nodes, ids: tableInOrder(ruled.ids, nodes.labelOf), nodeOf };
}

function aliasedAuthorships({ all, roster, ids }: FoundPeople, ruled: RuledAuthors, nodes: Roster) {
  const [papers, movedTo, names, ownIds] = [
    new IntColumn(),
    new IntColumn(),
    new StringsBuilder(),
    new StringsBuilder(),
  ];
  const { mentions, ofPaper } = all.given.authors;
  const brought = new Set<string>();
  ruled.personOf.forEach((person, at) => {
    if (person === roster.personOf[at]) return;
    papers.push(all.paperOf[at]);
    movedTo.push(nodes.personOf[at]);
    names.add(authorAt(mentions, ofPaper.items[at]).name);
    ownIds.copy(ids, roster.personOf[at]);
    brought.add(`${nodes.personOf[at]} ${ofPaper.items[at]}`);
  });
  const aliased: AliasedAuthorships = {
    papers: papers.finish(),
    nodes: movedTo.finish(),
    names: names.finish(),
    ids: ownIds.finish(),
  };
  return { aliased, brought };
}

function formerIdsOf(
  { earlier }: FoundPeople,
  ids: StringTable,
  nodeOf: (person: number) => number,
  aliased?: AliasedAuthorships,
): Lookup {
  const formerIds = new LookupBuilder();
  aliased?.nodes.forEach((node, at) => {
    const id = stringAt(aliased.ids, at);
    if (node !== NONE && indexOfString(ids, id) === NONE) formerIds.add(id, node);
  });
  if (!earlier) return formerIds.finish();
  const { facet, authors, heirs } = earlier;
  // A node that only rules had made is succeeded by those whose papers it had.
  const brought = groupPositions(facet.aliased?.nodes ?? new Int32Array(0), nodeCount(facet));
  const peopleOf = (node: number) => [
    node,
    ...Array.from(listAt(brought, node), (at) =>
      indexOfString(authors.ids, stringAt(facet.aliased?.ids ?? ids, at)),
    ),
  ];
  const successors = (node: number) =>
    [...new Set(peopleOf(node).flatMap((person) => Array.from(listAt(heirs, person), nodeOf)))].filter(
      (heir) => heir !== NONE,
    );
  passOnIds(facet, ids, successors, formerIds);
  return formerIds.finish();
}

/** Decides who is who. `authorOfAuthorship` lies beside the items of `given.authors.ofPaper`. */
export function resolveAuthors(
  given: GivenPapers,
  institutionOfMention: Int32Array,
  options: AuthorOptions,
): { authors: AuthorFacet; authorOfAuthorship: Int32Array } {
  const found = findPeople(given, institutionOfMention, options);
  const { all, people, profiles, roster } = found;
  const { ruled, nodes, ids, nodeOf } = applyRules(found, options.rules);
  const { aliased, brought } = ruled
    ? aliasedAuthorships(found, ruled, nodes)
    : { aliased: undefined, brought: undefined };
  const personOf = (author: number) => (ruled ? nodes.labelOf[author] : author);
  const decisions = new Decisions();
  const described = describeAuthors(
    all,
    nodes,
    profiles,
    {
      shownAs: (author) => ruled && (ruled.newNames.get(personOf(author)) ?? roster.shown[personOf(author)]),
      isGuessed: (author) =>
        personOf(author) < roster.count && people.isGuessed(roster.labelOf[personOf(author)]),
      isAliased: (author, mention) => brought?.has(`${author} ${mention}`) ?? false,
    },
    decisions,
  );
  for (const [one, other] of ruled?.apart ?? []) decisions.settled(nodeOf(one), nodeOf(other));
  const nodeOfLabel = (label: number) => nodeOf(personOfLabel(found, label));
  for (let at = 0, doubts = people.doubts.finish(); at < doubts.length; at += 2) {
    const reason = people.areToldApart(doubts[at], doubts[at + 1])
      ? 'names fit, but ids or ORCIDs differ'
      : 'names fit, with too little evidence';
    decisions.doubted(nodeOfLabel(doubts[at]), nodeOfLabel(doubts[at + 1]), reason);
  }
  const { texts, blocks, ofBlock } = all.spellings;
  const authors: AuthorFacet = {
    ids,
    ofPaper: nodesOfPapers(
      { offsets: given.authors.ofPaper.offsets, items: nodes.personOf },
      null,
      nodes.count,
    ),
    ...described,
    identity: {
      spellings: { texts, targets: unweighted(rankTargets(all.ofSpelling, nodes.personOf)) },
      keys: { texts: blocks, targets: ofBlock },
      formerIds: formerIdsOf(found, ids, nodeOf, aliased),
      ...decisions.finish(),
    },
    profiles: {
      texts: profiles.ids,
      targets: unweighted(
        rankTargets(
          { offsets: indexes(profiles.personOfId.length + 1), items: indexes(profiles.personOfId.length) },
          profiles.personOfId.map(nodeOfLabel),
        ),
      ),
    },
    ...(aliased && { aliased }),
    addedSinceFullRun: found.addedSinceFullRun,
  };
  return { authors, authorOfAuthorship: nodes.personOf };
}
