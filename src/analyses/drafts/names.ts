import type { Dataset, Facet } from '../../corpus/dataset.js';
import { findAuthors } from '../../corpus/identity/people/find-authors.js';
import { NONE } from '../../corpus/columns/lists.js';
import type { Work } from '../../measures/scorer.js';
import { findNode } from '../search/find-node.js';
import { nearestNodes } from '../search/search-nodes.js';
import { contextOfReference, referencesIn } from './reference-list.js';

/** What a work cites, who wrote it and where it is to appear, by names or ids. */
export interface NamedWork {
  contexts: readonly string[];
  /** A reference list, as it was pasted. */
  references?: string | null;
  authors: readonly string[];
  venue?: string | null;
}

export interface UnmatchedName {
  argument: keyof NamedWork | 'concepts';
  name: string;
  /** Where it was looked for. */
  facet: Facet;
}

/** Larger teams than this are not searched for the papers that their members share. */
const MOST_COAUTHORS = 50;

/** A name that several people have is settled by the rest of the team, if it can be. */
function authorFinder(dataset: Dataset, team: readonly string[]): (name: string) => number {
  let byCoauthors: number[] | undefined;
  return (name) => {
    const author = findNode(dataset, dataset.authors, name);
    if (author !== NONE || team.length < 2 || team.length > MOST_COAUTHORS) return author;
    byCoauthors ??= findAuthors(
      dataset.authors,
      team.map((member) => ({ name: member })),
    );
    return byCoauthors[team.indexOf(name)];
  };
}

/** Finds a work's nodes in the corpus. Two names for one node count once, and one that is not found is `NONE`. */
export function matchNames(
  dataset: Dataset,
  named: NamedWork,
): Pick<Work, 'contexts' | 'authors' | 'venue' | 'namesVenue'> & { unmatched: UnmatchedName[] } {
  const unmatched: UnmatchedName[] = [];
  const match = (
    argument: keyof NamedWork,
    facet: Facet,
    names: readonly string[],
    find = (name: string) => findNode(dataset, facet, name),
  ) => {
    const nodes = new Set<number>();
    const missing = [...new Set(names)].filter((name) => {
      const node = find(name);
      if (node !== NONE) nodes.add(node);
      return node === NONE;
    });
    for (const name of missing) unmatched.push({ argument, name, facet });
    return [...nodes, ...missing.map(() => NONE)];
  };
  const contexts = match('contexts', dataset.contexts, named.contexts);
  const cited = match('references', dataset.contexts, referencesIn(named.references ?? ''), (entry) =>
    contextOfReference(dataset, entry),
  );
  return {
    contexts: [...contexts, ...cited.filter((node) => node === NONE || !contexts.includes(node))],
    authors: match('authors', dataset.authors, named.authors, authorFinder(dataset, named.authors)),
    venue: match('venue', dataset.contexts, named.venue ? [named.venue] : []).at(0) ?? NONE,
    namesVenue: Boolean(named.venue),
    unmatched,
  };
}

/** What an unmatched name may have meant. */
export const nearMatchesOf = ({ argument, name, facet }: UnmatchedName, count: number): number[] =>
  argument === 'references' ? [] : nearestNodes(facet, name, count);
