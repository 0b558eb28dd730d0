import type { Affiliations, Dataset } from '../dataset.js';
import type { GivenPapers, Mentioned } from '../given-papers.js';
import { IntColumn, listAt, NONE, type Lists } from '../lists.js';
import type { NameRule } from '../record.js';
import { buildFacet } from './build-facet.js';
import { resolveConcepts } from './concepts/resolve-concepts.js';
import { resolveContexts } from './contexts/resolve-contexts.js';
import { matchByName } from './match-by-name.js';
import type { EarlierImport, Rules } from './matching.js';
import { resolveAuthors } from './people/resolve-authors.js';

/** The given pairs as nodes. Two authorships of a paper may have become one, and rules may have left some out. */
function resolveAffiliations(
  {
    affiliations,
    authors: {
      ofPaper: { offsets },
    },
  }: GivenPapers,
  authorsOfPaper: Lists,
  authorOfAuthorship: Int32Array,
  institutionOfMention: Int32Array,
): Affiliations {
  const [authorships, institutions] = [new IntColumn(), new IntColumn()];
  const given = affiliations.authorships;
  for (let paper = 0, at = 0; at < given.length; paper++) {
    const start = authorships.length;
    const authors = listAt(authorsOfPaper, paper);
    const isInPlace = authors.length === offsets[paper + 1] - offsets[paper];
    for (; at < given.length && given[at] < offsets[paper + 1]; at++) {
      const place = isInPlace ? given[at] - offsets[paper] : authors.indexOf(authorOfAuthorship[given[at]]);
      const institution = institutionOfMention[affiliations.institutions[at]];
      if (place === NONE || institution === NONE) continue;
      const authorship = authorsOfPaper.offsets[paper] + place;
      let to = authorships.length;
      let isRepeat = false;
      for (let other = to - 1; other >= start && authorships.values[other] >= authorship; other--) {
        if (authorships.values[other] > authorship) to = other;
        else isRepeat ||= institutions.values[other] === institution;
      }
      if (isRepeat) continue;
      for (const [column, value] of [
        [authorships, authorship],
        [institutions, institution],
      ] as const) {
        column.push(value);
        if (to < column.length - 1) column.values.copyWithin(to + 1, to, column.length - 1)[to] = value;
      }
    }
  }
  return { authorships: authorships.finish(), institutions: institutions.finish() };
}

/** Decides which names are one thing. `idleRules` are those that name nothing in the corpus. */
export function resolveNames(
  given: GivenPapers,
  { rules, earlier }: { rules: NameRule[]; earlier: EarlierImport | null },
): { dataset: Dataset; idleRules: NameRule[] } {
  const idleRules: NameRule[] = [];
  const rulesFor = (kind: NameRule['kind']): Rules => ({
    list: rules.filter((rule) => rule.kind === kind),
    onIdle: (rule) => idleRules.push(rule),
  });
  const byName = ({ mentions, ofPaper }: Mentioned, own?: Rules) =>
    buildFacet(ofPaper, matchByName(mentions), { rules: own });
  const concepts = resolveConcepts(given, rulesFor('concept'), earlier);
  const contexts = resolveContexts(given, rulesFor('context'));
  const institutions = byName(given.institutions, rulesFor('institution'));
  const { authors, authorOfAuthorship } = resolveAuthors(given, rulesFor('author'));
  const dataset = {
    ...given.columns,
    ...contexts,
    concepts,
    authors,
    institutions: institutions.facet,
    affiliations: resolveAffiliations(given, authors.ofPaper, authorOfAuthorship, institutions.nodeOfMention),
    funders: byName(given.funders, rulesFor('funder')).facet,
    documentTypes: byName(given.documentTypes).facet,
    labels: byName(given.labels).facet,
  };
  return { dataset, idleRules };
}
