import { fromPortable, toPortable } from '../../../common/portable.js';
import { recordOf } from '../../../common/record-of.js';
import type { Dataset } from '../../../corpus/dataset.js';
import { NONE, type Lists } from '../../../corpus/columns/lists.js';
import { TARGETS_OF_PAPERS } from '../paper-links.js';
import { PAPER_PROPERTIES } from '../paper-properties.js';
import { idsOf, LABELS, LINK_TYPES, namesOf, TARGET_OF_LINK } from '../shape.js';
import { matchNodes, withSameNames } from './match-nodes.js';
import { PaperComparison } from './paper-comparison.js';
import { linksBit, planFromNothing, PROPERTIES, type Plan } from './plan.js';

/** Lists that load into this copy only, so that a large earlier dataset is never in memory all at once. */
const borrowed = (lists: Lists): Lists => fromPortable(toPortable(lists));

/** Each paper's affiliations, as places in its list of authors and, beside those, institutions. */
function affiliationsOfPapers({ authors, affiliations }: Dataset): Record<'places' | 'institutions', Lists> {
  const { authorships, institutions } = affiliations;
  const firstAuthors = authors.ofPaper.offsets;
  const offsets = new Int32Array(firstAuthors.length);
  const places = new Int32Array(authorships.length);
  for (let paper = 0, at = 0; paper + 1 < offsets.length; offsets[++paper] = at) {
    for (; at < authorships.length && authorships[at] < firstAuthors[paper + 1]; at++)
      places[at] = authorships[at] - firstAuthors[paper];
  }
  return { places: { offsets, items: places }, institutions: { offsets, items: institutions } };
}

const citedYears = ({ references, referenceYears }: Dataset) => ({
  offsets: references.offsets,
  items: referenceYears,
});

function compareProperties(papers: PaperComparison, before: Dataset, after: Dataset): void {
  for (const { kind, column } of PAPER_PROPERTIES) {
    if (kind === 'integer') papers.integers(PROPERTIES, before[column], after[column]);
    else if (kind === 'names') {
      const [earlier, later] = [before[column], after[column]];
      const matches = withSameNames(matchNodes(earlier.ids, later.ids), earlier.names, later.names);
      papers.nodes(PROPERTIES, earlier.ofPaper, later.ofPaper, matches);
    } else papers.texts(PROPERTIES, before[column], after[column]);
  }
}

/** The plan for a graph that matches `before`. It reads nothing from Neo4j. */
export function planFromDataset(before: Dataset, after: Dataset): Plan {
  const plan = planFromNothing(after);
  const matches = recordOf(LABELS, (label) => matchNodes(idsOf(before, label), idsOf(after, label)));
  for (const label of LABELS) {
    const { needs, removed } = plan[label];
    const all = matches[label];
    const unchanged =
      label === 'Paper' ? all : withSameNames(all, namesOf(before, label), namesOf(after, label));
    for (let node = 0; node < all.length; node++) {
      if (all[node] === NONE) removed.copy(idsOf(before, label), node);
      else needs[all[node]] = unchanged[node] === NONE ? PROPERTIES : 0;
    }
  }

  const papers = new PaperComparison(matches.Paper, plan.Paper.needs);
  compareProperties(papers, before, after);
  for (const type of LINK_TYPES) {
    const targetsOf = TARGETS_OF_PAPERS[type];
    papers.nodes(
      linksBit(type),
      borrowed(targetsOf(before)),
      targetsOf(after),
      matches[TARGET_OF_LINK[type]],
    );
  }
  papers.nodes(linksBit('CITES'), borrowed(before.references), after.references, matches.Context);
  papers.values(linksBit('CITES'), citedYears(before), citedYears(after));
  const [earlier, later] = [before, after].map(affiliationsOfPapers);
  papers.values(linksBit('WROTE'), earlier.places, later.places);
  papers.nodes(linksBit('WROTE'), earlier.institutions, later.institutions, matches.Institution);
  return plan;
}
