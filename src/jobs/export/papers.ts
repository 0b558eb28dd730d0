import { JoinedPapers } from '../../corpus/join.js';
import type { PaperRecord } from '../../corpus/record.js';
import type { Sources } from '../../corpus/sources.js';
import { paperLine } from '../../formats/json-lines.js';
import { PAPER_COLUMNS, paperRow } from '../../formats/paper-table.js';
import type { Table } from './table.js';

/** Every paper as one whole record, with names as its source gave them. */
export function paperTable(sources: Sources): Table {
  const papers = new JoinedPapers(sources);
  function* each<Output>(convert: (record: PaperRecord) => Output): Generator<Output> {
    for (let paper = 0; paper < papers.count; paper++) yield convert(papers.record(paper));
  }
  const columns = Object.entries(PAPER_COLUMNS).map(
    ([name, type]) => [name, type === 'integer' ? 'INT32' : 'STRING'] as const,
  );
  return { columns: Object.fromEntries(columns), rows: each(paperRow), lines: each(paperLine) };
}

/** The rules that merge names or leave them out, as `import --aliases` reads them. */
export const aliasTable = ({ rules }: Sources): Table => ({
  columns: { kind: 'STRING', from: 'STRING', to: 'STRING' },
  rows: rules.map(({ kind, from, to }) => ({ kind, from, to })),
});
