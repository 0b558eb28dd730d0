import type { NameRule } from '../../corpus/records/record.js';
import type { Table } from './table.js';

/** The rules that merge names, part them or leave them out, as `import --aliases` reads them. */
export const aliasTable = (rules: NameRule[]): Table => ({
  columns: { kind: 'STRING', from: 'STRING', to: 'STRING', action: 'STRING', papers: 'STRING' },
  rows: rules.map(({ kind, from, to, keepsApart, papers }) => ({
    kind,
    from,
    to,
    action: keepsApart ? 'apart' : 'merge',
    // A DOI may hold a semicolon.
    papers: papers?.join('|') ?? null,
  })),
});
