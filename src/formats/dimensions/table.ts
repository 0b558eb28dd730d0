import type { Reference } from '../../corpus/records/record.js';
import { articleCells, commonCells } from '../common-cells.js';
import type { TableFormat } from '../input/table.js';
import { coded, distinct, firstPage, named, splitList, yearIn } from '../values.js';

/** The export for bibliometric mapping and the full export name some columns differently. */
const HEADERS = {
  id: ['Publication ID'],
  doi: ['DOI'],
  pmid: ['PMID'],
  title: ['Title'],
  abstract: ['Abstract'],
  year: ['PubYear', 'Publication Year', 'Publication Date'],
  venue: ['Source title/Anthology title', 'Source title'],
  anthology: ['Anthology title'],
  volume: ['Volume'],
  pages: ['Pagination'],
  type: ['Document Type'],
  publicationType: ['Publication Type'],
  authors: ['Authors'],
  institutions: [
    'Authors Affiliations - Name of Research organization',
    'Research Organizations - standardized',
  ],
  funders: ['Funder'],
  count: ['Times cited'],
  cited: ['Cited references'],
};
const CONCEPT_HEADERS = {
  keywords: ['Keywords', 'Concepts'],
  mesh: ['MeSH terms'],
  fields: ['Fields of Research (ANZSRC 2020)', 'FOR (ANZSRC) Categories'],
};
export const DIMENSIONS_CONCEPT_FIELDS = ['keywords', 'mesh', 'fields'] as const;

/** Each reads "[authors]|[author ids]|source|year|volume|issue|pages|DOI|id|times cited". */
export const dimensionsReferences = (cell: string): Reference[] =>
  splitList(cell, /;\s*(?=\[[^|]*\]\|\[|\|\|)/).map((text) => {
    const [authors, , ...rest] = text.split('|');
    // A source's name may hold a bar, so the fields after it are counted from the end.
    const source = rest.splice(0, Math.max(1, rest.length - 7)).join('|');
    const [year, volume, , pages, doi, id] = rest;
    return {
      id: doi || id?.toLowerCase() || undefined,
      context: source ? named(source) : undefined,
      year: yearIn(year),
      author: /^\[([^;\]]+)/.exec(authors)?.[1],
      volume: volume || undefined,
      page: firstPage(pages),
    };
  });

export const dimensionsTable: TableFormat = {
  name: 'Dimensions table',
  recognises: (columns) => columns.hasAny('Publication ID') && columns.hasAny('PubYear', 'Dimensions URL'),
  reader(columns, reading) {
    const cell = columns.cells(HEADERS);
    const offered = DIMENSIONS_CONCEPT_FIELDS.find((field) => columns.hasAny(...CONCEPT_HEADERS[field]));
    const fields =
      offered || reading.askedConcepts('Dimensions')
        ? reading.conceptFields('Dimensions', DIMENSIONS_CONCEPT_FIELDS, [offered ?? 'keywords'])
        : [];
    const conceptLists = fields.map((field) => {
      const terms = columns.cell(...CONCEPT_HEADERS[field]);
      return (row: string[]) => splitList(terms(row)).map(field === 'keywords' ? named : coded);
    });
    return {
      row(row) {
        const venue = cell.venue(row) || cell.anthology(row);
        reading.paper({
          source: 'dimensions',
          ...commonCells(cell, row, reading),
          ...articleCells(cell, row),
          venue: venue ? named(venue) : undefined,

          page: firstPage(cell.pages(row)),
          documentTypes: distinct([cell.type(row), cell.publicationType(row)]),
          authors: splitList(cell.authors(row)).map(named),
          concepts: conceptLists.flatMap((terms) => terms(row)),
          references: dimensionsReferences(cell.cited(row)),
          funders: distinct(splitList(cell.funders(row))),
          institutions: distinct(splitList(cell.institutions(row))),
        });
      },
    };
  },
};
