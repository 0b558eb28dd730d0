import type { Named } from '../corpus/records/record.js';
import { plainAbstract } from './abstract.js';
import {
  type JsonFormat,
  type JsonObject,
  idOf,
  listOf,
  objectOf,
  objectsOf,
  stringOf,
} from './input/json.js';
import { withoutMarkup } from './markup.js';
import { distinct, familyGiven, institutionsIn, withInstitutions, yearIn } from './values.js';

const SCHEMES = ['pacs', 'physh'] as const;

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
      const affiliations = objectsOf(article.affiliations);
      const institutionsOf = (some: JsonObject[]): string[] =>
        institutionsIn(distinct(some.map(({ name }) => stringOf(name))));
      reading.paper({
        source: 'aps',
        id: doi,
        doi,
        year: yearIn(stringOf(article.date)),
        title: withoutMarkup(stringOf(objectOf(article.title).value) ?? '') || undefined,
        abstract: plainAbstract(stringOf(objectOf(article.abstract).value)),
        volume: idOf(objectOf(article.volume).number),
        page: idOf(article.pageStart),
        venue: journalId
          ? {
              id: journalId,
              name: stringOf(journal.name) ?? journalId,
              abbreviations: distinct([stringOf(journal.abbreviatedName)]),
            }
          : undefined,
        documentTypes: distinct([stringOf(article.articleType)]),
        authors: objectsOf(article.authors).map(({ surname, firstname, name, affiliationIds }) =>
          withInstitutions(
            {
              name: stringOf(surname)
                ? familyGiven(stringOf(surname), stringOf(firstname))
                : (stringOf(name) ?? ''),
            },
            institutionsOf(affiliations.filter(({ id }) => listOf(affiliationIds).includes(id))),
          ),
        ),
        concepts: schemes.flatMap((scheme) => termsOf(article, scheme)),
        funders: distinct(objectsOf(article.fundings).map(({ funderName }) => stringOf(funderName))),
        institutions: institutionsOf(affiliations),
      });
    };
  },
};
