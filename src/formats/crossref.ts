import type { AuthorName, Organisation, Reference } from '../corpus/records/record.js';
import { parseDoi } from '../corpus/records/work-ids.js';
import { plainAbstract } from './abstract.js';
import { namesSource } from './cited-source.js';
import { contentId } from './content-id.js';
import {
  idOf,
  type JsonFormat,
  type JsonObject,
  listOf,
  numberOf,
  objectOf,
  objectsOf,
  stringOf,
  stringsOf,
} from './input/json.js';
import { OWN_SOURCE } from './json-lines.js';
import { withoutMarkup } from './markup.js';
import {
  coded,
  familyGiven,
  firstPage,
  institutionsIn,
  named,
  orcidIn,
  organisationsOf,
  splitList,
  withInstitutions,
  yearIn,
} from './values.js';

const DATES = ['issued', 'published', 'published-print', 'published-online'];

const yearOf = (work: JsonObject): number | undefined =>
  DATES.map((name) => objectOf(work[name]))
    .map(
      (date) =>
        numberOf(listOf(listOf(date['date-parts'])[0])[0]) ?? yearIn(stringOf(date.raw ?? date.literal)),
    )
    .find(Boolean);

const rorOf = ({ id }: JsonObject): string | undefined =>
  stringOf(objectsOf(id).find((entry) => entry['id-type'] === 'ROR')?.id)?.replace(/^.*\//, '');

/** An affiliation without a ROR is an address in free text. */
const institutionsOf = (authors: JsonObject[]): Organisation[] =>
  organisationsOf(
    authors
      .flatMap(({ affiliation }) => objectsOf(affiliation))
      .map((place) => {
        const [name = '', id] = [stringOf(place.name), rorOf(place)];
        return { name: (id || !name.includes(',') ? name : institutionsIn([name])[0]) || undefined, id };
      }),
  );

const authorOf = (author: JsonObject): AuthorName =>
  withInstitutions(
    {
      name:
        familyGiven(stringOf(author.family), stringOf(author.given)) ||
        (stringOf(author.name ?? author.literal) ?? ''),
      orcid: orcidIn(stringOf(author.ORCID)),
    },
    institutionsOf([author]),
  );

/** Publishers deposit references as their authors typed them. */
function referenceOf(cited: JsonObject): Reference {
  const name = withoutMarkup(
    stringOf(cited['journal-title'] ?? cited['series-title'] ?? cited['volume-title']) ?? '',
  );
  return {
    id: stringOf(cited.DOI),
    context: namesSource(name) ? { name, isTyped: true } : undefined,
    year: yearIn(idOf(cited.year)),
    author: stringOf(cited.author),
    volume: idOf(cited.volume),
    page: idOf(cited['first-page']),
  };
}

/** Crossref's works, and the CSL JSON of reference managers, which they extend. */
export const crossrefWorks: JsonFormat = {
  name: 'Crossref works',
  recognises: (first) =>
    !('year' in first) &&
    ('container-title' in first || 'issued' in first || ('DOI' in first && 'title' in first)),
  reader: (reading) => (work) => {
    const doi = parseDoi(stringOf(work.DOI) ?? '');
    const title = withoutMarkup(stringsOf(work.title)[0] ?? '');
    const year = yearOf(work);
    // A chapter has its series' title, and then its book's.
    const containers = stringsOf(work['container-title']).map(withoutMarkup);
    const venue = containers.at(-1);
    const authors = objectsOf(work.author);
    const references = objectsOf(work.reference).map(referenceOf);
    const unread = references.filter(({ id, context }) => !id && !context).length;
    if (unread > 0) reading.sink.tally('Crossref references with neither a DOI nor a source', unread);
    reading.paper({
      source: doi ? 'crossref' : OWN_SOURCE,
      id: doi ?? (title && contentId([title, year, venue, work.author], reading)),
      year,
      title: title || undefined,
      abstract: plainAbstract(stringOf(work.abstract)?.replace(/<jats:title>[^<]*<\/jats:title>/g, '')),
      doi,
      citationCount: numberOf(work['is-referenced-by-count']),
      venue: venue
        ? {
            name: venue,
            abbreviations: stringsOf(work['short-container-title'] ?? work['container-title-short']),
            series: containers.length > 1 ? containers[0] : undefined,
            conference: stringOf(objectOf(work.event).name),
          }
        : undefined,
      volume: idOf(work.volume),
      page: firstPage(idOf(work.page)) ?? idOf(work['article-number']),
      documentTypes: stringsOf(work.type),
      authors: authors.map(authorOf),
      concepts: [
        ...stringsOf(work.subject).map(coded),
        ...splitList(stringOf(work.keyword), /[;,]/).map(named),
      ],
      references,
      funders: organisationsOf(
        objectsOf(work.funder).map((funder) => ({ name: stringOf(funder.name), id: rorOf(funder) })),
      ),
      institutions: institutionsOf(authors),
    });
  },
};
