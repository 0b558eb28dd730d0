import { eachLine, opensWith, type Text } from '../input/text.js';
import type { Reading } from '../reading.js';
import { eidIn } from '../scopus/fields.js';
import { citationCountIn } from './notes.js';
import { taggedRecordReader } from './record.js';

const FIELD = /^\ufeff?([A-Z][A-Z0-9]) {1,2}-(?: (.*))?$/s;

/** For each tag of Web of Science, the RIS tags that give it. The first that a record has is used. */
const SOURCES: Record<string, string[] | undefined> = {
  AF: ['AU', 'A1'],
  TI: ['TI', 'T1'],
  AB: ['AB', 'N2'],
  SO: ['JF', 'T2', 'JO', 'BT'],
  SE: ['T3'],
  CT: ['CP'],
  J9: ['J9'],
  JI: ['JI', 'J2', 'JA'],
  PY: ['PY', 'Y1', 'DA'],
  VL: ['VL'],
  BP: ['SP'],
  AR: ['C7'],
  DI: ['DO'],
  DE: ['KW'],
  C1: ['AD'],
  FU: ['FU'],
  DB: ['DB'],
};
const LIST_TAGS = new Set(['AU', 'A1', 'KW', 'AD', 'FU']);
const READ = new Set([...Object.values(SOURCES).flat(), 'TY', 'M3', 'AN', 'UR', 'N1', 'CR', 'C2', 'C3']);
const TYPES: Record<string, string | undefined> = {
  JOUR: 'Article',
  CONF: 'Conference paper',
  CPAPER: 'Conference paper',
  CHAP: 'Book chapter',
  BOOK: 'Book',
  THES: 'Thesis',
  RPRT: 'Report',
};

/** Some providers write a few lines about the export above the first record. */
export const isRis = (head: string): boolean => opensWith(/^TY {1,2}- /, head);

export async function readRis(text: Text, reading: Reading): Promise<void> {
  const readRecord = taggedRecordReader('RIS', reading);
  const fields = new Map<string, string[]>();
  let values: string[] | undefined;
  let size = 0;

  await eachLine(text, reading, (line, number) => {
    reading.checkSize((size += line.length + 1));
    const [, tag, value = ''] = FIELD.exec(line) ?? [];
    if (!tag) {
      if (values && line.trim()) values[values.length - 1] += `\n${line.trim()}`;
    } else if (tag === 'ER') {
      reading.records++;
      const tags = tagsOf(fields);
      readRecord((name) => tags[name] ?? '');
      fields.clear();
      [values, size] = [undefined, 0];
    } else {
      if (fields.size === 0) reading.line = number;
      if (tag === 'TY' && fields.has(tag)) throw reading.cutShort('this record has no end (ER)');
      if (!READ.has(tag)) reading.unread.add(tag);
      fields.set(tag, (values = fields.get(tag) ?? []));
      values.push(value.trim());
    }
  });
  if (fields.size > 0) throw reading.cutShort('the record that starts here has no end (ER)');
}

function tagsOf(fields: Map<string, string[]>): Record<string, string | undefined> {
  const all = (tag: string): string[] => fields.get(tag) ?? [];
  const first = (tag: string): string => all(tag)[0]?.replaceAll('\n', ' ') ?? '';
  // The last semicolon shows that a lone author's comma parts no two people. EndNote puts a keyword on each line.
  const text = (tag: string): string =>
    LIST_TAGS.has(tag) ? `${all(tag).join('; ').replaceAll('\n', '; ')};` : first(tag);
  const tags = Object.fromEntries(
    Object.entries(SOURCES).map(([name, sources]) => [
      name,
      sources?.filter((tag) => first(tag)).map(text)[0],
    ]),
  );
  const notes = all('N1').map((note) => note.replaceAll('\u00a0', ' '));
  const noted = (label: RegExp): string[] =>
    notes.filter((note) => label.test(note)).map((note) => note.replace(label, '').replaceAll('\n', ' '));
  const wosId = /^(?:WOS|ISI):\w+$/.exec(first('AN'))?.[0];
  const eid = eidIn(all('UR').join(' '));
  const isPubmed = /pubmed|medline|nlm/i.test(first('DB') + first('DP'));
  const references = noted(/^References: /);
  const count = citationCountIn(notes.filter((note) => !note.startsWith('References: ')).join('\n'));
  return {
    ...tags,
    UT: wosId ?? eid,
    // Elsewhere C2 holds other ids, and C3 a conference.
    PM: /^\d+$/.exec(eid ? first('C2') : isPubmed ? first('AN') : '')?.[0],
    C3: wosId && all('C3').join('; ').replaceAll('\n', '; '),
    SO: tags.SO ?? (wosId ? undefined : first('C3')),
    DT: first('M3') && (wosId ?? eid) ? first('M3') : (TYPES[first('TY')] ?? first('TY')),
    // Scopus once left out a count of 0.
    TC: count || (eid && noted(/^Export Date/).length > 0 ? '0' : ''),
    CR: [...all('CR'), ...references].join('\n'),
    FU: tags.FU ?? noted(/^Funding details: /i).join('; '),
  };
}
