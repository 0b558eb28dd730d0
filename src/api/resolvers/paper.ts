import type { CorpusView } from '../../analyses/model/view.js';
import type { Facet } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { textAt } from '../../corpus/columns/texts.js';
import { TEXT_COLUMN_NAMES, TEXT_COLUMNS } from '../../corpus/records/paper-fields.js';
import {
  citationCohortSize,
  citationCountOf,
  citationPercentile,
  hitJudge,
  SUPER_HIT_PERCENTILE,
} from '../../measures/citations.js';
import type { Resolvers } from '../generated/types.js';
import { dateOfYear } from '../values.js';
import { nodeAt, type NodeOfView } from './nodes.js';

export interface PaperParent {
  view: CorpusView;
  paper: number;
}

function nodesOf({ view, paper }: PaperParent, facet: Facet): NodeOfView[] {
  const { offsets, items } = facet.ofPaper;
  const nodes = [];
  for (let at = offsets[paper]; at < offsets[paper + 1]; at++) nodes.push({ view, facet, node: items[at] });
  return nodes;
}

const namesIn = (facet: 'documentTypes' | 'funders' | 'institutions' | 'labels') => (parent: PaperParent) =>
  nodesOf(parent, parent.view.dataset[facet]).map(({ facet, node }) => stringAt(facet.names, node));

const textFields = Object.fromEntries(
  TEXT_COLUMN_NAMES.map((column) => [
    TEXT_COLUMNS[column],
    ({ view, paper }: PaperParent) => textAt(view.dataset[column], paper) || null,
  ]),
);

export const paperResolvers: Resolvers = {
  Paper: {
    id: ({ view, paper }) => stringAt(view.dataset.ids, paper),
    ...textFields,
    year: ({ view, paper }) => view.dataset.years[paper],
    date: ({ view, paper }) => dateOfYear(view.dataset.years[paper]),
    citationCount: ({ view, paper }) => citationCountOf(view.dataset, paper),
    citationPercentile: ({ view, paper }) => citationPercentile(view.dataset, paper),
    citationCohortSize: ({ view: { dataset }, paper }) => citationCohortSize(dataset, paper),
    isHit: ({ view, paper }) => hitJudge(view.dataset)(paper),
    isSuperHit: ({ view, paper }) => hitJudge(view.dataset, SUPER_HIT_PERCENTILE)(paper),
    venue: ({ view, paper }) => nodeAt(view, view.dataset.contexts, view.dataset.venues[paper]),
    authors: (parent) => nodesOf(parent, parent.view.dataset.authors),
    concepts: (parent) => nodesOf(parent, parent.view.dataset.concepts),
    contexts: (parent) => nodesOf(parent, parent.view.dataset.contexts),
    documentTypes: namesIn('documentTypes'),
    funders: namesIn('funders'),
    institutions: namesIn('institutions'),
    labels: namesIn('labels'),
  },
};
