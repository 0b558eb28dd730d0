import type { AuthorName, Named, Reference } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import type { Text } from '../input/text.js';
import { descendant, descendants, eachXmlRecord, rootName, textAt } from '../input/xml.js';
import { attributeOf, type Shape, type XmlElement } from '../input/xml-element.js';
import type { Reading } from '../reading.js';
import {
  distinct,
  familyGiven,
  firstPage,
  institutionsIn,
  named,
  orcidIn,
  withInstitutions,
  yearIn,
} from '../values.js';
import { journalOf, mainTypeFirst, pubmedConceptFields, versionOf } from './citation.js';

const texts = (...names: string[]): Shape => Object.fromEntries(names.map((name) => [name, 'text']));

const PubDate = texts('Year', 'MedlineDate');
const DateRevised = texts('Year', 'Month', 'Day');
const Abstract = texts('AbstractText');
const ArticleIdList = texts('ArticleId');
const KeywordList = texts('Keyword');
const GrantList = { Grant: texts('Agency') };
const AuthorList = {
  Author: {
    ...texts('LastName', 'ForeName', 'Initials', 'CollectiveName', 'Identifier'),
    AffiliationInfo: texts('Affiliation'),
  },
};
const ReferenceList: Shape = { Reference: { ArticleIdList } };
ReferenceList.ReferenceList = ReferenceList;

const RECORDS: Shape = {
  PubmedArticle: {
    MedlineCitation: {
      PMID: 'text',
      DateRevised,
      KeywordList,
      Article: {
        ...texts('ArticleTitle', 'VernacularTitle', 'ELocationID'),
        Journal: { ...texts('Title', 'ISOAbbreviation'), JournalIssue: { PubDate, Volume: 'text' } },
        Pagination: texts('StartPage', 'MedlinePgn'),
        Abstract,
        PublicationTypeList: texts('PublicationType'),
        AuthorList,
        GrantList,
      },
      MedlineJournalInfo: texts('MedlineTA', 'NlmUniqueID'),
      CommentsCorrectionsList: { CommentsCorrections: texts('PMID') },
      MeshHeadingList: { MeshHeading: texts('DescriptorName') },
    },
    PubmedData: { ArticleIdList, ReferenceList },
  },
  PubmedBookArticle: {
    BookDocument: {
      ...texts('PMID', 'ArticleTitle', 'PublicationType'),
      Book: { BookTitle: 'text', PubDate, AuthorList },
      Abstract,
      DateRevised,
      ArticleIdList,
      AuthorList,
      KeywordList,
      GrantList,
      ReferenceList,
    },
  },
  DeleteCitation: texts('PMID'),
  DeleteDocument: texts('PMID'),
};

export const isPubmedXml = (head: string): boolean =>
  /^Pubmed(Book)?Article(Set)?$/.test(rootName(head) ?? '');

export async function readPubmedXml(text: Text, reading: Reading): Promise<void> {
  const conceptFields = pubmedConceptFields(reading);
  await eachXmlRecord(text, RECORDS, reading, (record) => {
    if (record.name.startsWith('Delete')) {
      for (const pmid of record.children) reading.sink.deletion(pmid.text, 'pubmed');
      reading.records += record.children.length;
    } else {
      reading.records++;
      readArticle(record, conceptFields, reading);
    }
  });
}

/** A book article holds in its one document what a journal article spreads over three elements. */
function readArticle(record: XmlElement, conceptFields: string[], reading: Reading): void {
  const bookDocument = descendant(record, 'BookDocument');
  const citation = bookDocument ?? descendant(record, 'MedlineCitation');
  const article = bookDocument ?? descendant(citation, 'Article');
  const data = bookDocument ?? descendant(record, 'PubmedData');
  const book = descendant(bookDocument, 'Book');
  const journal = descendant(article, 'Journal');
  const published = descendant(book ?? descendant(journal, 'JournalIssue'), 'PubDate');
  const revised = ['Year', 'Month', 'Day'].map((part) =>
    textAt(citation, 'DateRevised', part)?.padStart(2, '0'),
  );
  const pmid = descendant(citation, 'PMID');
  const authors = authorsOf(descendant(article, 'AuthorList') ? article : book).map(authorName);
  const types = descendants(bookDocument ?? descendant(article, 'PublicationTypeList'), 'PublicationType');

  reading.paper({
    source: 'pubmed',
    id: pmid?.text,
    pmid: pmid?.text,
    version: versionOf(pmid && attributeOf(pmid, 'Version'), revised.join(''), reading.path),
    year: yearIn(textAt(published, 'Year') ?? textAt(published, 'MedlineDate')),
    title: textAt(article, 'ArticleTitle') ?? textAt(article, 'VernacularTitle') ?? textAt(book, 'BookTitle'),
    abstract: plainAbstract(descendants(article, 'Abstract', 'AbstractText').map(textOf).join(' ')),
    volume: textAt(journal, 'JournalIssue', 'Volume'),
    page:
      textAt(article, 'Pagination', 'StartPage') ?? firstPage(textAt(article, 'Pagination', 'MedlinePgn')),
    doi: articleId(data, 'doi') ?? descendants(article, 'ELocationID').find(isValidDoi)?.text,
    venue: journalOf(
      textAt(citation, 'MedlineJournalInfo', 'NlmUniqueID'),
      textAt(journal, 'Title') ?? textAt(book, 'BookTitle'),
      [textAt(citation, 'MedlineJournalInfo', 'MedlineTA'), textAt(journal, 'ISOAbbreviation')],
    ),
    documentTypes: mainTypeFirst(types.map(textOf)),
    authors,
    concepts: conceptFields.flatMap((field) => conceptsOf(citation, field)),
    references: referencesOf(data, reading) ?? earlyReferencesOf(citation),
    funders: distinct(descendants(article, 'GrantList', 'Grant', 'Agency').map(textOf)),
    institutions: [...new Set(authors.flatMap(({ institutions = [] }) => institutions))],
  });
}

const textOf = ({ text }: XmlElement): string => text;

const isValidDoi = (element: XmlElement): boolean =>
  attributeOf(element, 'EIdType') === 'doi' && attributeOf(element, 'ValidYN') !== 'N';

const articleId = (parent: XmlElement | undefined, type: string): string | undefined =>
  descendant(parent, 'ArticleIdList')?.children.find((element) => attributeOf(element, 'IdType') === type)
    ?.text || undefined;

/** Editors are left out, and so are the misspelt names that an erratum has replaced. */
const authorsOf = (parent: XmlElement | undefined): XmlElement[] =>
  descendants(parent, 'AuthorList')
    .filter((element) => attributeOf(element, 'Type') !== 'editors')
    .flatMap(({ children }) => children)
    .filter((element) => attributeOf(element, 'ValidYN') !== 'N');

function authorName(author: XmlElement): AuthorName {
  const person = familyGiven(
    textAt(author, 'LastName'),
    textAt(author, 'ForeName') ?? textAt(author, 'Initials'),
  );
  const orcid = author.children.find((element) => attributeOf(element, 'Source') === 'ORCID');
  return withInstitutions(
    { name: textAt(author, 'CollectiveName') ?? person, orcid: orcid && orcidIn(orcid.text) },
    institutionsIn(descendants(author, 'AffiliationInfo', 'Affiliation').map(textOf)),
  );
}

const conceptsOf = (citation: XmlElement | undefined, field: string): Named[] =>
  field === 'mesh'
    ? descendants(citation, 'MeshHeadingList', 'MeshHeading', 'DescriptorName').map((element) => ({
        name: element.text,
        id: attributeOf(element, 'UI'),
      }))
    : descendants(citation, 'KeywordList', 'Keyword').map(textOf).map(named);

function referencesOf(data: XmlElement | undefined, reading: Reading): Reference[] | undefined {
  const references: Reference[] = [];
  const lists = descendants(data, 'ReferenceList');
  for (const list of lists) {
    for (const child of list.children) {
      const pmid = articleId(child, 'pubmed');
      const id = pmid && /^\d+$/.test(pmid) ? `pmid:${pmid}` : articleId(child, 'doi');
      if (child.name === 'ReferenceList') lists.push(child);
      else if (id) references.push({ id });
      else reading.sink.tally('PubMed references left out, as they have no PMID or DOI');
    }
  }
  return references.length > 0 ? references : undefined;
}

/** Files from before 2019 list references among the comments and corrections. */
const earlyReferencesOf = (citation: XmlElement | undefined): Reference[] =>
  descendants(citation, 'CommentsCorrectionsList', 'CommentsCorrections')
    .filter((element) => attributeOf(element, 'RefType') === 'Cites')
    .flatMap(({ children }) => children.map(({ text }) => ({ id: `pmid:${text}` })));
