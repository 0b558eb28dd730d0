// Lays out the lists of `papers` as columns of numbers.
import type { Affiliations } from '../corpus/dataset.js';
import { lowerBound } from '../common/lower-bound.js';
import { IntColumn, listsToFill, type Lists } from '../corpus/columns/lists.js';
import { BETWEEN_ITEMS } from '../corpus/records/mentions.js';
import type { Dictionary } from './dictionary.js';
import type { Tables } from './tables.js';

/** The papers from `start` up to `end` are laid out anew, after the earlier import's. */
export interface Layout {
  tables: Tables;
  dictionary: Dictionary;
  start: number;
  end: number;
}

/** The lengths of some list columns, for each paper that is laid out. */
export async function lengthsOf<Name extends string>(
  { tables, start, end }: Layout,
  names: readonly Name[],
): Promise<Record<Name, Int32Array>> {
  const lengths = names.map(() => new Int32Array(end - start));
  const query = `SELECT paper, ${names.map((name) => `coalesce(len(${name}), 0)::INTEGER`).join(', ')} FROM papers`;
  for await (const [rows, paper, ...columns] of tables.stream<number[]>(query)) {
    columns.forEach((column, at) => {
      for (let row = 0; row < rows; row++) lengths[at][paper.getItem(row) - start] = column.getItem(row);
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, lengths[at]])) as Record<Name, Int32Array>;
}

export const usesOf = (column: string): string =>
  `SELECT paper, unnest(range(len(${column})))::INTEGER AS position, unnest(${column}) AS mention FROM papers WHERE len(${column}) > 0`;

/** A list column, with each mention as its number among those of `kind`. */
export async function numberedLists(
  { tables, dictionary, start }: Layout,
  { column, kind }: { column: string; kind: string },
  lengths: Int32Array,
  earlier: Lists | undefined,
): Promise<Lists> {
  const { offsets, items } = listsToFill(earlier, start, lengths);
  if (offsets[start] === items.length) return { offsets, items };
  // Rows come in any order, and each knows its place. Sorting them would cost more than all the rest.
  const query = `SELECT paper, position, item FROM (${usesOf(column)}) JOIN ${dictionary.of(kind)} USING (mention)`;
  for await (const [rows, paper, position, item] of tables.stream<[number, number, number]>(query))
    for (let row = 0; row < rows; row++)
      items[offsets[paper.getItem(row)] + position.getItem(row)] = item.getItem(row);
  return { offsets, items };
}

export const AFFILIATION_USES = `
  SELECT paper, position, unnest(string_split(mention, '${BETWEEN_ITEMS}')) AS mention
  FROM (${usesOf('affiliations')}) WHERE mention IS NOT NULL`;

export async function numberedAffiliations(
  { tables, dictionary, start }: Layout,
  { offsets }: Lists,
  earlier: Affiliations | undefined,
): Promise<Affiliations> {
  const kept = earlier ? lowerBound(earlier.authorships, offsets[start]) : 0;
  const authorships = new IntColumn(earlier?.authorships.subarray(0, kept));
  const institutions = new IntColumn(earlier?.institutions.subarray(0, kept));
  const query = `SELECT paper, position, item FROM (${AFFILIATION_USES}) JOIN ${dictionary.of('institutions')} USING (mention) ORDER BY ALL`;
  for await (const [rows, paper, position, item] of tables.stream<[number, number, number]>(query)) {
    for (let row = 0; row < rows; row++) {
      authorships.push(offsets[paper.getItem(row)] + position.getItem(row));
      institutions.push(item.getItem(row));
    }
  }
  return { authorships: authorships.finish(), institutions: institutions.finish() };
}
