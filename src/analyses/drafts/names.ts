import { UserError } from '../../common/errors.js';
import { formatCount } from '../../common/format.js';
import type { Dataset, Facet } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/lists.js';
import { parsePersonName } from '../../corpus/names.js';
import type { Work } from '../../measures/scorer.js';
import { findNode, nearestNodes } from '../search.js';

const MOST_NAMES = 10_000;

/** A work as its author gives it: by names or ids. */
export interface NamedWork {
  concepts: readonly string[];
  contexts: readonly string[];
  authors: readonly string[];
  venue?: string | null;
}

export interface UnmatchedName {
  argument: keyof NamedWork;
  name: string;
  /** Where it was looked for. */
  facet: Facet;
}

/** Finds a work's nodes in the corpus. Two names for one node count once. */
export function matchNames(dataset: Dataset, named: NamedWork, year: number) {
  const unmatched: UnmatchedName[] = [];
  const match = (argument: keyof NamedWork, facet: Facet, names: readonly string[]) => {
    if (names.length > MOST_NAMES) {
      throw new UserError(`A draft takes at most ${formatCount(MOST_NAMES)} ${argument}.`, 'LIMIT_EXCEEDED');
    }
    const nodes = new Set<number>();
    for (const name of new Set(names)) {
      const node = findNode(dataset, facet, name);
      if (node === NONE) unmatched.push({ argument, name, facet });
      else nodes.add(node);
    }
    return [...nodes];
  };
  const work: Work = {
    year,
    concepts: match('concepts', dataset.concepts, named.concepts),
    contexts: match('contexts', dataset.contexts, named.contexts),
    authors: match('authors', dataset.authors, named.authors),
    venue: match('venue', dataset.contexts, named.venue ? [named.venue] : []).at(0) ?? NONE,
  };
  return { work, unmatched };
}

/** What an unmatched name may have meant. Many sources know a person by initials only, so those are tried too. */
export function nearMatchesOf({ argument, name, facet }: UnmatchedName, count: number): number[] {
  const nearest = nearestNodes(facet, name, count);
  if (argument !== 'authors' || nearest.length === count) return nearest;
  const { family, initials } = parsePersonName(name);
  return [...new Set([...nearest, ...nearestNodes(facet, `${family} ${initials}`, count)])].slice(0, count);
}
