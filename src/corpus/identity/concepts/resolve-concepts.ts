import type { Facet } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { buildFacet } from '../build-facet.js';
import { matchByName } from '../match-by-name.js';
import type { EarlierImport, Rules } from '../matching.js';

export function resolveConcepts(
  { concepts }: GivenPapers,
  rules: Rules,
  earlier: EarlierImport | null,
): Facet {
  return buildFacet(concepts.ofPaper, matchByName(concepts.mentions), {
    rules,
    earlier: earlier?.dataset.concepts,
  }).facet;
}
