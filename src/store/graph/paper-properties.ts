import type { Dataset } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { TEXTS_A_PAGE, type Texts } from '../../corpus/columns/texts.js';
import { stringWriter, type Property } from './property.js';

/** Each property of a `Paper` node beside its id, and the column of the dataset that it comes from. */
export const PAPER_PROPERTIES = [
  { name: 'year', kind: 'integer', column: 'years' },
  { name: 'citationCount', kind: 'integer', column: 'citationCounts' },
  { name: 'title', kind: 'text', column: 'titles' },
  { name: 'doi', kind: 'text', column: 'dois' },
  { name: 'pmid', kind: 'text', column: 'pmids' },
  { name: 'documentTypes', kind: 'names', column: 'documentTypes' },
  { name: 'funders', kind: 'names', column: 'funders' },
  { name: 'institutions', kind: 'names', column: 'institutions' },
  { name: 'labels', kind: 'names', column: 'labels' },
  { name: 'citedIds', kind: 'lines', column: 'citedIds' },
] as const satisfies { name: string; kind: string; column: keyof Dataset }[];

const NEWLINE = 10;

function textWriter({ pages }: Texts, byLine: boolean): Property['write'] {
  let open: { number: number; page: Buffer } | undefined;
  return (sink, paper) => {
    const number = Math.floor(paper / TEXTS_A_PAGE);
    if (open?.number !== number) open = { number, page: pages[number] };
    const { page } = open;
    if (page.length === 0) return;
    const offsetAt = 4 * (paper % TEXTS_A_PAGE);
    const end = page.readUInt32LE(offsetAt + 4);
    let start = page.readUInt32LE(offsetAt);
    for (let at = start; byLine && at < end; at++) {
      if (page[at] !== NEWLINE) continue;
      if (at > start) sink.text(page, start, at);
      start = at + 1;
    }
    if (end > start) sink.text(page, start, end);
  };
}

function writerOf(dataset: Dataset, { kind, column }: (typeof PAPER_PROPERTIES)[number]): Property['write'] {
  if (kind === 'integer') {
    const values = dataset[column];
    return (sink, paper) => {
      if (values[paper] !== NONE) sink.integer(values[paper]);
    };
  }
  if (kind === 'names') {
    const { names, ofPaper } = dataset[column];
    const { offsets, items } = ofPaper;
    const writeName = stringWriter(names);
    return (sink, paper) => {
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) writeName(sink, items[at]);
    };
  }
  return textWriter(dataset[column], kind === 'lines');
}

export const paperProperties = (dataset: Dataset): Property[] =>
  PAPER_PROPERTIES.map((entry) => ({
    name: entry.name,
    type: entry.kind === 'integer' ? 'long' : 'string',
    isList: entry.kind === 'names' || entry.kind === 'lines',
    write: writerOf(dataset, entry),
  }));
