import type { Named } from '../corpus/record.js';
import { type JsonFormat, type JsonObject, objectOf, objectsOf, stringOf } from './input/json.js';
import { distinct, familyGiven, institutionsIn, named, yearIn } from './values.js';

const SCHEMES = ['pacs', 'physh'] as const;
const ESCAPED: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** Titles come as HTML with MathML. */
const withoutMarkup = (html: string | undefined): string | undefined =>
  html?.replace(/<\/?[a-z][^<>]*>/gi, '').replace(/&\w+;/g, (escape) => ESCAPED[escape] ?? escape);

const termOf = ({ id, label }: JsonObject): Named => ({
  id: stringOf(id),
  name: stringOf(label) ?? stringOf(id) ?? '',
});

function termsOf(article: JsonObject, scheme: (typeof SCHEMES)[number]): Named[] {
  const { pacs, physh } = objectOf(article.classificationSchemes);
  return objectsOf(scheme === 'pacs' ? pacs : objectOf(physh).concepts).map(termOf);
}

export const apsMetadata: JsonFormat = {
  name: 'APS metadata',
  recognises: (first) => 'date' in first && 'id' in objectOf(first.journal) && !('year' in first),
  reader(reading) {
    const schemes = reading.conceptFields('APS', SCHEMES, [...SCHEMES]);
    return (article) => {
      const doi = stringOf(objectOf(article.identifiers).doi) ?? stringOf(article.id);
      const journal = objectOf(article.journal);
      const journalId = stringOf(journal.id);
      reading.paper({
        source: 'aps',
        id: doi,
        doi,
        year: yearIn(stringOf(article.date)),
        title: withoutMarkup(stringOf(objectOf(article.title).value)),
        venue: journalId
          ? {
              id: journalId,
              name: stringOf(journal.name) ?? journalId,
              abbreviations: distinct([stringOf(journal.abbreviatedName)]),
            }
          : undefined,
        documentTypes: distinct([stringOf(article.articleType)]),
        authors: objectsOf(article.authors).map(({ surname, firstname, name }) =>
          named(
            stringOf(surname) ? familyGiven(stringOf(surname), stringOf(firstname)) : (stringOf(name) ?? ''),
          ),
        ),
        concepts: schemes.flatMap((scheme) => termsOf(article, scheme)),
        funders: distinct(objectsOf(article.fundings).map(({ funderName }) => stringOf(funderName))),
        institutions: institutionsIn(
          distinct(objectsOf(article.affiliations).map(({ name }) => stringOf(name))),
        ),
      });
    };
  },
};
