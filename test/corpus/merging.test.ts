import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPapers } from '../../src/corpus/dataset.js';
import { indexOfString, stringAt, StringTableBuilder } from '../../src/corpus/columns/strings.js';
import { datasetOf, imported, namesOf, paper } from '../support/datasets.js';

describe('copies of a record', () => {
  const copy = (citationCount: number, more = {}) => paper('p', 2000, { citationCount, ...more });

  it('give way to the most cited within an import, to a later import, and to a higher version', async () => {
    expect([...(await imported([copy(1), copy(7), copy(3)])).dataset.citationCounts]).toEqual([7]);
    expect([...(await imported([copy(7)], [copy(3)])).dataset.citationCounts]).toEqual([3]);
    expect([
      ...(await imported([copy(1, { version: 2 })], [copy(9, { version: 1 })])).dataset.citationCounts,
    ]).toEqual([1]);
  });

  it('make the same corpus in any order', async () => {
    const names = fc.array(
      fc.constantFrom('Doe, J', 'Doe, Jane', 'doe, jane', 'Doe, John', 'X-ray', 'x ray'),
      { maxLength: 3 },
    );
    const record = fc
      .tuple(
        fc.constantFrom('a', 'b', 'c'),
        fc.nat(2),
        names,
        names,
        fc.constantFrom('one', 'two'),
        fc.constantFrom(undefined, '10.5555/x'),
      )
      .map(([id, count, authors, concepts, source, doi]) =>
        paper(id, 2000 + count, {
          title: id,
          citationCount: count % 2,
          authors,
          concepts,
          cites: concepts,
          source,
          doi,
        }),
      );
    await fc.assert(
      fc.asyncProperty(fc.array(record, { maxLength: 8 }), async (records) => {
        expect(await datasetOf(records.toReversed())).toEqual(await datasetOf(records));
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  it('are one paper across sources with one DOI or PMID, but never within a source', async () => {
    const { dataset } = await imported(
      [
        paper('w1', 2000, { source: 'wos', doi: '10.5555/a', title: 'Reply' }),
        paper('w2', 2000, { source: 'wos', doi: '10.5555/a', title: 'Comment' }),
      ],
      [paper('s1', 2000, { source: 'scopus', doi: '10.5555/A', pmid: '5', title: 'Comment.' })],
      [paper('5', 2000, { source: 'pubmed', pmid: '5' })],
    );
    expect(dataset.years).toHaveLength(2);
    expect(['w1', 'w2', 's1'].map((id) => stringAt(dataset.ids, findPapers(dataset, id)[0]))).toEqual([
      'w1',
      '5',
      '5',
    ]);
  });

  it('keep what only an earlier record has, when another source or a table of counts follows', async () => {
    const full = paper('w', 2000, {
      source: 'wos',
      doi: '10.5555/a',
      concepts: ['Kiln'],
      cites: ['Cited'],
      citationCount: 1,
    });
    const other = paper('9', 2000, { source: 'pubmed', doi: '10.5555/a', concepts: ['Glaze'] });
    const { dataset, counts } = await imported([full], [other]);
    expect([namesOf(dataset.concepts, 0), namesOf(dataset.contexts, 0), [...dataset.citationCounts]]).toEqual(
      [['Glaze'], ['Cited'], [1]],
    );
    expect(counts).toMatchObject({ added: 0, replaced: 1 });
    for (const counted of [
      paper('10.5555/A', 2020, { citationCount: 5 }),
      paper('w', 2020, { source: 'wos', citationCount: 5 }),
    ]) {
      expect((await imported([full], [counted])).dataset).toEqual(
        await datasetOf([{ ...full, citationCount: 5 }]),
      );
    }
  });

  it('are refused if one id is on two different papers', async () => {
    const rows = ['a', 'b'].map((name) => [paper('1', 2000, { doi: `10.5555/${name}`, title: name })]);
    await expect(imported(...rows)).rejects.toThrow(
      'The id "1" is on two papers with different DOIs: "a" of 2000 and "b" of 2000',
    );
  });

  it('are deleted whichever import holds them', async () => {
    const { dataset, counts } = await imported([copy(1), paper('q', 2000)], (intake) => intake.deletion('p'));
    expect([dataset.years.length, counts.deleted]).toEqual([1, 1]);
  });
});

it('joins parts, citation tables and cited works in any order, across imports, and again without doubling', async () => {
  const steps = [
    [paper('citing', 2001, { pmid: '2' })],
    [paper('cited', 1999, { doi: '10.5555/c', venue: 'Inside' })],
    (intake) => intake.citations('links', 'pmid:2', [{ id: '10.5555/C' }, { id: 'outside' }, { id: 'lost' }]),
    (intake) => intake.part({ source: 'works', id: 'outside', venue: { name: 'Outside' }, year: 1980 }),
    (intake) => intake.part({ source: 'classes', id: 'citing', concepts: [{ name: 'Gears' }] }),
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([...steps, ...steps], { minLength: 10 }), async (order) => {
      const { dataset } = await imported(...order);
      expect([namesOf(dataset.contexts, 1), namesOf(dataset.concepts, 1)]).toEqual([
        ['Inside', 'Outside'],
        ['Gears'],
      ]);
      expect([[...dataset.referenceYears], [...dataset.citationCounts]]).toEqual([
        [1999, 1980],
        [1, 0],
      ]);
    }),
    { seed: 1, numRuns: 3 },
  );
});

it('finds cited works by a bare PMID, but never in a later year, and counts only the sources that a table covers', async () => {
  const { dataset } = await imported(
    [2000, 2001, 2002].map((year) => paper(`p${year}`, year, { pmid: `${year}`, venue: `Of ${year}` })),
    [paper('uncovered', 2003, { source: 'other' })],
    (intake) => intake.citations('links', '2001', [{ id: '2000' }, { id: '2002' }]),
  );
  expect([namesOf(dataset.contexts, 1), [...dataset.citationCounts]]).toEqual([['Of 2000'], [1, 0, 1, -1]]);
});

it('keeps any strings in a table as a Set would', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.string({ unit: 'grapheme', maxLength: 2 }), { maxLength: 200, size: 'max' }),
      (texts) => {
        const builder = new StringTableBuilder();
        const distinct = [...new Set(texts)];
        expect(texts.map((text) => builder.add(text))).toEqual(texts.map((text) => distinct.indexOf(text)));
        const table = builder.finish();
        expect(distinct.map((text) => stringAt(table, indexOfString(table, text)))).toEqual(distinct);
        expect(indexOfString(table, 'longer than any')).toBe(-1);
      },
    ),
    { seed: 1, numRuns: 12 },
  );
});
