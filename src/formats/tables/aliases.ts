import { unguardCell } from '../../common/csv-line.js';
import type { NameRule } from '../../corpus/records/record.js';
import { headerKey } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import type { Reading } from '../reading.js';
import { BETWEEN_IDS, splitList } from '../values.js';

const KINDS = new Map<string, NameRule['kind']>([
  ['concept', 'concept'],
  ['keyword', 'concept'],
  ['context', 'context'],
  ['journal', 'context'],
  ['venue', 'context'],
  ['author', 'author'],
  ['funder', 'funder'],
  ['institution', 'institution'],
  ['organisation', 'institution'],
  ['organization', 'institution'],
]);
const NEEDED = [
  ['kind', 'type'],
  ['from', 'alias'],
  ['to', 'canonical', 'name'],
];
/** `surprisal names` writes these for the person who decides. */
const EXPLANATIONS = ['status', 'reason', 'fromName', 'toName', 'fromUses', 'toUses'];

export const aliasTable: TableFormat = {
  name: 'Table of aliases',
  recognises: (columns) => NEEDED.every((headers) => columns.hasAny(...headers)),
  reader(columns, reading) {
    const cells = [...NEEDED, ['action'], ['papers']].map((headers) => columns.verbatim(...headers));
    columns.ignore(...EXPLANATIONS);
    return {
      row(row) {
        const [kindText, from, to, action, papers] = cells.map((cell) => unguardCell(cell(row)));
        if (action === '?')
          return reading.sink.tally('rows of aliases left undecided, as their action is "?"');
        const kind = KINDS.get(headerKey(kindText).replace(/s$/, ''));
        if (!kind) {
          throw reading.error(
            `"${kindText}" is no kind of alias. Write concept, context, author, funder or institution.`,
          );
        }
        if (!/^(?:merge|apart)?$/i.test(action))
          throw reading.error(`"${action}" is no action. Write merge, apart, or ? to leave it undecided.`);
        const rule: NameRule = { kind, from, to: to || null };
        if (action.toLowerCase() === 'apart') rule.keepsApart = true;
        if (papers) rule.papers = splitList(papers, BETWEEN_IDS);
        checkRule(rule, reading);
        reading.sink.rule(rule);
      },
    };
  },
};

function checkRule({ kind, from, to, keepsApart, papers }: NameRule, reading: Reading): void {
  if (!from) throw reading.error('This alias has no "from". Give the name or id to replace.');
  if (keepsApart && !to)
    throw reading.error('"apart" needs a "to". Give the name to keep apart from this one.');
  if (papers && (kind !== 'author' || !to || keepsApart)) {
    throw reading.error(
      '"papers" moves papers from one author to another. It needs the kind author, a "to", and no "apart".',
    );
  }
}
