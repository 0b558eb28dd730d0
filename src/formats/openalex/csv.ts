import type { Columns } from '../input/columns.js';
import type { JsonObject } from '../input/json.js';
import { parsePythonLiteral } from '../input/python-literal.js';
import type { TableFormat } from '../input/table.js';
import { NoData } from '../reading.js';
import { paperList } from '../tables/papers.js';
import { workReader } from './work.js';

type List<Item> = (row: string[]) => Item[] | undefined;

/** A list's items are parted by bars, and a missing one keeps its place. pandas and R write lists their own way. */
function list(columns: Columns, ...names: string[]): List<unknown> {
  const cell = columns.cell(...names);
  if (!columns.hasAny(...names)) return () => undefined;
  return (row) => {
    const literal = parsePythonLiteral(cell(row).replace(/^c\((".*")\)$/s, '[$1]'));
    if (Array.isArray(literal)) return literal as unknown[];
    return (cell(row) ? cell(row).split('|') : []).map((item) =>
      item && item !== 'None' ? item : undefined,
    );
  };
}

/** Puts together the objects that the export spread over columns. `headers` has those of each key. */
function objects(columns: Columns, headers: Record<string, string[]>): List<JsonObject> {
  const lists = Object.entries(headers).map(([key, names]) => ({ key, items: list(columns, ...names) }));
  return (row) => {
    const values = lists.map(({ items }) => items(row));
    if (values.every((items) => !items)) return undefined;
    const length = Math.max(...values.map((items) => items?.length ?? 0));
    return Array.from({ length }, (_, at) =>
      Object.fromEntries(lists.map(({ key }, column) => [key, values[column]?.[at]])),
    );
  };
}

/** The headers of an entity's ids and names: its keys joined by dots or, since May 2026, labels. */
const entity = (label: string, ...paths: string[]) => ({
  id: [...paths.map((path) => `${path}.id`), `${label} IDs`, `${label} ID`],
  display_name: [...paths.map((path) => `${path}.display_name`), label],
});

const TEXTS = {
  id: ['id', 'Work ID', 'OpenAlex ID'],
  doi: ['doi'],
  type: ['type', 'Work type'],
  title: ['title', 'display_name'],
  abstract: ['abstract', 'ab'],
  publication_date: ['publication_year', 'Year', 'publication_date', 'Date'],
};
const DETAILS = {
  pmid: ['ids.pmid', 'PMID', 'PubMed ID'],
  count: ['cited_by_count', 'Citation count'],
  isXpac: ['is_xpac'],
  sourceId: ['primary_location.source.id', 'Source IDs', 'Source ID', 'source_id', 'so_id', 'host_venue.id'],
  sourceName: [
    'primary_location.source.display_name',
    'source_display_name',
    'so',
    'host_venue.display_name',
    'Source',
  ],
  volume: ['biblio.volume', 'Volume'],
  page: ['biblio.first_page', 'First page'],
};
/** pandas writes each of these whole into one cell. */
const NESTED = [
  'authorships',
  'primary_location',
  'biblio',
  'ids',
  'abstract_inverted_index',
  'keywords',
  'concepts',
  'topics',
  'mesh',
  'funders',
  'grants',
];

/** The spreadsheet that OpenAlex's website exports, and works that pandas or openalexR saved. */
export const openAlexCsv: TableFormat = {
  name: 'OpenAlex table',
  recognises: (columns) =>
    (columns.hasAny('id') &&
      columns.hasAny(
        'authorships.author.id',
        'primary_location.source.id',
        'primary_location.source.display_name',
      )) ||
    (columns.hasAll('id', 'publication_year') &&
      columns.hasAny('authorships', 'primary_location', 'so_id', 'source_display_name')) ||
    (columns.hasAll('Work ID', 'Year') &&
      columns.hasAny('Author IDs', 'Source IDs', 'Open access', 'Citation count')),
  reader(columns, reading, sample) {
    // A user's own table may have some of these headers.
    const ids = sample.map(columns.cell(...TEXTS.id));
    if (ids.length > 0 && !ids.some((id) => /(?:^|\/)W\d+$/.test(id)))
      return paperList.reader(columns, reading, sample);
    const readWork = workReader(reading, {
      hasAuthorIds: columns.hasAny('authorships', ...entity('Author', 'authorships.author').id),
    });
    const texts = Object.entries(columns.cells(TEXTS));
    const cell = columns.cells(DETAILS);
    const isNested = (name: string): boolean =>
      sample.some((row) => /^(?:\[?\{|\[\]$)/.test(row[columns.indexOf(name)] ?? ''));
    const nested = NESTED.filter(isNested).map((name) => [name, columns.cell(name)] as const);
    const termsOf = (name: string, label: string, ...paths: string[]) => {
      const { id, display_name } = entity(label, name, ...paths);
      return { id, display_name: isNested(name) ? display_name : [...display_name, name] };
    };
    const authors = objects(columns, {
      ...entity('Author', 'authorships.author'),
      orcid: ['authorships.author.orcid', 'ORCID', 'ORCIDs'],
    });
    const lists = Object.entries({
      keywords: objects(columns, termsOf('keywords', 'Keyword')),
      concepts: objects(columns, { ...termsOf('concepts', 'Concept'), score: ['concepts.score'] }),
      topics: objects(columns, termsOf('topics', 'Topic', 'primary_topic')),
      mesh: objects(columns, {
        descriptor_ui: ['mesh.descriptor_ui'],
        descriptor_name: ['mesh.descriptor_name'],
      }),
      funders: objects(columns, {
        ...termsOf('funders', 'Funder'),
        funder: ['grants.funder'],
        funder_display_name: ['grants.funder_display_name'],
      }),
      // The export does not say whose each institution is.
      institutions: objects(columns, entity('Institution', 'authorships.institutions')),
      referenced_works: list(columns, 'referenced_works', 'References'),
    });
    return {
      row: (row) =>
        readWork({
          ...Object.fromEntries([...texts, ...lists].map(([key, read]) => [key, read(row)])),
          ids: { pmid: cell.pmid(row).replace(/\.0$/, '') },
          cited_by_count: reading.citationCount(cell.count(row)),
          is_xpac: cell.isXpac(row).toLowerCase() === 'true',
          primary_location: { source: { id: cell.sourceId(row), display_name: cell.sourceName(row) } },
          biblio: { volume: cell.volume(row), first_page: cell.page(row) },
          authorships: authors(row)?.map((author) => ({ author })),
          ...Object.fromEntries(nested.map(([key, read]) => [key, parsePythonLiteral(read(row))])),
        }),
    };
  },
};

/** The columns that the website exports unless others are chosen. They hold too little to score. */
export const openAlexDefaultCsv: TableFormat = {
  name: 'OpenAlex table without ids',
  recognises: (columns) => columns.hasAll('Title', 'Author', 'Year', 'Citation count', 'Open access'),
  reader(columns, reading, sample) {
    reading.sink.tally(
      'OpenAlex exports without ids (export the columns Work ID, DOI, Author IDs, Source, Source IDs and Keyword too, or use --openalex, which also gives references)',
    );
    return paperList.reader(columns, reading, sample);
  },
};

/** These lie beside the works in a snapshot, which no longer holds the ids that they list. */
export const openAlexIdLists: TableFormat = {
  name: 'OpenAlex merged or deleted ids',
  recognises: (columns) =>
    columns.hasAll('merge_date', 'merge_into_id') || (columns.hasAny('deleted_date') && columns.count === 2),
  reader() {
    throw new NoData('lists merged or deleted OpenAlex ids, which are not needed');
  },
};
