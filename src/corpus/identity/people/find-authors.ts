import { storedIndex } from '../../../common/derived.js';
import { nodeCount, papersOfNodes } from '../../dataset.js';
import { invert, listAt, NONE } from '../../columns/lists.js';
import { personNameParts, type NameParts } from '../../records/names.js';
import type { AuthorName } from '../../records/record.js';
import { stringAt, stringCount } from '../../columns/strings.js';
import type { AuthorFacet } from '../facets.js';
import { identityOf, successorsOf } from '../find-nodes.js';
import { lookUp } from '../lookup.js';
import { fitsOf } from './authors-fitting.js';
import { nameOdds } from './name-odds.js';
import { blockKey } from './spellings.js';

const ORCID = /^\d{4}-\d{4}-\d{4}-\d{3}[\dX]$/;
const RESEARCHER_ID = /^[A-Z]{1,3}-\d{4}-\d{4}$/;
/** About the share of people who have a common given name. */
const COMMON_GIVEN_NAME = 1 / 500;

export const profilesOfAuthors = storedIndex('profiles', (facet: AuthorFacet) =>
  facet.profiles && stringCount(facet.profiles.texts) > 0
    ? invert(facet.profiles.targets, nodeCount(facet))
    : null,
);

/** An author's ORCID, ResearcherIDs and ids in the sources. */
function profilesOf(facet: AuthorFacet, author: number): string[] {
  const [{ profiles }, lists] = [facet, profilesOfAuthors(facet)];
  return profiles && lists ? Array.from(listAt(lists, author), (at) => stringAt(profiles.texts, at)) : [];
}

export const orcidOf = (facet: AuthorFacet, author: number): string | undefined =>
  profilesOf(facet, author).find((id) => ORCID.test(id));

/** Whether the name is rare enough in the corpus to stand for one person without other evidence. */
function isRare(facet: AuthorFacet, name: NameParts, author: number): boolean {
  const { keys } = identityOf(facet);
  const initials = [...'abcdefghijklmnopqrstuvwxyz'];
  const familySize = initials.reduce(
    (sum, initial) => sum + Math.ceil(lookUp(keys, blockKey({ ...name, given: [initial] })).length / 2),
    0,
  );
  const [asked, stored] = [name, personNameParts(stringAt(facet.names, author))].map((parts) => [
    { ...parts, text: '', givenShare: COMMON_GIVEN_NAME, uses: 0 },
  ]);
  return nameOdds(asked, stored, Math.max(1, familySize)) > 0;
}

function candidatesFor(
  facet: AuthorFacet,
  { name, id, orcid, researcherId, unidentified }: AuthorName,
): { nodes: number[]; isKnown: boolean } {
  const known = [id, orcid, researcherId].flatMap((each) => (each ? successorsOf(facet, each) : []));
  if (known.length > 0 || unidentified) return { nodes: known.slice(0, 1), isKnown: true };
  const { inFull, byInitials } = fitsOf(facet, personNameParts(name));
  const isSomeoneElses = (profile: string) =>
    (ORCID.test(profile) ? orcid : RESEARCHER_ID.test(profile) ? undefined : id) !== undefined;
  return {
    nodes: [...inFull, ...byInitials].filter(
      (node) => !(id ?? orcid) || !profilesOf(facet, node).some(isSomeoneElses),
    ),
    isKnown: false,
  };
}

/** The corpus's author for each author of an outside paper: by id or ORCID, else by name and co-authors, else `NONE`. */
export function findAuthors(facet: AuthorFacet, team: AuthorName[]): number[] {
  const papersOf = papersOfNodes(facet);
  const candidates = team.map((author) => candidatesFor(facet, author));
  const membersOfPaper = new Map<number, Set<number>>();
  candidates.forEach(({ nodes }, member) => {
    for (const node of nodes)
      for (const paper of listAt(papersOf, node))
        membersOfPaper.set(paper, (membersOfPaper.get(paper) ?? new Set<number>()).add(member));
  });
  const teamMatesOf = (node: number) => {
    const members = new Set<number>();
    for (const paper of listAt(papersOf, node)) {
      // Two members whose names fit one author are not that author's co-authors.
      if (listAt(facet.ofPaper, paper).length > 1)
        membersOfPaper
          .get(paper)
          ?.forEach((member) => candidates[member].nodes.includes(node) || members.add(member));
      if (members.size > 2) break;
    }
    return members.size;
  };
  return candidates.map(({ nodes, isKnown }, member) => {
    if (isKnown || nodes.length === 0) return nodes.at(0) ?? NONE;
    const [best, second] = nodes
      .map((node) => ({ node, mates: teamMatesOf(node) }))
      .sort((a, b) => b.mates - a.mates);
    if (nodes.length > 1) return best.mates > second.mates ? best.node : NONE;
    return best.mates > 0 || isRare(facet, personNameParts(team[member].name), best.node) ? best.node : NONE;
  });
}
