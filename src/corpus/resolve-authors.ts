import { IDENTIFIED_BY, type AuthorFacet } from './dataset.js';
import { collectMentions, namesOfNodes, nodesOfPapers, numberNodes, shownName } from './facet-builder.js';
import type { JoinedPapers } from './join.js';
import { listAt, NONE, type Lists } from './lists.js';
import type { Rules } from './name-rules.js';
import { parsePersonName, type PersonName } from './names.js';
import type { Mention } from './sources.js';

/** More papers than this in one year, under a name without an id, are taken to be by several people. */
const MOST_PAPERS_A_YEAR = 25;

interface Match {
  id: string;
  identifiedBy: (typeof IDENTIFIED_BY)[number];
  /** The name fits several people who are told apart elsewhere in the corpus. */
  fitsSeveral: boolean;
}

function addTo<Value>(groups: Map<string, Set<Value>>, key: string, value: Value): void {
  groups.set(key, (groups.get(key) ?? new Set<Value>()).add(value));
}

/** By id where there is one, else by full name. Initials join a full name when exactly one fits. */
function matchAuthors(mentions: Mention[]): Match[] {
  const known = ({ id, others }: Mention): Match | undefined => {
    if (id) return { id, identifiedBy: 'SOURCE_ID', fitsSeveral: false };
    return others.length > 0 ? { id: others[0], identifiedBy: 'NOTHING', fitsSeveral: false } : undefined;
  };
  const direct = mentions.map(known);
  if (direct.every((match) => match !== undefined)) return direct;

  const names = mentions.map(({ name }) => parsePersonName(name));
  const idsOfName = new Map<string, Set<string>>();
  const fullNamesOfInitials = new Map<string, Set<string>>();
  names.forEach(({ key, family, initials, hasOnlyInitials }, at) => {
    if (direct[at]?.identifiedBy === 'NOTHING') return;
    if (direct[at]) addTo(idsOfName, key, direct[at].id);
    if (hasOnlyInitials) return;
    // "Doe, J" may be Jane A. Doe, but "Doe, JB" is not.
    for (let length = 1; length <= initials.length; length++) {
      addTo(fullNamesOfInitials, `${family}, ${initials.slice(0, length)}`, key);
    }
  });

  const byFullName = (key: string): Match => {
    const ids = [...(idsOfName.get(key) ?? [])];
    return { id: ids.length === 1 ? ids[0] : key, identifiedBy: 'FULL_NAME', fitsSeveral: ids.length > 1 };
  };
  const byName = ({ key, family, initials, hasOnlyInitials }: PersonName): Match => {
    if (!hasOnlyInitials) return byFullName(key);
    const fits = [...(fullNamesOfInitials.get(`${family}, ${initials}`) ?? [])];
    const match = fits.length === 1 ? byFullName(fits[0]) : { id: key, fitsSeveral: fits.length > 1 };
    return { ...match, identifiedBy: 'INITIALS' };
  };
  return names.map((name, at) => direct[at] ?? byName(name));
}

function flagProlific(papers: JoinedPapers, ofPaper: Lists, isFlagged: Uint8Array): void {
  const lastYear = new Int32Array(isFlagged.length);
  const countInYear = new Int32Array(isFlagged.length);
  papers.rows.forEach((row, paper) => {
    const year = papers.sources.year[row];
    for (const author of listAt(ofPaper, paper)) {
      countInYear[author] = lastYear[author] === year ? countInYear[author] + 1 : 1;
      lastYear[author] = year;
      if (countInYear[author] > MOST_PAPERS_A_YEAR) isFlagged[author] = 1;
    }
  });
}

export function resolveAuthors(papers: JoinedPapers, rules: Rules): AuthorFacet {
  const { sources } = papers;
  const forEachOfPaper = (paper: number, visit: (poolIndex: number) => void) =>
    papers.forEachItem(sources.authors, paper, visit);
  const collected = collectMentions(sources, (visit) =>
    papers.rows.forEach((_, paper) => forEachOfPaper(paper, visit)),
  );
  const matches = matchAuthors(collected.mentions);
  const nodes = numberNodes(
    sources,
    collected,
    { ids: matches.map(({ id }) => id), spellingsOf: ({ name }) => [parsePersonName(name).key] },
    rules,
  );
  const ofPaper = nodesOfPapers(papers.count, nodes, forEachOfPaper);

  const identifiedBy = new Uint8Array(nodes.leadingMention.length).fill(IDENTIFIED_BY.length);
  const isAmbiguous = new Uint8Array(identifiedBy.length);
  const shownBy = nodes.leadingMention.slice();
  const strength = (at: number) => IDENTIFIED_BY.indexOf(matches[at].identifiedBy);
  nodes.nodeOfMention.forEach((author, at) => {
    if (author === NONE) return;
    identifiedBy[author] = Math.min(identifiedBy[author], strength(at));
    if (strength(at) < strength(shownBy[author])) shownBy[author] = at;
    if (matches[at].fitsSeveral) isAmbiguous[author] = 1;
  });
  // One paper's ORCID says nothing of the others that joined it by name.
  nodes.nodeOfMention.forEach((author, at) => {
    const isJoinedByName =
      author !== NONE && strength(at) > 0 && IDENTIFIED_BY[identifiedBy[author]] === 'SOURCE_ID';
    if (isJoinedByName) identifiedBy[author] = IDENTIFIED_BY.indexOf('FULL_NAME');
  });
  flagProlific(papers, ofPaper, isAmbiguous);
  return {
    ids: nodes.ids,
    names: namesOfNodes(nodes, (_, author) => shownName(collected.mentions[shownBy[author]])),
    ofPaper,
    identifiedBy,
    isAmbiguous: isAmbiguous.map((flag, author) =>
      IDENTIFIED_BY[identifiedBy[author]] === 'SOURCE_ID' ? 0 : flag,
    ),
  };
}
