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

interface Naming {
  rules: NameRule[];
  earlier: EarlierImport | null;
}

const rulesOf = ({ rules }: Naming, kind: NameRule['kind'], idle: Set<NameRule>): Rules => ({
  list: rules.filter((rule) => rule.kind === kind),
  onIdle: (rule) => idle.add(rule),
});

const resolveOrganisations = (
  given: GivenPapers,
  kind: 'funder' | 'institution',
  naming: Naming,
  idle: Set<NameRule>,
) =>
  buildFacet(given[`${kind}s`].ofPaper, matchOrganisations(given, kind), {
    rules: rulesOf(naming, kind, idle),
    earlier: naming.earlier?.dataset[`${kind}s`],
  });

/** The first step of `resolveNames`. It needs most memory, so a job may take it apart and tidy up afterwards. */
export function resolvePeople(given: GivenPapers, naming: Naming) {
  const idle = new Set<NameRule>();
  const { facet: institutions, nodeOfMention } = resolveOrganisations(given, 'institution', naming, idle);
  const { authors, authorOfAuthorship } = resolveAuthors(given, nodeOfMention, {
    rules: rulesOf(naming, 'author', idle),
    earlier: naming.earlier,
  });
  const affiliations = resolveAffiliations(given, authors.ofPaper, authorOfAuthorship, nodeOfMention);
  return { authors, institutions, affiliations, idle };
}

/** Decides which names are one thing. `idleRules` are those that name nothing in the corpus. */
export function resolveNames(
  given: GivenPapers,
  naming: Naming,
  { idle, ...people } = resolvePeople(given, naming),
): { dataset: Dataset; idleRules: NameRule[] } {
  const { rules, earlier } = naming;
  const byName = ({ mentions, ofPaper }: Mentioned) => buildFacet(ofPaper, matchByName(mentions)).facet;
  const dataset = {
    ...given.columns,
    concepts: resolveConcepts(given, rulesOf(naming, 'concept', idle), earlier),
    ...resolveContexts(given, rulesOf(naming, 'context', idle), earlier),
    ...people,
    funders: resolveOrganisations(given, 'funder', naming, idle).facet,
    documentTypes: byName(given.documentTypes),
    labels: byName(given.labels),
  };
  return { dataset, idleRules: rules.filter((rule) => idle.has(rule)) };
}
