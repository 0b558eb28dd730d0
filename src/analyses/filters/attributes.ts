import {
  nodeCount,
  papersOfNodes,
  papersOfVenues,
  yearRanges,
  type Dataset,
  type Facet,
} from '../../corpus/dataset.js';
import { listLength, NONE } from '../../corpus/columns/lists.js';
import { foldName } from '../../corpus/records/names.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { paperFieldsOf } from './paper-fields.js';
import { searchNodes, searchVenues } from '../search/search-nodes.js';
import type { CorpusView } from '../model/view.js';

const FACETS = {
  LABEL: 'labels',
  DOCUMENT_TYPE: 'documentTypes',
  FUNDER: 'funders',
  INSTITUTION: 'institutions',
} as const;

export type Attribute = keyof typeof FACETS | 'YEAR' | 'VENUE' | 'RESEARCH_FIELD';

/** The values that an attribute takes, numbered from 0. A paper has any number of them. */
export interface AttributeValues {
  count: number;
  nameOf: (value: number) => string;
  forEach: (papers: Int32Array, visit: (value: number, paper: number) => void) => void;
}

function valuesOfFacet(facet: Facet): AttributeValues {
  const { offsets, items } = facet.ofPaper;
  return {
    count: nodeCount(facet),
    nameOf: (node) => stringAt(facet.names, node),
    forEach(papers, visit) {
      for (const paper of papers)
        for (let at = offsets[paper]; at < offsets[paper + 1]; at++) visit(items[at], paper);
    },
  };
}

const valuesOfColumn = (
  column: ArrayLike<number>,
  count: number,
  nameOf: (value: number) => string,
): AttributeValues => ({
  count,
  nameOf,
  forEach(papers, visit) {
    for (const paper of papers) if (column[paper] !== NONE) visit(column[paper], paper);
  },
});

export function valuesOf(view: CorpusView, attribute: Attribute): AttributeValues {
  const { dataset } = view;
  switch (attribute) {
    case 'YEAR':
      return valuesOfColumn(dataset.years, (dataset.years.at(-1) ?? NONE) + 1, String);
    case 'VENUE':
      return valuesOfColumn(dataset.venues, nodeCount(dataset.contexts), (node) =>
        stringAt(dataset.contexts.names, node),
      );
    case 'RESEARCH_FIELD': {
      const { ofPaper, names } = paperFieldsOf(view);
      return valuesOfColumn(ofPaper, names.length, (field) => names[field]);
    }
    default:
      return valuesOfFacet(dataset[FACETS[attribute]]);
  }
}

/** Gives a function that parts papers by their values, in time that grows with the papers and not with the values. */
export function partitioner({ count, forEach }: AttributeValues) {
  const cursors = new Int32Array(count);
  return (papers: Int32Array, visit: (value: number, papers: Int32Array) => void): void => {
    const found: number[] = [];
    forEach(papers, (value) => cursors[value]++ === 0 && found.push(value));
    const values = Int32Array.from(found).sort();
    let length = 0;
    for (const value of values) [cursors[value], length] = [length, length + cursors[value]];
    const members = new Int32Array(length);
    forEach(papers, (value, paper) => (members[cursors[value]++] = paper));
    let start = 0;
    for (const value of values) {
      visit(value, members.subarray(start, cursors[value]));
      start = cursors[value];
      cursors[value] = 0;
    }
  };
}

interface AttributeValue {
  name: string;
  paperCount: number;
}

function fieldSizes(view: CorpusView): AttributeValue[] {
  const { names, ofPaper } = paperFieldsOf(view);
  const counts = new Int32Array(names.length);
  for (const field of ofPaper) if (field !== NONE) counts[field]++;
  return names.map((name, field) => ({ name, paperCount: counts[field] }));
}

const yearSizes = (dataset: Dataset): AttributeValue[] =>
  yearRanges(dataset).map(({ year, start, end }) => ({ name: String(year), paperCount: end - start }));

/** The values whose names match `text`, the commonest first. */
export function searchValues(
  view: CorpusView,
  attribute: Attribute,
  text: string,
  count: number,
): AttributeValue[] {
  const { dataset } = view;
  if (attribute === 'YEAR' || attribute === 'RESEARCH_FIELD') {
    const words = foldName(text).split(' ');
    return (attribute === 'YEAR' ? yearSizes(dataset) : fieldSizes(view))
      .filter(({ name }) => words.every((word) => ` ${foldName(name)}`.includes(` ${word}`)))
      .sort((a, b) => b.paperCount - a.paperCount)
      .slice(0, count);
  }
  const { nameOf } = valuesOf(view, attribute);
  const facet = attribute === 'VENUE' ? null : dataset[FACETS[attribute]];
  const holders = facet ? papersOfNodes(facet) : papersOfVenues(dataset);
  const found = facet ? searchNodes(dataset, facet, text, count) : searchVenues(dataset, text, count);
  return found.map((node) => ({ name: nameOf(node), paperCount: listLength(holders, node) }));
}
