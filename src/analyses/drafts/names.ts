import type { Dataset, Facet } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/lists.js';
import type { Work } from '../../measures/scorer.js';
import { findNode, nearestNodes } from '../search.js';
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

/** Finds a work's nodes in the corpus. Two names for one node count once, and one that is not found is `NONE`. */
export function matchNames(
  dataset: Dataset,
  named: NamedWork,
): Pick<Work, 'contexts' | 'authors' | 'venue' | 'namesVenue'> & { unmatched: UnmatchedName[] } {
  const unmatched: UnmatchedName[] = [];
  const match = (argument: keyof NamedWork, facet: Facet, names: readonly string[]) => {
    const nodes = new Set<number>();
    for (const name of new Set(names)) {
      const node =
        argument === 'references' ? contextOfReference(dataset, name) : findNode(dataset, facet, name);
      if (node === NONE) unmatched.push({ argument, name, facet });
      else nodes.add(node);
    }
    return [...nodes, ...unmatched.filter((name) => name.argument === argument).map(() => NONE)];
  };
  const contexts = match('contexts', dataset.contexts, named.contexts);
  const cited = match('references', dataset.contexts, referencesIn(named.references ?? ''));
  return {
    contexts: [...contexts, ...cited.filter((node) => node === NONE || !contexts.includes(node))],
    authors: match('authors', dataset.authors, named.authors),
    venue: match('venue', dataset.contexts, named.venue ? [named.venue] : []).at(0) ?? NONE,
    namesVenue: Boolean(named.venue),
    unmatched,
  };
}

/** What an unmatched name may have meant. */
export const nearMatchesOf = ({ argument, name, facet }: UnmatchedName, count: number): number[] =>
  argument === 'references' ? [] : nearestNodes(facet, name, count);
