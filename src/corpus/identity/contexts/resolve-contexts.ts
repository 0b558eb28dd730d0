import type { Dataset } from '../../dataset.js';
import type { GivenContexts, GivenPapers } from '../../given-papers.js';
import { NONE, type Lists } from '../../columns/lists.js';
import { buildFacet } from '../build-facet.js';
import type { EarlierImport, Rules } from '../matching.js';
import { matchContexts } from './match-contexts.js';

/** The references as nodes, less those whose context is a placeholder or was left out by a rule. */
function resolveReferences(
  { ofPaper: { offsets, items }, years }: GivenContexts,
  nodeOfMention: Int32Array,
): Pick<Dataset, 'references' | 'referenceYears'> {
  const nodes = new Int32Array(items.length);
  for (let at = 0; at < items.length; at++) nodes[at] = nodeOfMention[items[at]];
  if (!nodes.includes(NONE)) return { references: { offsets, items: nodes }, referenceYears: years };
  const [ends, keptYears] = [new Int32Array(offsets.length), new Int16Array(items.length)];
  let kept = 0;
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (nodes[at] === NONE) continue;
      nodes[kept] = nodes[at];
      keptYears[kept++] = years[at];
    }
    ends[paper + 1] = kept;
  }
  return {
    references: { offsets: ends, items: nodes.subarray(0, kept) },
    referenceYears: keptYears.subarray(0, kept),
  };
}

/** Each paper's venue, by the best of its records that names one. */
const resolveVenues = (
  { offsets, items }: Lists,
  nodeOfMention: Int32Array,
  isNamed: (mention: number) => boolean,
): Int32Array =>
  new Int32Array(offsets.length - 1).map((_, paper) => {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++)
      if (isNamed(items[at])) return nodeOfMention[items[at]];
    return NONE;
  });

export function resolveContexts(
  { contexts }: GivenPapers,
  rules: Rules,
  earlier: EarlierImport | null,
): Pick<Dataset, 'contexts' | 'venues' | 'references' | 'referenceYears'> {
  const matching = matchContexts(contexts);
  const { facet, nodeOfMention } = buildFacet(contexts.ofPaper, matching, {
    rules,
    earlier: earlier?.dataset.contexts,
    alsoUsed: contexts.venues,
  });
  return {
    contexts: facet,
    venues: resolveVenues(contexts.venues, nodeOfMention, (mention) => matching.groups[mention] !== NONE),
    ...resolveReferences(contexts, nodeOfMention),
  };
}
