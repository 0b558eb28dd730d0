import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attributeOf, parseElement, type Shape } from '../../src/formats/input/xml-element.js';
import { read } from './support/read.js';

const SHAPE: Shape = { Record: { Title: 'text' } };

test('the wanted text is found, however it and the elements around it are written', () => {
  const other = fc.letrec<{ element: string }>((tie) => ({
    element: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        '<Other/>',
        '<Other a="1>2" />',
        '<!-- <Title>no</Title> -->',
        '<?pi <Title> ?>',
        '\n',
        '<Titles>no</Titles>',
      ),
      fc.array(tie('element')).map((inner) => `<Other><Title>no</Title>${inner.join('')}</Other >`),
    ),
  })).element;
  const spellings = [
    (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
    (text: string) => `<![CDATA[${text}]]>`,
    (text: string) => [...text].map((letter) => `<i>&#x${letter.codePointAt(0)?.toString(16)};</i>`).join(''),
  ];
  const text = fc.string({ unit: fc.constantFrom(...'a<>&"\'/é😀;#') });
  fc.assert(
    fc.property(other, text, fc.constantFrom(...spellings), other, (before, title, spell, after) => {
      const xml = `<Record>${before}<Title lang = 'a>b' UI="D1">${spell(title)}</Title>${after}</Record>`;
      const found = parseElement(xml, SHAPE)?.children.map((child) => [child.text, attributeOf(child, 'UI')]);
      expect(found).toEqual([[title, 'D1']]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const article = '<PubmedArticle><MedlineCitation><PMID>1</PMID></MedlineCitation></PubmedArticle>';

test.each([
  article.replace('</PubmedArticle>', ''),
  article.replace('<PubmedArticle>', ''),
  article.replace('</PMID>', ''),
  article.replace('</MedlineCitation>', '</Medline>'),
])('a damaged record is refused, and swallows no other: %s', async (damaged) => {
  await expect(
    read(`<PubmedArticleSet>\n${article}\n${damaged}\n${article}</PubmedArticleSet>`),
  ).rejects.toThrow(/data:3: This is not well-formed XML/);
});
