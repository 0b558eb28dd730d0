import { derived } from '../../common/derived.js';
import { lowerBound } from '../../common/lower-bound.js';
import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { indexes, type Lists } from '../../corpus/columns/lists.js';
import { stringWriter, type Property } from './property.js';
import { LINK_TYPES, type LinkType } from './shape.js';

/** All links of one type. */
export interface Links {
  type: LinkType;
  /** For each paper, the nodes that it links to. Negative items are no nodes, and get no link. */
  targets: Lists;
  property?: Property;
}

/** The years of the works that a paper cites in one context. */
function citedYears({ contexts, references, referenceYears }: Dataset): Property {
  const cited = contexts.ofPaper.items;
  const { offsets, items } = references;
  return {
    name: 'years',
    type: 'long',
    isList: true,
    write(sink, paper, link) {
      const context = cited[link];
      for (let at = offsets[paper], end = offsets[paper + 1]; at < end; at++)
        if (items[at] === context) sink.integer(referenceYears[at]);
    },
  };
}

/** The ids of the institutions that an author gave on a paper. */
function authorsInstitutions(dataset: Dataset): Property {
  const { authorships, institutions } = dataset.affiliations;
  const writeId = stringWriter(dataset.institutions.ids);
  return {
    name: 'institutions',
    type: 'string',
    isList: true,
    write(sink, _, link) {
      for (let at = lowerBound(authorships, link); at < authorships.length && authorships[at] === link; at++)
        writeId(sink, institutions[at]);
    },
  };
}

export const TARGETS_OF_PAPERS: Record<LinkType, (dataset: Dataset) => Lists> = {
  WROTE: ({ authors }) => authors.ofPaper,
  HAS_CONCEPT: ({ concepts }) => concepts.ofPaper,
  PUBLISHED_IN: (dataset) => ({ offsets: indexes(paperCount(dataset) + 1), items: dataset.venues }),
  CITES: ({ contexts }) => contexts.ofPaper,
  FUNDED_BY: ({ funders }) => funders.ofPaper,
  FROM_INSTITUTION: ({ institutions }) => institutions.ofPaper,
  REFERENCES: ({ citedWorks }) => citedWorks,
};

const PROPERTY_OF_LINK: Partial<Record<LinkType, (dataset: Dataset) => Property>> = {
  WROTE: authorsInstitutions,
  CITES: citedYears,
};

export function paperLinks(dataset: Dataset): Links[] {
  return LINK_TYPES.map((type) => {
    const { offsets, items } = TARGETS_OF_PAPERS[type](dataset);
    return { type, targets: { offsets, items }, property: PROPERTY_OF_LINK[type]?.(dataset) };
  });
}

export const countLinks = derived((dataset: Dataset): number => {
  let count = 0;
  for (const type of LINK_TYPES) {
    const { items } = TARGETS_OF_PAPERS[type](dataset);
    for (let at = 0; at < items.length; at++) if (items[at] >= 0) count++;
  }
  return count;
});
