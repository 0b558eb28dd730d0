import type { AuthorName, Reference } from '../../corpus/records/record.js';
import { parseDoi } from '../../corpus/records/work-ids.js';
import { contentId } from '../content-id.js';
import { dimensionsReferences } from '../dimensions/table.js';
import { OWN_SOURCE } from '../json-lines.js';
import type { Reading } from '../reading.js';
import { scopusFunders, scopusReferences } from '../scopus/fields.js';
import { splitAuthors } from '../tables/author-list.js';
import { BETWEEN_IDS, firstPage, institutionsIn, named, splitList, yearIn } from '../values.js';
import {
  commonTags,
  conceptsOfTags,
  fundersIn,
  wosRecordReader,
  wosReferences,
  type TagValues,
} from '../wos/record.js';
import { splitReferences } from '../wos/reference.js';

// bibliometrix gives the records of every database the two-letter tags of Web of Science. RIS and BibTeX are
// read by way of those tags too.

/** Each database's form of id, and how to undo bibliometrix's capitals and lost punctuation. */
const IDS: [source: string, form: RegExp, spelling: string][] = [
  ['wos', /^(?:WOS|ISI):?(\w+)$/i, 'WOS:$1'],
  ['scopus', /^2-s2\.?0-(\d+)$/i, '2-s2.0-$1'],
  ['dimensions', /^pub\.(\d+)$/i, 'pub.$1'],
  ['openalex', /^(?:https:\/\/openalex\.org\/)?W(\d+)$/i, 'W$1'],
  ['lens', /^((?:\d{3}-){4}\d\d[\dX])$/, '$1'],
];

function identify(field: TagValues): { source: string; id?: string } {
  const [given, database] = [field('UT'), field('DB')];
  const known = IDS.find(([, form]) => form.test(given));
  if (known) return { source: known[0], id: given.replace(known[1], known[2]) };
  if (/^(?:ISI|WOS)$/i.test(database) && given) return { source: 'wos', id: given };
  const pmid = /^\d+$/.exec(field('PM') || given)?.[0];
  if (/^PUBMED$/i.test(database) && pmid) return { source: 'pubmed', id: pmid };
  return { source: OWN_SOURCE, id: given || parseDoi(field('DI')) || field('PM').replace(/^(?=.)/, 'pmid:') };
}

const CONCEPT_TAGS = {
  keywords: ['DE', 'ID'],
  'author-keywords': ['DE'],
  'index-keywords': ['ID'],
  DE: ['DE'],
  ID: ['ID'],
  WC: ['WC'],
  SC: ['SC'],
};
const CONCEPT_FIELDS = Object.keys(CONCEPT_TAGS) as (keyof typeof CONCEPT_TAGS)[];

/** Reads records of any database. `CR` has a reference on each line, or semicolons between them. */
export function taggedRecordReader(format: string, reading: Reading): (field: TagValues) => void {
  let readWosRecord: ReturnType<typeof wosRecordReader> | undefined;
  let conceptTags: string[] | undefined;
  return (field) => {
    const { source, id = '' } = identify(field);
    if (source === 'wos') {
      readWosRecord ??= wosRecordReader(reading);
      return readWosRecord((tag) => (tag === 'UT' ? id : field(tag)), splitReferences(field('CR')));
    }
    conceptTags ??= reading
      .conceptFields(format, CONCEPT_FIELDS, ['keywords'])
      .flatMap((name) => CONCEPT_TAGS[name]);
    const common = commonTags(field, reading);
    const [title, year] = [field('TI'), yearIn(field('PY'))];
    reading.paper({
      ...common,
      source,
      id:
        id ||
        (title && contentId([title, year, common.venue?.name ?? '', field('AF') || field('AU')], reading)),
      year,
      title: title || undefined,

      pmid: source === 'pubmed' ? id : field('PM') || undefined,

      page: firstPage(field('BP')) ?? (field('AR') || undefined),

      authors: authorsOf(field),
      concepts: conceptsOfTags(conceptTags, field),
      references: referencesOf(field('CR'), source, reading),
      funders: source === 'scopus' ? scopusFunders(field('FU')) : fundersIn(field('FU')),
      institutions: institutionsIn(splitList(field('C1'))),
    });
  };
}

/** Scopus writes an author's id after the name, and in a column of its own. */
function authorsOf(field: TagValues): AuthorName[] {
  const text = field('AF') || field('AU');
  const isOneName = !text.includes(';') && /^[^,]+,[^,]+$/.test(text) && !/^[^,]* \p{Lu}\.,/u.test(text);
  const names = text.includes(';') || isOneName ? splitList(text) : splitAuthors(text, true);
  const ids = splitList(field('AU_ID')).map((id) => id.replace(/^.*\/|\.0$/g, ''));
  return names
    .map((entry, at) => {
      const [, name = entry, id = ids.length === names.length ? ids[at] : undefined] =
        /^(.*) \((\d+)\)$/.exec(entry) ?? [];
      return { ...named(name), id: id === 'NA' ? undefined : id };
    })
    .filter(({ name }) => !/^(?:|NA|NA,? NA?|\[?NO AUTHOR.*)$/i.test(name) || /^Na\b/.test(name));
}

/** References keep the style of the database that they came from, which a merged table may not name. */
function referencesOf(text: string, source: string, reading: Reading): Reference[] {
  if (text.includes(']|')) return dimensionsReferences(text);
  const pieces = splitList(text, BETWEEN_IDS);
  if (pieces.every((piece) => !/\s/.test(piece)))
    return pieces.map((id) => ({ id: source === 'pubmed' ? id.replace(/^(?=\d+$)/, 'pmid:') : id }));
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isScopusStyle = count(/\([12]\d{3}\)(?=[\s;]|$)/g) >= count(/, [12]\d{3}(?=,)/g);
  if (isScopusStyle) return scopusReferences(text.replaceAll('\n', '; '), reading);
  return wosReferences(splitReferences(text), reading);
}
