import { readConcepts } from '../analyses/drafts/read-concepts.js';
import { findNode } from '../analyses/search/find-node.js';
import { derived } from '../common/derived.js';
import { findPapers, type Dataset } from '../corpus/dataset.js';
import { findAuthors } from '../corpus/identity/people/find-authors.js';
import { NONE } from '../corpus/columns/lists.js';
import type { ContextName, PaperRecord, Reference } from '../corpus/records/record.js';
import { workKey } from '../corpus/records/work-ids.js';
import { workOf, type Work } from '../measures/scorer.js';

/** Papers cite the same journals again and again, and a name that the corpus lacks is slow to rule out. */
const contextsByName = derived<Dataset, Map<string, number>>(() => new Map());

function findContext(dataset: Dataset, { id, abbreviations = [], series, name }: ContextName): number {
  const found = contextsByName(dataset);
  for (const text of [id, ...abbreviations, series, name]) {
    if (!text) continue;
    const context = found.get(text) ?? findNode(dataset, dataset.contexts, text);
    found.set(text, context);
    if (context !== NONE) return context;
  }
  return NONE;
}

/** The corpus's own copy of the paper, if it has one. */
function storedCopyOf(dataset: Dataset, { source, id, doi, pmid }: PaperRecord): number | undefined {
  // A row's number in one table says nothing about another's.
  const ids = [/^\d+$/.test(id) && source !== 'pubmed' ? undefined : id, doi, pmid && `pmid:${pmid}`];
  return ids.map((key) => (key ? findPapers(dataset, key) : [])).find(({ length }) => length === 1)?.[0];
}

/** An outside paper as nodes of the corpus. `places` tells where works that the corpus lacks appeared. */
export function outsideWork(
  dataset: Dataset,
  record: PaperRecord,
  year: number,
  places: Map<string, Reference>,
): Work {
  const { concepts = [], references = [], authors = [], venue, title, abstract } = record;
  const keywords = concepts.map(({ id, name }) => id ?? name);
  const contextNamed = (name?: ContextName) => (name ? findContext(dataset, name) : NONE);
  function contextOf({ id = '', context }: Reference): number {
    if (context) return contextNamed(context);
    const cited = findPapers(dataset, id).at(0);
    const place = places.get(workKey(id));
    if ((cited === undefined ? (place?.year ?? 0) : dataset.years[cited]) > record.year) return NONE;
    return cited === undefined ? contextNamed(place?.context) : dataset.venues[cited];
  }
  const copy = storedCopyOf(dataset, record);
  // As in an import, a field that the record lacks is taken from the stored copy.
  const stored = copy === undefined ? undefined : workOf(dataset, copy);
  return {
    year,
    concepts:
      stored && concepts.length === 0
        ? stored.concepts
        : readConcepts(dataset, { keywords, title, abstract }, year).concepts,
    contexts: stored && references.length === 0 ? stored.contexts : references.map(contextOf),
    authors:
      stored && (authors.length === 0 || authors.length === stored.authors.length)
        ? stored.authors
        : [...new Set(findAuthors(dataset.authors, authors))],
    venue: stored && !venue ? stored.venue : contextNamed(venue),
  };
}
