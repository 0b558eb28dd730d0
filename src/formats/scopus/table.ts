import type { AuthorName } from '../../corpus/record.js';
import type { Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import { distinct, institutionsIn, named, parseCount, splitList, yearIn } from '../values.js';
import { parseReferences } from './references.js';

const CONCEPT_COLUMNS = {
  keywords: ['Author Keywords', 'Index Keywords'],
  'author-keywords': ['Author Keywords'],
  'index-keywords': ['Index Keywords'],
};
const CONCEPT_FIELDS = ['keywords', 'author-keywords', 'index-keywords'] as const;
const EID = /^2-s2\.0-\d+$/;

export const scopusTable: TableFormat = {
  name: 'Scopus table',
  recognises: (columns) =>
    columns.hasAll('Author(s) ID', 'Year') || columns.hasAll('EID', 'Year', 'Source title'),
  reader(columns, reading) {
    const conceptCells = reading
      .conceptFields('Scopus', CONCEPT_FIELDS, ['keywords'])
      .flatMap((field) => CONCEPT_COLUMNS[field].map((name) => columns.cell(name)));
    const [eid, link, doi, pmid] = ['EID', 'Link', 'DOI', 'PubMed ID'].map((name) => columns.cell(name));
    const [title, year, type, citedBy] = ['Title', 'Year', 'Document Type', 'Cited by'].map((name) =>
      columns.cell(name),
    );
    const [names, fullNames, ids] = ['Authors', 'Author full names', 'Author(s) ID'].map((name) =>
      columns.cell(name),
    );
    const [source, abbreviation] = ['Source title', 'Abbreviated Source Title'].map((name) =>
      columns.cell(name),
    );
    const [cited, funding, addresses] = ['References', 'Funding Details', 'Affiliations'].map((name) =>
      columns.cell(name),
    );
    const blankCount = columns.hasAny('Cited by') ? 0 : undefined;

    return {
      align: fundingAligner(columns),
      row(row) {
        const references = parseReferences(cited(row));
        const parsed = references.filter(({ context }) => context).length;
        if (parsed > 0) reading.sink.tally('Scopus references that name a source', parsed);
        if (parsed < references.length)
          reading.sink.tally('Scopus references that name no source', references.length - parsed);
        const venue = source(row) || abbreviation(row);
        reading.paper({
          source: 'scopus',
          id: eid(row) || /eid=([\w.-]+)/.exec(link(row))?.[1] || doi(row),
          year: yearIn(year(row)),
          title: title(row) || undefined,
          doi: doi(row) || undefined,
          pmid: parseCount(pmid(row))?.toString(),
          citationCount: citedBy(row) ? reading.citationCount(citedBy(row)) : blankCount,
          venue: venue ? { name: venue, abbreviations: distinct([abbreviation(row)]) } : undefined,
          documentTypes: distinct([type(row)]),
          authors: authorsOf(fullNames(row) || names(row), ids(row)),
          concepts: conceptCells.flatMap((cell) => splitList(cell(row))).map(named),
          references,
          funders: fundersOf(funding(row)),
          institutions: institutionsIn(splitList(addresses(row))),
        });
      },
    };
  },
};

/** Older exports have as many "Funding Text" columns as they need, so files joined under one header are askew. */
function fundingAligner(columns: Columns): ((cells: string[]) => string[]) | undefined {
  const eid = columns.indexOf('EID');
  const afterFunding = columns.names.findLastIndex((name) => /^funding/i.test(name)) + 1;
  if (afterFunding === 0 || eid < afterFunding) return undefined;
  return (cells) => {
    const found = cells.findLastIndex((cell) => EID.test(cell));
    if (found < 0 || found === eid) return cells;
    const resumesAt = afterFunding + found - eid;
    return Array.from(
      columns.names,
      (_, at) => (at < afterFunding ? cells[at] : cells[resumesAt + at - afterFunding]) ?? '',
    );
  };
}

/** Names read "Doe, Jane (123); Roe, Rex (456)", "Doe J.; Roe R." or, in older exports, "Doe J., Roe R.". */
function authorsOf(nameCell: string, idCell: string): AuthorName[] {
  if (nameCell.startsWith('[No author')) return [];
  const ids = splitList(idCell).filter((id) => /^\d+$/.test(id));
  const hasSemicolons = nameCell.includes(';') || ids.length === 1 || nameCell.endsWith(')');
  const names = splitList(
    nameCell,
    hasSemicolons ? ';' : /, (?!(?:Jr|Sr|I{2,3}|IV)\b|(?:\p{Lu}\.-?)+(?:,|$))/u,
  );
  // Where the counts differ, no name can be told to belong to an id.
  if (ids.length > 0 && ids.length !== names.length && !nameCell.endsWith(')'))
    return ids.map((id) => ({ name: '', id }));
  return names.map((text, at) => {
    const [, name = text, id = ids.at(at)] = /^(.*) \((\d+)\)$/.exec(text) ?? [];
    return { name, id };
  });
}

/** Each funder reads "name, acronym: grants" or "name, (grants)", and a grant may stand alone. */
const fundersOf = (cell: string): string[] =>
  distinct(splitList(cell, /[;\n]/).map((entry) => entry.split(/,\s|:/, 1)[0])).filter(
    (name) => !/\d{3}/.test(name),
  );
