import type { Dataset } from '../dataset.js';
import type { GivenPapers, Mentioned } from '../given-papers.js';
import type { NameRule } from '../records/record.js';
import { buildFacet } from './build-facet.js';
import { resolveConcepts } from './concepts/resolve-concepts.js';
import { resolveContexts } from './contexts/resolve-contexts.js';
import { matchByName } from './match-by-name.js';
import type { EarlierImport, Rules } from './matching.js';
import { matchOrganisations } from './organisations/match-organisations.js';
import { resolveAuthors } from './people/resolve-authors.js';
import { resolveAffiliations } from './resolve-affiliations.js';

/** Decides which names are one thing. `idleRules` are those that name nothing in the corpus. */
export function resolveNames(
  given: GivenPapers,
  { rules, earlier }: { rules: NameRule[]; earlier: EarlierImport | null },
): { dataset: Dataset; idleRules: NameRule[] } {
  const idle = new Set<NameRule>();
  const rulesFor = (kind: NameRule['kind']): Rules => ({
    list: rules.filter((rule) => rule.kind === kind),
    onIdle: (rule) => idle.add(rule),
  });
  const byName = ({ mentions, ofPaper }: Mentioned) => buildFacet(ofPaper, matchByName(mentions));
  const organisations = (kind: 'funder' | 'institution') =>
    buildFacet(given[`${kind}s`].ofPaper, matchOrganisations(given, kind), {
      rules: rulesFor(kind),
      earlier: earlier?.dataset[`${kind}s`],
    });
  // People come early, since they need most memory while they are being found.
  const institutions = organisations('institution');
  const { authors, authorOfAuthorship } = resolveAuthors(given, institutions.nodeOfMention, {
    rules: rulesFor('author'),
    earlier,
  });
  const dataset = {
    ...given.columns,
    concepts: resolveConcepts(given, rulesFor('concept'), earlier),
    ...resolveContexts(given, rulesFor('context'), earlier),
    authors,
    institutions: institutions.facet,
    affiliations: resolveAffiliations(given, authors.ofPaper, authorOfAuthorship, institutions.nodeOfMention),
    funders: organisations('funder').facet,
    documentTypes: byName(given.documentTypes).facet,
    labels: byName(given.labels).facet,
  };
  return { dataset, idleRules: rules.filter((rule) => idle.has(rule)) };
}
