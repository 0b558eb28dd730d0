import type { AuthorName } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import {
  idOf,
  type JsonFormat,
  type JsonObject,
  numberOf,
  objectOf,
  objectsOf,
  stringOf,
  stringsOf,
  stringsUnder,
} from '../input/json.js';
import {
  coded,
  distinct,
  familyGiven,
  firstPage,
  named,
  orcidIn,
  withInstitutions,
  yearIn,
} from '../values.js';
import { DIMENSIONS_CONCEPT_FIELDS } from './table.js';

const authorOf = (author: JsonObject): AuthorName =>
  withInstitutions(
    {
      name: familyGiven(stringOf(author.last_name), stringOf(author.first_name)),
      id: stringOf(author.researcher_id),
      orcid: orcidIn(stringsOf(author.orcid)[0]),
    },
    stringsUnder(author.affiliations, 'name'),
  );

/** Publications as the Dimensions API answers with them. */
export const dimensionsJson: JsonFormat = {
  name: 'Dimensions publications',
  recognises: (first) =>
    /^pub\.\d+$/.test(stringOf(first.id) ?? '') &&
    ['journal', 'times_cited', 'reference_ids', 'type', 'date'].some((key) => key in first),
  reader(reading) {
    const fields = reading.conceptFields('Dimensions', DIMENSIONS_CONCEPT_FIELDS, ['keywords']);
    return (work) => {
      const venue = stringOf(
        objectOf(work.journal).title ??
          objectOf(work.source_title).title ??
          work.proceedings_title ??
          work.book_title,
      );
      const authors = objectsOf(work.authors).map(authorOf);
      const concepts = {
        keywords: stringsOf(work.concepts).map(named),
        mesh: stringsOf(work.mesh_terms).map(coded),
        fields: stringsUnder(work.category_for_2020 ?? work.category_for, 'name').map(coded),
      };
      reading.paper({
        source: 'dimensions',
        id: stringOf(work.id),
        year: numberOf(work.year) ?? yearIn(stringOf(work.date)),
        title: stringOf(work.title),
        abstract: plainAbstract(stringOf(work.abstract)),
        doi: stringOf(work.doi),
        pmid: idOf(work.pmid),
        citationCount: numberOf(work.times_cited),
        venue: venue ? named(venue) : undefined,
        volume: idOf(work.volume),
        page: firstPage(idOf(work.pages)),
        documentTypes: stringsOf(work.type),
        authors,
        concepts: fields.flatMap((field) => concepts[field]),
        references: stringsOf(work.reference_ids).map((id) => ({ id })),
        funders: stringsUnder(work.funders, 'name'),
        institutions: distinct([
          ...stringsUnder(work.research_orgs, 'name'),
          ...objectsOf(work.authors).flatMap(({ affiliations }) => stringsUnder(affiliations, 'name')),
        ]),
      });
    };
  },
};
