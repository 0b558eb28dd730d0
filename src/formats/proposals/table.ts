import { basename } from 'node:path';
import type { Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import type { TableField } from '../options.js';
import type { Reading } from '../reading.js';
import { FieldColumns, headersOf } from '../tables/field-columns.js';
import { yearIn } from '../values.js';
import type { Proposal } from './proposal.js';

const OWN_HEADERS: Partial<Record<TableField, string[]>> = {
  id: ['proposal id', 'application id', 'project id', 'grant id', 'proposal number', 'application number'],
  title: ['proposal title', 'project title', 'application title'],
  abstract: ['summary', 'project summary', 'project abstract', 'description', 'project description'],
  references: ['reference list', 'bibliography'],
};

const headersFor = (field: TableField, reading: Reading) => [
  ...headersOf(field, reading),
  ...(OWN_HEADERS[field] ?? []),
];

/** A table of published papers has a year, and also keywords or what only a published paper has. */
function holdsProposals(columns: Columns, reading: Reading, isSure: boolean): boolean {
  const has = (field: TableField) => columns.hasAny(...headersFor(field, reading));
  if (!has('title') && !has('abstract')) return false;
  if (isSure) return true;
  if ((['doi', 'pmid', 'citationCount'] as const).some(has)) return false;
  return !has('year') || (has('abstract') && !has('concepts'));
}

export const proposalTable = (add: (proposal: Proposal) => void, isSure: boolean): TableFormat => ({
  name: 'Table of proposals',
  recognises: (columns, reading) => holdsProposals(columns, reading, isSure),
  reader(columns, reading, sample) {
    const fields = new FieldColumns(columns, reading, sample);
    const id = columns.id(...headersFor('id', reading));
    const [year, title, abstract, references, venue] = (
      ['year', 'title', 'abstract', 'references', 'venue'] as const
    ).map((field) => columns.cell(...headersFor(field, reading)));
    const concepts = fields.concepts();
    const contexts = fields.list('contexts', 'may part items');
    const authors = fields.list('authors', 'part authors');
    return {
      row: (row) =>
        add({
          id: id(row) || `${basename(reading.path)}:${reading.line}`,
          place: `${reading.path}:${reading.line}`,
          year: yearIn(year(row)),
          title: title(row),
          abstract: abstract(row),
          concepts: concepts(row).map(({ id, name }) => id ?? name),
          contexts: contexts(row),
          references: references(row),
          authors: authors(row),
          venue: venue(row),
        }),
      end: () => fields.checkSeparators(),
    };
  },
});
