import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { textAt } from '../../src/corpus/columns/texts.js';
import { namesOf } from '../support/datasets.js';
import { corpusOf, lines, read } from './support/read.js';

const set = (...records: string[]) => `<PubmedArticleSet>\n${records.join('\n')}\n</PubmedArticleSet>`;

const article = (pmid: number, title: string, { version = 1, revised = 2020, more = '' } = {}) =>
  `<PubmedArticle><MedlineCitation><PMID Version="${version}">${pmid}</PMID>
  <DateRevised><Year>${revised}</Year><Month>1</Month><Day>2</Day></DateRevised>
  <Article><Journal><JournalIssue><PubDate><Year>2001</Year></PubDate></JournalIssue></Journal>
  <ArticleTitle>${title}</ArticleTitle></Article>${more}</MedlineCitation></PubmedArticle>`;

const XML = set(`<PubmedArticle><MedlineCitation><PMID Version="1">7</PMID>
  <Article>
    <Journal><JournalIssue><Volume>7</Volume><PubDate><MedlineDate>Winter 1998-1999</MedlineDate></PubDate></JournalIssue>
      <Title>Journal of fevers</Title></Journal>
    <ArticleTitle>CO<sub>2</sub> &amp; fever in
      <i>cats</i></ArticleTitle>
    <Pagination><MedlinePgn>e12-9</MedlinePgn></Pagination>
    <Abstract><AbstractText Label="AIM">Cats get <i>hot</i>.</AbstractText><AbstractText Label="RESULTS">Rest helps.</AbstractText>
      <CopyrightInformation>Example Press.</CopyrightInformation></Abstract>
    <AuthorList>
      <Author><LastName>Doe</LastName><ForeName>Jane</ForeName>
        <Identifier Source="ORCID">https://orcid.org/0000-0000-0000-000X</Identifier>
        <AffiliationInfo><Affiliation>Fever Ward, Alpha University, Town.</Affiliation></AffiliationInfo></Author>
      <Author ValidYN="N"><LastName>Deo</LastName></Author>
      <Author><CollectiveName>Fever Group</CollectiveName></Author>
    </AuthorList>
    <GrantList><Grant><Agency>Fever Fund</Agency></Grant></GrantList>
    <PublicationTypeList><PublicationType>Journal Article</PublicationType><PublicationType>Review</PublicationType></PublicationTypeList>
  </Article>
  <MedlineJournalInfo><MedlineTA>J Fever</MedlineTA><NlmUniqueID>0042</NlmUniqueID></MedlineJournalInfo>
  <CommentsCorrectionsList><CommentsCorrections><PMID>99</PMID></CommentsCorrections></CommentsCorrectionsList>
  <MeshHeadingList>
    <MeshHeading><DescriptorName UI="D1">Fever</DescriptorName><QualifierName UI="Q1">blood</QualifierName></MeshHeading>
    <MeshHeading><DescriptorName UI="D2">Cats</DescriptorName></MeshHeading>
    <MeshHeading><DescriptorName UI="D3">Female</DescriptorName></MeshHeading>
  </MeshHeadingList><KeywordList><Keyword>heat</Keyword></KeywordList></MedlineCitation>
  <PubmedData><ArticleIdList><ArticleId IdType="doi">10.5555/own</ArticleId></ArticleIdList>
    <ReferenceList>
      <Reference><ArticleIdList><ArticleId IdType="doi">10.5555/a</ArticleId><ArticleId IdType="pubmed">5</ArticleId></ArticleIdList></Reference>
      <Reference><Citation>A book</Citation></Reference>
      <ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/b</ArticleId></ArticleIdList></Reference></ReferenceList>
    </ReferenceList></PubmedData></PubmedArticle>`);

const TEXT = `
PMID- 7
DP  - Winter 1998-1999
TI  - CO2 & fever in
      cats
VI  - 7
PG  - e12-9
AB  - AIM: Cats get hot. RESULTS: Rest helps. Copyright 2001 Example Press.
FAU - Doe, Jane
AU  - Doe J
AUID- ORCID: 0000-0000-0000-000X
AD  - Fever Ward, Alpha University, Town.
CN  - Fever Group
GR  - R01/FF/Fever Fund/Land
PT  - Journal Article
PT  - Review
TA  - J Fever
JT  - Journal of fevers
JID - 0042
MH  - *Fever/blood
MH  - Cats
MH  - Female
OT  - heat
AID - 10.5555/own [doi]
SO  - J Fever. 1998.
`;

const MESH_XML = `<DescriptorRecordSet>${[
  ['D1', 'Fever', 'G07', 'C23.888'],
  ['D2', 'Cats', 'B01.050'],
  ['D3', 'Female'],
]
  .map(
    ([id, name, ...trees]) =>
      `<DescriptorRecord><DescriptorUI>${id}</DescriptorUI><DescriptorName><String>${name}</String></DescriptorName>
      <TreeNumberList>${trees.map((tree) => `<TreeNumber>${tree}</TreeNumber>`).join('')}</TreeNumberList></DescriptorRecord>`,
  )
  .join('')}</DescriptorRecordSet>`;

describe.each(Object.entries({ XML, 'MEDLINE text': TEXT }))('%s', (_, content) => {
  test('gives the whole record', async () => {
    expect((await read(content)).papers).toMatchObject([
      {
        source: 'pubmed',
        id: '7',
        pmid: '7',
        year: 1998,
        title: 'CO2 & fever in cats',
        doi: '10.5555/own',
        venue: { name: 'Journal of fevers', id: '0042', abbreviations: ['J Fever'] },
        documentTypes: ['Review', 'Journal Article'],
        authors: [
          { name: 'Doe, Jane', orcid: '0000-0000-0000-000X', institutions: ['Alpha University'] },
          { name: 'Fever Group' },
        ],
        concepts: [{ name: 'Fever' }, { name: 'Cats' }, { name: 'Female' }],
        abstract: 'Cats get hot. Rest helps.',
        volume: '7',
        page: 'e12',
        funders: ['Fever Fund'],
        institutions: ['Alpha University'],
      },
    ]);
    expect((await read(content, { concepts: ['keywords'] })).papers[0].concepts).toEqual([{ name: 'heat' }]);
  });

  test.each(
    Object.entries({ descriptors: MESH_XML, trees: lines('Cats;B01.050', 'Fever;C23.888', 'Fever;G07') }),
  )('keeps branches C, D and E, given the MeSH %s', async (_, mesh) =>
    expect(namesOf((await corpusOf({ content, mesh })).concepts, 0)).toEqual(['Fever']),
  );
});

test('references go by PMID, else by DOI, and the rest are counted', async () => {
  const { papers, tallies } = await read(XML);
  expect(papers[0].references).toEqual([{ id: 'pmid:5' }, { id: '10.5555/b' }]);
  expect(Object.values(tallies)).toEqual([1]);
});

test('iCite gives counts, references and the journals of papers outside the corpus', async () => {
  const dataset = await corpusOf({
    a: lines('citing,referenced', '7,6'),
    b: lines(
      'pmid,year,journal,citation_count,relative_citation_ratio,references',
      '7,1998,J Fever,12,1.5,5 4',
      '6,1990,Cat Lett,3,,',
      '5,1991,J Fever,1,,',
    ),
    c: TEXT,
  });
  expect([...dataset.citationCounts]).toEqual([12]);
  expect(namesOf(dataset.contexts, 0).sort()).toEqual(['Cat Lett', 'Journal of fevers']);
});

test('updates replace and delete, and the highest version wins, whatever the order of files', async () => {
  const more =
    '<MeshHeadingList><MeshHeading><DescriptorName>Cats</DescriptorName></MeshHeading></MeshHeadingList>';
  const baseline = gzipSync(
    set(
      article(1, 'old', { more }),
      article(2, 'second', { version: 2 }),
      article(3, 'gone'),
      article(4, 'old', { more }),
    ),
  );
  const update = set(
    article(1, 'revised', { revised: 2021 }),
    article(2, 'first', { revised: 2022 }),
    article(4, 'same day'),
    '<DeleteCitation><PMID Version="1">3</PMID></DeleteCitation>',
  );
  for (const folder of ['a', 'z']) {
    const { titles, years } = await corpusOf({
      'm/pubmed25n0001.xml.gz': baseline,
      [`${folder}/pubmed25n1300.xml`]: update,
    });
    expect(Array.from(years, (_, paper) => textAt(titles, paper))).toEqual(['revised', 'second', 'same day']);
  }
});

test('a chapter has its book as venue, and its editors are no authors', async () => {
  const { papers } = await read(
    set(`<PubmedBookArticle><BookDocument><PMID>8</PMID><Book><BookTitle>Fevers</BookTitle><PubDate><Year>2005</Year></PubDate>
      <AuthorList Type="editors"><Author><LastName>Roe</LastName></Author></AuthorList></Book>
      <ArticleTitle>Cats</ArticleTitle></BookDocument></PubmedBookArticle>`),
  );
  expect(papers).toMatchObject([
    { id: '8', year: 2005, title: 'Cats', venue: { name: 'Fevers' }, authors: [] },
  ]);
});

test('cut files are refused', async () => {
  await expect(read(XML.slice(0, -25))).rejects.toThrow(/data:\d+: The file is cut short/);
  await expect(read(`${TEXT}\nPMID- 8\nDP  - 2001\n`)).rejects.toThrow(/data:27: The file is cut short/);
});

test('entities are neither expanded nor fetched', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const nested = Array.from(
    { length: 9 },
    (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`,
  );
  const doctype = `<!DOCTYPE PubmedArticleSet SYSTEM "${url}" [<!ENTITY far SYSTEM "${url}"><!ENTITY e0 "<b>ha</b>">${nested.join('')}]>`;
  try {
    expect((await read(doctype + set(article(1, 'plain')))).papers).toMatchObject([{ title: 'plain' }]);
    for (const entity of ['&e9;', '&far;']) {
      await expect(read(doctype + set(article(1, entity)))).rejects.toThrow(
        /data:2: This record uses an XML entity/,
      );
    }
    expect(requests).toBe(0);
  } finally {
    server.close();
  }
});
