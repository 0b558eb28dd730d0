import type { Dataset, Facet } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { foldContextName, foldName } from '../../corpus/records/names.js';
import { conceptOfSpelling } from '../../corpus/phrases/concept-of-spelling.js';
import { indexOfString } from '../../corpus/columns/strings.js';
import { conceptKey } from '../../corpus/identity/concepts/concept-key.js';
import { contextKey } from '../../corpus/identity/contexts/conferences.js';
import { identityOf, nodesCalled, successorsOf } from '../../corpus/identity/find-nodes.js';
import { LONGEST_ID, withinIndexLimit } from '../../corpus/identity/node-ids.js';
import { organisationKey } from '../../corpus/identity/organisations/organisation-name.js';
import { authorsCalled } from '../../corpus/identity/people/authors-fitting.js';

/** An ORCID, or an id of OpenAlex or ROR, as the link that people copy. */
const LINK = /^(?:https?:\/\/)?(?:www\.)?(?:orcid\.org|openalex\.org|ror\.org)\//i;

/** The nodes that an id, an earlier id or a spelling stands for, by the keys that merged them. */
export function nodesSpelt(dataset: Dataset, facet: Facet, text: string): number[] {
  for (const id of [withinIndexLimit(text), text.trim().replace(LINK, '')]) {
    const heirs = successorsOf(facet, id);
    if (heirs.length > 0) return heirs;
  }
  if (text.length > LONGEST_ID) return [];
  if (facet === dataset.authors) return authorsCalled(facet, text);
  const isOrganisation = facet === dataset.funders || facet === dataset.institutions;
  const keyOf =
    facet === dataset.concepts
      ? conceptKey
      : facet === dataset.contexts
        ? contextKey
        : isOrganisation
          ? organisationKey
          : foldName;
  const nodes = nodesCalled(identityOf(facet), text, keyOf);
  const withId = indexOfString(
    facet.ids,
    facet === dataset.contexts ? foldContextName(text) : foldName(text),
  );
  if (withId !== NONE && (nodes.length === 0 || nodes.includes(withId))) return [withId];
  if (nodes.length === 0 && facet === dataset.concepts)
    return [conceptOfSpelling(dataset, text)].filter((node) => node !== NONE);
  // A title that was printed under two series leads to the one that it was used for most.
  return facet === dataset.contexts ? nodes.slice(0, 1) : nodes;
}
