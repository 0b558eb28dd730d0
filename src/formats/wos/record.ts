import type { Named, Reference } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import type { Reading } from '../reading.js';
import { coded, distinct, named, splitList, withAmpersands, yearIn } from '../values.js';
import { addInstitutions } from './addresses.js';
import { addProfileIds } from './authors.js';
import { parseReference } from './reference.js';

/** A record's value for a two-letter tag, with the items of a list parted by "; ". Blank if it has none. */
export type Fields = (tag: string) => string;

/** Turns Web of Science records, from either layout, into papers. */
export function wosRecordReader(reading: Reading): (field: Fields, references: string[]) => void {
  const conceptTags = reading
    .conceptFields('Web of Science', ['keywords', 'DE', 'ID', 'WC', 'SC'], ['keywords'])
    .flatMap((field) => (field === 'keywords' ? ['DE', 'ID'] : [field]));

  return (given, referenceTexts) => {
    const field: Fields = (tag) => withAmpersands(given(tag));
    const abbreviations = distinct([field('J9'), field('JI')]);
    const venue = field('SO') || abbreviations[0];
    const authors = splitList(field('AF') || field('AU'))
      .filter((name) => !/^\[anonymous\]/i.test(name))
      .map(named);
    addProfileIds(authors, field('OI'), field('RI'));
    const institutions = addInstitutions(authors, field('C1'), field('C3'));
    reading.paper({
      source: 'wos',
      // Exports from before 2011 give the same numbers under the product's earlier name.
      id: field('UT').replace(/^(?:ISI|WOS):?/, 'WOS:'),
      year: yearIn(field('PY') || field('EA') || field('EY')),
      // Newer exports mark italics, subscripts and superscripts.
      title: field('TI')?.replace(/<\/?(?:i|b|sub|sup)>/gi, '') || undefined,
      abstract: plainAbstract(field('AB')),
      doi: field('DI') || undefined,
      pmid: field('PM') || undefined,
      citationCount: reading.citationCount(field('TC')),
      venue: venue
        ? {
            name: venue,
            abbreviations,
            series: field('SE') || undefined,
            conference: field('CT') || undefined,
          }
        : undefined,
      volume: field('VL') || undefined,
      page: field('BP') || field('AR') || undefined,
      documentTypes: splitList(field('DT')),
      authors,
      concepts: conceptsOfTags(conceptTags, field),
      references: wosReferences(referenceTexts, reading),
      funders: distinct(splitList(withoutGrants(field('FU')))),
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
export const conceptsOfTags = (tags: string[], field: Fields): Named[] =>
  tags.flatMap((tag) => splitList(field(tag)).map(tag === 'WC' || tag === 'SC' ? coded : named));

const withoutGrants = (funding: string): string => funding.replace(/\[[^[\]]*\]/g, '');
