import { plainAbstract } from './abstract.js';
import type { Cell } from './input/columns.js';
import type { Reading } from './reading.js';
import { parseCount, yearIn } from './values.js';

type Cells<Name extends string> = Record<Name, Cell>;

/** What a provider's table says of a paper or a patent alike. */
export const commonCells = (
  cell: Cells<'id' | 'year' | 'title' | 'abstract' | 'count'>,
  row: string[],
  reading: Reading,
) => ({
  id: cell.id(row),
  year: yearIn(cell.year(row)),
  title: cell.title(row) || undefined,
  abstract: plainAbstract(cell.abstract(row)),
  citationCount: reading.citationCount(cell.count(row)),
});

/** What it says of a paper alone. */
export const articleCells = (cell: Cells<'doi' | 'pmid' | 'volume'>, row: string[]) => ({
  doi: cell.doi(row) || undefined,
  pmid: parseCount(cell.pmid(row))?.toString(),
  volume: cell.volume(row) || undefined,
});
