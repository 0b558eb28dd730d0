import { papersOfNodes, papersOfVenues, type Dataset } from '../../corpus/dataset.js';
import { listAt, listLength, NONE, type Lists } from '../../corpus/columns/lists.js';
import { citersOfPapers } from '../../measures/outcomes/citers.js';
import type { LinkType } from '../graph/shape.js';

interface Link {
  type: LinkType;
  /** The end to start from: the paper that the link belongs to, or the node that it leads to. */
  from: 'paper' | 'target';
  /** The same links in the served columns. */
  lists: (dataset: Dataset) => Lists;
}

/** The steps that can be taken through the graph. */
export const RELATIONS = {
  references: { type: 'REFERENCES', from: 'paper', lists: ({ citedWorks }) => citedWorks },
  citers: { type: 'REFERENCES', from: 'target', lists: citersOfPapers },
  authorsOfPaper: { type: 'WROTE', from: 'paper', lists: ({ authors }) => authors.ofPaper },
  papersOfAuthor: { type: 'WROTE', from: 'target', lists: ({ authors }) => papersOfNodes(authors) },
  papersOfConcept: { type: 'HAS_CONCEPT', from: 'target', lists: ({ concepts }) => papersOfNodes(concepts) },
  papersCitingContext: { type: 'CITES', from: 'target', lists: ({ contexts }) => papersOfNodes(contexts) },
  papersOfVenue: { type: 'PUBLISHED_IN', from: 'target', lists: papersOfVenues },
  papersOfFunder: { type: 'FUNDED_BY', from: 'target', lists: ({ funders }) => papersOfNodes(funders) },
  papersOfInstitution: {
    type: 'FROM_INSTITUTION',
    from: 'target',
    lists: ({ institutions }) => papersOfNodes(institutions),
  },
} satisfies Record<string, Link>;

export type Relation = keyof typeof RELATIONS;

/** A node's neighbours according to the served columns, ascending. */
export function neighboursInColumns(dataset: Dataset, relation: Relation, node: number): Int32Array {
  const { from, lists } = RELATIONS[relation];
  const list = listAt(lists(dataset), node);
  // A paper's own lists are in its source's order, and its cited works include those outside the corpus.
  return from === 'paper' ? list.filter((item) => item > NONE).sort() : list;
}

/** How many neighbours a node has, which is known before any is fetched. */
export const neighbourCount = (dataset: Dataset, relation: Relation, node: number): number =>
  relation === 'references'
    ? listAt(dataset.citedWorks, node).reduce((count, work) => (work > NONE ? count + 1 : count), 0)
    : listLength(RELATIONS[relation].lists(dataset), node);
