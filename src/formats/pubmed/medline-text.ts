import type { AuthorName } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import { eachLine, type Text, UNTAGGED_LINES } from '../input/text.js';
import type { Reading } from '../reading.js';
import { coded, distinct, firstPage, institutionsIn, named, orcidIn, yearIn } from '../values.js';
import { journalOf, mainTypeFirst, pubmedConceptFields, versionOf } from './citation.js';

interface Field {
  tag: string;
  value: string;
}

const FIELD = /^\ufeff?([A-Z]{2,4}) {0,2}-(?: (.*))?$/s;

const TAGS_READ = new Set(
  'PMID LR DP TI TT BTI AB VI PG AID LID JID JT TA PT MH OT GR AD FAU AU AUID CN SO'.split(' '),
);
const SECTION_LABEL = /(?<=^|[.?!)] )[A-Z][A-Z ,&/()-]{1,60}[A-Z)]: /g;

export const isMedlineText = (head: string): boolean => /^\s*PMID- ?\d/.test(head);

export async function readMedlineText(text: Text, reading: Reading): Promise<void> {
  const conceptFields = pubmedConceptFields(reading);
  let fields: Field[] = [];
  let size = 0;
  let previousWasClosed = false;
  let lastLineEnded = true;

  await eachLine(text, reading, (line, number, ended) => {
    const match = FIELD.exec(line);
    if (match?.[1] === 'PMID') {
      if (fields.length > 0) readRecord(fields, conceptFields, reading);
      previousWasClosed = isClosed(fields);
      [fields, size, reading.line] = [[], 0, number];
    }
    reading.checkSize((size += line.length + 1));
    if (match && !TAGS_READ.has(match[1])) reading.unread.add(match[1]);
    if (match) fields.push({ tag: match[1], value: match.at(2)?.trim() ?? '' });
    else if (fields.length > 0 && line.trim()) fields[fields.length - 1].value += ` ${line.trim()}`;
    if (!match && /^\S/.test(line)) reading.sink.tally(UNTAGGED_LINES);
    lastLineEnded = ended;
  });
  if (!isClosed(fields) && (previousWasClosed || !lastLineEnded)) {
    throw reading.cutShort('the record that starts here stops before its SO line');
  }
  readRecord(fields, conceptFields, reading);
}

/** The format has no end mark, but PubMed closes an article with `SO`, and a book with its accession number. */
const isClosed = (fields: Field[]): boolean =>
  fields.some(({ tag, value }) => tag === 'SO' || (tag === 'AID' && value.endsWith('[bookaccession]')));

function readRecord(fields: Field[], conceptFields: string[], reading: Reading): void {
  const all = (...tags: string[]): string[] =>
    fields.filter(({ tag }) => tags.includes(tag)).map(({ value }) => value);
  const first = (wanted: string): string | undefined =>
    fields.find(({ tag }) => tag === wanted)?.value || undefined;
  // A heading reads "*Descriptor/qualifier", where the star marks a main topic.
  const headings = all('MH').map((heading) => heading.split('/', 1)[0]);
  reading.records++;
  reading.paper({
    source: 'pubmed',
    id: first('PMID'),
    pmid: first('PMID'),
    version: versionOf(undefined, first('LR'), reading.path),
    year: yearIn(first('DP')),
    title: first('TI') ?? first('TT') ?? first('BTI'),
    abstract: plainAbstract(first('AB')?.replace(SECTION_LABEL, '')),
    volume: first('VI'),
    page: firstPage(first('PG')),
    doi: all('AID', 'LID')
      .find((id) => id.endsWith(' [doi]'))
      ?.slice(0, -' [doi]'.length),
    venue: journalOf(first('JID'), first('JT') ?? first('BTI'), [first('TA')]),
    documentTypes: mainTypeFirst(all('PT')),
    authors: authorsOf(fields),
    concepts: conceptFields.flatMap((field) =>
      field === 'mesh' ? headings.map(unstarred).map(coded) : all('OT').map(unstarred).map(named),
    ),
    // A grant reads "number/acronym/agency/country", and may lack the first two.
    funders: distinct(all('GR').map((grant) => grant.split('/').at(-2))),
    institutions: institutionsIn(all('AD')),
  });
}

const unstarred = (term: string): string => term.replace(/^\*/, '');

function authorsOf(fields: Field[]): AuthorName[] {
  const authors: AuthorName[] = [];
  let author: AuthorName | undefined;
  // An address belongs to the author just above it. Investigators have addresses too.
  fields.forEach(({ tag, value }, at) => {
    const repeatsFullName = tag === 'AU' && fields[at - 1].tag === 'FAU';
    if (tag === 'FAU' || tag === 'CN' || (tag === 'AU' && !repeatsFullName))
      authors.push((author = named(value)));
    else if (!['AU', 'AUID', 'AD'].includes(tag)) author = undefined;
    else if (author && tag === 'AUID' && value.startsWith('ORCID')) author.orcid = orcidIn(value);
    else if (author && tag === 'AD') {
      const institutions = institutionsIn([value]);
      if (institutions.length > 0) author.institutions = [...(author.institutions ?? []), ...institutions];
    }
  });
  return authors;
}
