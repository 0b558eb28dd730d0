import { plainAbstract } from '../abstract.js';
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
  stringsUnder,
} from '../input/json.js';
import { distinct, familyGiven, named, orcidIn, withInstitutions, yearIn } from '../values.js';
import { classesOf, inventor, patentScheme, workConcepts } from './fields.js';

const CLASSES = { cpc: 'classifications_cpc', ipc: 'classifications_ipcr', uspc: 'classifications_national' };

const idOfType = (ids: unknown, wanted: string): string | undefined =>
  idOf(objectsOf(ids).find(({ type }) => type === wanted)?.value);

function inEnglish(texts: unknown): string | undefined {
  const all = objectsOf(texts);
  return stringOf((all.find(({ lang }) => lang === 'en') ?? all.at(0))?.text);
}

const partyNames = (parties: unknown): string[] =>
  stringsUnder(
    objectsOf(parties).map((party) => party.extracted_name),
    'value',
  );

const patents: JsonFormat = {
  name: 'Lens patents',
  recognises: (first) => 'lens_id' in first && ('biblio' in first || 'jurisdiction' in first),
  reader(reading) {
    const scheme = patentScheme(reading);
    return (patent) => {
      const biblio = objectOf(patent.biblio);
      const parties = objectOf(biblio.parties);
      const cited = objectsOf(objectOf(biblio.references_cited).citations).map(({ patcit }) => patcit);
      reading.paper({
        source: 'lens',
        id: stringOf(patent.lens_id),
        year: yearIn(stringOf(patent.date_published)),
        title: inEnglish(biblio.invention_title),
        abstract: plainAbstract(inEnglish(patent.abstract)),
        // An uncited patent has an empty `cited_by`.
        citationCount: biblio.cited_by ? (numberOf(objectOf(biblio.cited_by).patent_count) ?? 0) : undefined,
        documentTypes: stringsOf(patent.publication_type),
        authors: partyNames(parties.inventors).map(inventor),
        ...classesOf(stringsUnder(objectOf(biblio[CLASSES[scheme]]).classifications, 'symbol'), scheme),
        references: stringsUnder(cited, 'lens_id').map((id) => ({ id })),
        institutions: partyNames(parties.applicants),
      });
    };
  },
};

const institutionsOf = ({ affiliations }: JsonObject): string[] => stringsUnder(affiliations, 'name');

const works: JsonFormat = {
  name: 'Lens works',
  recognises: (first) => 'lens_id' in first,
  reader(reading) {
    const { conceptsOf } = workConcepts(reading);
    return (work) => {
      const authors = objectsOf(work.authors);
      const venue = stringOf(objectOf(work.source).title);
      const terms = {
        keywords: stringsOf(work.keywords),
        fields: stringsOf(work.fields_of_study),
        mesh: stringsUnder(work.mesh_terms, 'mesh_heading'),
      };
      reading.paper({
        source: 'lens',
        id: stringOf(work.lens_id),
        year: numberOf(work.year_published) ?? yearIn(stringOf(work.date_published)),
        title: stringOf(work.title),
        abstract: plainAbstract(stringOf(work.abstract)),
        doi: idOfType(work.external_ids, 'doi'),
        pmid: idOfType(work.external_ids, 'pmid'),
        citationCount: numberOf(work.scholarly_citations_count),
        venue: venue ? named(venue) : undefined,
        volume: idOf(work.volume),
        page: idOf(work.start_page),
        documentTypes: stringsOf(work.publication_type),
        authors: authors.map((author) =>
          withInstitutions(
            {
              name:
                stringOf(author.collective_name) ??
                familyGiven(stringOf(author.last_name), stringOf(author.first_name)),
              orcid: orcidIn(idOfType(author.ids, 'orcid')),
            },
            institutionsOf(author),
          ),
        ),
        concepts: conceptsOf((field) => terms[field]),
        references: listOf(work.references).map((cited) => ({
          id: stringOf(cited) ?? stringOf(objectOf(cited).lens_id),
        })),
        funders: stringsUnder(work.funding, 'org'),
        institutions: distinct(authors.flatMap(institutionsOf)),
      });
    };
  },
};

export const lensJson = [patents, works];
