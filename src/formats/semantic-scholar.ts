import type { AuthorName, ContextName } from '../corpus/records/record.js';
import { plainAbstract } from './abstract.js';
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
} from './input/json.js';
import { coded, distinct, firstPage, orcidIn, withInstitutions, yearIn } from './values.js';

/** The API writes its keys as "citationCount", and the bulk datasets as "citationcount". */
const valueOf = (paper: JsonObject, key: string): unknown => paper[key] ?? paper[key.toLowerCase()];

const corpusId = (id: unknown): string | undefined => idOf(id)?.replace(/^/, 'CorpusId:');

const paperId = (paper: JsonObject): string | undefined =>
  stringOf(paper.paperId) ?? corpusId(valueOf(paper, 'corpusId'));

/** References give only `venue`, so that name leads. */
function venueOf(paper: JsonObject): ContextName | undefined {
  const name =
    stringOf(paper.venue) ??
    stringOf(objectOf(paper.publicationVenue).name) ??
    stringOf(objectOf(paper.journal).name);
  return name ? { name } : undefined;
}

function authorOf(author: JsonObject): AuthorName {
  const [name = '', id] = [stringOf(author.name), idOf(author.authorId)];
  const orcid = orcidIn(stringsOf(objectOf(author.externalIds).ORCID)[0]);
  return withInstitutions(
    id ? { name, id, orcid } : { name, unidentified: true },
    stringsOf(author.affiliations),
  );
}

const papers: JsonFormat = {
  name: 'Semantic Scholar papers',
  recognises: (first) => 'paperId' in first || 'corpusId' in first || 'corpusid' in first,
  reader: (reading) => (paper) => {
    const ids = objectOf(valueOf(paper, 'externalIds'));
    const journal = objectOf(paper.journal);
    const authors = objectsOf(paper.authors);
    const fields = [
      ...stringsOf(paper.fieldsOfStudy),
      ...stringsUnder(valueOf(paper, 's2FieldsOfStudy'), 'category'),
    ];
    reading.paper({
      source: 'semanticscholar',
      id: paperId(paper),
      year: numberOf(paper.year) ?? yearIn(stringOf(valueOf(paper, 'publicationDate'))),
      title: stringOf(paper.title),
      abstract: plainAbstract(stringOf(paper.abstract)),
      doi: stringOf(ids.DOI),
      pmid: idOf(ids.PubMed),
      citationCount: numberOf(valueOf(paper, 'citationCount')),
      venue: venueOf(paper),
      volume: idOf(journal.volume)?.trim(),
      page: firstPage(idOf(journal.pages)),
      documentTypes: stringsOf(valueOf(paper, 'publicationTypes')),
      authors: authors.map(authorOf),
      concepts: distinct(fields).map(coded),
      references: objectsOf(paper.references).map((cited) => ({
        id: stringOf(objectOf(cited.externalIds).DOI) ?? paperId(cited),
        context: venueOf(cited),
        year: numberOf(cited.year),
      })),
      institutions: distinct(authors.flatMap(({ affiliations }) => stringsOf(affiliations))),
    });
  },
};

const abstracts: JsonFormat = {
  name: 'Semantic Scholar abstracts',
  recognises: (first) => 'corpusid' in first && 'abstract' in first && !('title' in first),
  reader: (reading) => (record) => {
    const id = corpusId(record.corpusid);
    if (!id) return reading.skip('no corpusid');
    reading.sink.part({
      source: 'semanticscholar/abstracts',
      id,
      abstract: plainAbstract(stringOf(record.abstract)),
    });
  },
};

const citations: JsonFormat = {
  name: 'Semantic Scholar citations',
  recognises: (first) => 'citingcorpusid' in first,
  reader: (reading) => (record) => {
    const [citing, id] = [corpusId(record.citingcorpusid), corpusId(record.citedcorpusid)];
    if (citing && id) reading.sink.citations('semanticscholar/citations', citing, [{ id }]);
    else reading.skip('a citation of a paper that Semantic Scholar has not identified');
  },
};

export const semanticScholar = [citations, abstracts, papers];
