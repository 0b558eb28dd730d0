import type { Reading } from '../reading.js';
import { distinct, named, splitList, yearIn } from '../values.js';
import { parseReference } from './reference.js';

/** A record's value for a two-letter tag, with the items of a list parted by "; ". Blank if it has none. */
export type Fields = (tag: string) => string;

/** Turns Web of Science records, from either layout, into papers. */
export function wosRecordReader(reading: Reading): (field: Fields, references: string[]) => void {
  const conceptTags = reading
    .conceptFields('Web of Science', ['keywords', 'DE', 'ID', 'WC', 'SC'], ['keywords'])
    .flatMap((field) => (field === 'keywords' ? ['DE', 'ID'] : [field]));

  return (field, referenceTexts) => {
    const references = referenceTexts.map(parseReference);
    const sourceless = references.reduce((count, { context }) => count + (context ? 0 : 1), 0);
    if (sourceless > 0) reading.sink.tally('Web of Science references that name no source', sourceless);
    const abbreviations = distinct([field('J9'), field('JI')]);
    const venue = field('SO') || abbreviations[0];
    reading.paper({
      source: 'wos',
      // Exports from before 2011 give the same numbers under the product's earlier name.
      id: field('UT').replace(/^ISI:/, 'WOS:'),
      year: yearIn(field('PY') || field('EA') || field('EY')),
      // Newer exports mark italics, subscripts and superscripts.
      title: field('TI')?.replace(/<\/?(?:i|b|sub|sup)>/gi, '') || undefined,
      doi: field('DI') || undefined,
      pmid: field('PM') || undefined,
      citationCount: reading.citationCount(field('TC')),
      venue: venue ? { name: venue, abbreviations } : undefined,
      documentTypes: splitList(field('DT')),
      authors: splitList(field('AF') || field('AU'))
        .filter((name) => name.toLowerCase() !== '[anonymous]')
        .map(named),
      concepts: splitList(conceptTags.map(field).join(';')).map(named),
      references,
      funders: distinct(splitList(withoutBrackets(field('FU')))),
      institutions: distinct(field('C3') ? splitList(field('C3')) : organisationsIn(field('C1'))),
    });
  };
}

/** Brackets hold grant numbers in `FU`, and authors in `C1`. */
const withoutBrackets = (text: string): string => text.replace(/\[[^[\]]*\]/g, '');

const organisationsIn = (addresses: string): string[] =>
  splitList(withoutBrackets(addresses)).map((address) => address.split(',', 1)[0]);
