import type { ContextName, Named, Reference } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import { withoutEntities } from '../markup.js';
import type { Reading } from '../reading.js';
import { coded, distinct, named, splitList, yearIn } from '../values.js';
import { addInstitutions } from './addresses.js';
import { addProfileIds } from './authors.js';
import { parseReference } from './reference.js';

/** A record's value for a two-letter tag, with the items of a list parted by "; ". Blank if it has none. */
export type TagValues = (tag: string) => string;

function venueOf(field: TagValues): ContextName | undefined {
  const abbreviations = distinct([field('J9'), field('JI')]);
  const name = field('SO') || abbreviations.at(0);
  if (!name) return undefined;
  return { name, abbreviations, series: field('SE') || undefined, conference: field('CT') || undefined };
}

/** The tags that mean the same whichever database a record came from. */
export const commonTags = (field: TagValues, reading: Reading) => ({
  abstract: plainAbstract(field('AB')),
  doi: field('DI') || undefined,
  citationCount: reading.citationCount(field('TC')),
  venue: venueOf(field),
  volume: field('VL') || undefined,
  documentTypes: splitList(field('DT')),
});

/** Turns Web of Science records, from either layout, into papers. */
export function wosRecordReader(reading: Reading): (field: TagValues, references: string[]) => void {
  const conceptTags = reading
    .conceptFields('Web of Science', ['keywords', 'DE', 'ID', 'WC', 'SC'], ['keywords'])
    .flatMap((field) => (field === 'keywords' ? ['DE', 'ID'] : [field]));

  return (given, referenceTexts) => {
    const field: TagValues = (tag) => withoutEntities(given(tag));

    const authors = splitList(field('AF') || field('AU'))
      .filter((name) => !/^\[anonymous\]/i.test(name))
      .map(named);
    addProfileIds(authors, field('OI'), field('RI'));
    const institutions = addInstitutions(authors, field('C1'), field('C3'));
    reading.paper({
      ...commonTags(field, reading),
      source: 'wos',
      // Exports from before 2011 give the same numbers under the product's earlier name.
      id: field('UT').replace(/^(?:ISI|WOS):?/, 'WOS:'),
      year: yearIn(field('PY') || field('EA') || field('EY')),
      // Newer exports mark italics, subscripts and superscripts.
      title: field('TI').replace(/<\/?(?:i|b|sub|sup)>/gi, '') || undefined,
      pmid: field('PM') || undefined,
      page: field('BP') || field('AR') || undefined,

      authors,
      concepts: conceptsOfTags(conceptTags, field),
      references: wosReferences(referenceTexts, reading),
      funders: fundersIn(field('FU')),
      institutions,
    });
  };
}

export function wosReferences(texts: string[], { sink }: Reading): Reference[] {
  const references = texts.map(parseReference);
  const sourceless = references.reduce((count, { context }) => count + (context ? 0 : 1), 0);
  if (sourceless > 0) sink.tally('Web of Science references that name no source', sourceless);
  return references;
}

/** Categories and research areas are closed lists. */
export const conceptsOfTags = (tags: string[], field: TagValues): Named[] =>
  tags.flatMap((tag) => splitList(field(tag)).map(tag === 'WC' || tag === 'SC' ? coded : named));

/** Grants stand in brackets. Some records write "R&D" as "Ramp;D", whose semicolon would part a name. */
export const fundersIn = (funding: string): string[] =>
  distinct(
    splitList(funding.replace(/\[[^[\]]*\]/g, '').replace(/(?<=\b[A-Z]) ?(?:amp|AMP); ?(?=[A-Z]\b)/g, '&')),
  );
