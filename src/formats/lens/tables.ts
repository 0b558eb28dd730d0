import { articleCells, commonCells } from '../common-cells.js';
import type { TableFormat } from '../input/table.js';
import { distinct, named, splitList } from '../values.js';
import { classesOf, inventor, patentScheme, workConcepts } from './fields.js';

const SHARED = {
  id: ['Lens ID'],
  title: ['Title'],
  abstract: ['Abstract'],
  year: ['Publication Year', 'Date Published', 'Publication Date'],
  type: ['Publication Type', 'Document Type', 'Type'],
};
const OF_WORKS = {
  doi: ['DOI'],
  pmid: ['PMID'],
  venue: ['Source Title'],
  volume: ['Volume'],
  page: ['Start Page'],
  authors: ['Author/s', 'Authors'],
  funders: ['Funding'],
  cited: ['References'],
  count: ['Citing Works Count', 'Scholarly Citation Count'],
};
const CONCEPTS = { keywords: ['Keywords'], fields: ['Fields of Study'], mesh: ['MeSH Terms'] };
const OF_PATENTS = {
  inventors: ['Inventors'],
  applicants: ['Applicants'],
  count: ['Cited by Patent Count', 'Cited Count'],
};
const CLASSES = { cpc: 'CPC Classifications', ipc: 'IPCR Classifications', uspc: 'US Classifications' };

const patents: TableFormat = {
  name: 'Lens patents',
  recognises: (columns) =>
    columns.hasAny('Lens ID') && columns.hasAny('Jurisdiction', 'Inventors', 'Applicants', CLASSES.cpc),
  reader(columns, reading) {
    const cell = columns.cells({ ...SHARED, ...OF_PATENTS });
    const scheme = patentScheme(reading);
    const codes = columns.cell(CLASSES[scheme]);
    return {
      row: (row) =>
        reading.paper({
          source: 'lens',
          ...commonCells(cell, row, reading),
          documentTypes: distinct([cell.type(row)]),
          authors: splitList(cell.inventors(row)).map(inventor),
          ...classesOf(splitList(codes(row)), scheme),
          institutions: distinct(splitList(cell.applicants(row))),
        }),
    };
  },
};

const works: TableFormat = {
  name: 'Lens works',
  recognises: (columns) => columns.hasAny('Lens ID') && columns.hasAny(...SHARED.year),
  reader(columns, reading) {
    const cell = columns.cells({ ...SHARED, ...OF_WORKS });
    const { fields, conceptsOf } = workConcepts(reading);
    const terms = new Map(fields.map((field) => [field, columns.cell(...CONCEPTS[field])]));
    return {
      row: (row) =>
        reading.paper({
          source: 'lens',
          ...commonCells(cell, row, reading),
          ...articleCells(cell, row),
          venue: cell.venue(row) ? named(cell.venue(row)) : undefined,

          page: cell.page(row) || undefined,
          documentTypes: distinct([cell.type(row)]),
          authors: splitList(cell.authors(row)).map(named),
          concepts: conceptsOf((field) => splitList(terms.get(field)?.(row))),
          references: splitList(cell.cited(row)).map((id) => ({ id })),
          funders: distinct(splitList(cell.funders(row))),
        }),
    };
  },
};

export const lensTables = [patents, works];
