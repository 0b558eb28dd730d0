import type { Columns } from '../input/columns.js';
import type { JsonObject } from '../input/json.js';
import type { TableFormat } from '../input/table.js';
import { NoData } from '../reading.js';
import { workReader } from './work.js';

type List<Item> = (row: string[]) => Item[] | undefined;

/** A list's items are parted by bars, and a missing one keeps its place. */
function list(columns: Columns, ...names: string[]): List<string | undefined> {
  const cell = columns.cell(...names);
  if (!columns.hasAny(...names)) return () => undefined;
  return (row) =>
    (cell(row) ? cell(row).split('|') : []).map((item) => (item && item !== 'None' ? item : undefined));
}

/** Puts together the objects that the export spread over columns such as `topics.id` and `topics.score`. */
function objects(columns: Columns, prefixes: string[], keys: string[]): List<JsonObject> {
  const lists = keys.map((key) => list(columns, ...prefixes.map((prefix) => `${prefix}.${key}`)));
  return (row) => {
    const values = lists.map((items) => items(row));
    if (values.every((items) => !items)) return undefined;
    const length = Math.max(...values.map((items) => items?.length ?? 0));
    return Array.from({ length }, (_, at) =>
      Object.fromEntries(keys.map((key, column) => [key, values[column]?.[at]])),
    );
  };
}

const NAMED = ['id', 'display_name'];

/** The spreadsheet that OpenAlex's website exports, which is its works with their keys joined by dots. */
export const openAlexCsv: TableFormat = {
  name: 'OpenAlex table',
  recognises: (columns) =>
    columns.hasAny('id') &&
    columns.hasAny(
      'authorships.author.id',
      'primary_location.source.id',
      'primary_location.source.display_name',
    ),
  reader(columns, reading) {
    const readWork = workReader(reading);
    const texts = ['id', 'doi', 'type', 'abstract'].map((key) => [key, columns.cell(key)] as const);
    const title = columns.cell('title', 'display_name');
    const date = columns.cell('publication_year', 'publication_date');
    const [pmid, count, isXpac] = ['ids.pmid', 'cited_by_count', 'is_xpac'].map((name) => columns.cell(name));
    const [sourceId, sourceName] = NAMED.map((key) => columns.cell(`primary_location.source.${key}`));
    const [volume, firstPage] = ['volume', 'first_page'].map((key) => columns.cell(`biblio.${key}`));
    const authors = objects(columns, ['authorships.author'], [...NAMED, 'orcid']);
    const institutions = objects(columns, ['authorships.institutions'], NAMED);
    const lists = Object.entries({
      keywords: objects(columns, ['keywords'], NAMED),
      concepts: objects(columns, ['concepts'], [...NAMED, 'score']),
      topics: objects(columns, ['topics', 'primary_topic'], NAMED),
      mesh: objects(columns, ['mesh'], ['descriptor_ui', 'descriptor_name']),
      funders: objects(columns, ['funders', 'grants'], [...NAMED, 'funder', 'funder_display_name']),
      referenced_works: list(columns, 'referenced_works'),
    });
    return {
      row: (row) =>
        readWork({
          ...Object.fromEntries([...texts, ...lists].map(([key, read]) => [key, read(row)])),
          title: title(row),
          publication_date: date(row),
          ids: { pmid: pmid(row) },
          cited_by_count: reading.citationCount(count(row)),
          is_xpac: isXpac(row).toLowerCase() === 'true',
          primary_location: { source: { id: sourceId(row), display_name: sourceName(row) } },
          authorships: authors(row)?.map((author) => ({ author })),
          // The export does not say whose each institution is.
          institutions: institutions(row),
          biblio: { volume: volume(row), first_page: firstPage(row) },
        }),
    };
  },
};

/** Lies beside the works in a snapshot. */
export const openAlexMergedIds: TableFormat = {
  name: 'OpenAlex merged ids',
  recognises: (columns) => columns.hasAll('merge_date', 'merge_into_id'),
  reader() {
    throw new NoData('lists merged OpenAlex ids, which are not needed');
  },
};
