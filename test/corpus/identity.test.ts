import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPapers, IDENTIFIED_BY } from '../../src/corpus/dataset.js';
import { Intake } from '../../src/corpus/intake.js';
import { parsePersonName } from '../../src/corpus/names.js';
import type { PaperRecord } from '../../src/corpus/record.js';
import { settleCorpus, type SettledCorpus } from '../../src/corpus/settle.js';
import { indexOfString, stringAt, StringTableBuilder } from '../../src/corpus/strings.js';
import { idsOf, namesOf, paper } from '../support/datasets.js';

type Step = PaperRecord[] | ((intake: Intake) => void);

/** The corpus after these imports, one after another. */
function imported(...steps: Step[]) {
  return steps.reduce<SettledCorpus | undefined>((earlier, step) => {
    const intake = new Intake(earlier?.papers.sources);
    if (Array.isArray(step)) step.forEach((record) => intake.paper(record));
    else step(intake);
    return settleCorpus(intake);
  }, undefined) as SettledCorpus;
}

const datasetOf = (records: PaperRecord[]) => imported(records).dataset;

describe('copies of a record', () => {
  const copy = (citationCount: number, more = {}) => paper('p', 2000, { citationCount, ...more });

  it('give way to the most cited within an import, to a later import, and to a higher version', () => {
    expect([...imported([copy(1), copy(7), copy(3)]).dataset.citationCounts]).toEqual([7]);
    expect([...imported([copy(7)], [copy(3)]).dataset.citationCounts]).toEqual([3]);
    expect([
      ...imported([copy(1, { version: 2 })], [copy(9, { version: 1 })]).dataset.citationCounts,
    ]).toEqual([1]);
  });

  it('make the same corpus in any order', () => {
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
          citationCount: count % 2,
          authors,
          concepts,
          cites: concepts,
          source,
          doi,
        }),
      );
    fc.assert(
      fc.property(fc.array(record, { maxLength: 8 }), (records) => {
        expect(datasetOf(records.toReversed())).toEqual(datasetOf(records));
      }),
      { seed: 1 },
    );
  });

  it('are one paper across sources with one DOI or PMID, but never within a source', () => {
    const { dataset } = imported(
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

  it('keep what only an earlier record has, when another source or a table of counts follows', () => {
    const full = paper('w', 2000, {
      source: 'wos',
      doi: '10.5555/a',
      concepts: ['Old'],
      cites: ['Cited'],
      citationCount: 1,
    });
    const other = paper('9', 2000, { source: 'pubmed', doi: '10.5555/a', concepts: ['New'] });
    const { dataset, counts } = imported([full], [other]);
    expect([namesOf(dataset.concepts, 0), namesOf(dataset.contexts, 0), [...dataset.citationCounts]]).toEqual(
      [['New'], ['Cited'], [1]],
    );
    expect(counts).toMatchObject({ added: 0, replaced: 1 });
    for (const counted of [
      paper('10.5555/A', 2020, { citationCount: 5 }),
      paper('w', 2020, { source: 'wos', citationCount: 5 }),
    ]) {
      expect(imported([full], [counted]).dataset).toEqual(datasetOf([{ ...full, citationCount: 5 }]));
    }
  });

  it('are refused if one id is on two different papers', () => {
    const rows = ['a', 'b'].map((name) => [paper('1', 2000, { doi: `10.5555/${name}`, title: name })]);
    expect(() => imported(...rows)).toThrow('The id "1" is on two papers with different DOIs: "a" and "b"');
  });

  it('are deleted whichever import holds them', () => {
    const { dataset, counts } = imported([copy(1), paper('q', 2000)], (intake) => intake.deletion('p'));
    expect([dataset.years.length, counts.deleted]).toEqual([1, 1]);
  });
});

describe('authors', () => {
  const authorsOf = (...authors) =>
    datasetOf(authors.map((author, at) => paper(`p${at}`, 2000, { authors: [author] }))).authors;
  const ids = (...authors) => authors.map((_, at) => idsOf(authorsOf(...authors), at)[0]);

  it.each([
    ['Doe, Jane A.', 'doe, jane a'],
    ['Jane A. Doe', 'doe, jane a'],
    ['DOE, JA', 'doe, j a'],
    ['Doe J.A.', 'doe, j a'],
    ['van der Döe JA', 'van der doe, j a'],
    ['Doe, JR', 'doe, j r'],
    ['Doe, John, Jr.', 'doe, john, jr'],
    ['Doe, Jo', 'doe, jo'],
    ['JOHN DOE', 'doe, john'],
    ['Jan van der Doe', 'van der doe, jan'],
    ['Doe, Xiao-Ming A', 'doe, xiaoming a'],
  ])('reads %s', (name, key) => expect(parsePersonName(name).key).toBe(key));

  it('join initials to a full name only when exactly one fits', () => {
    expect(ids('Doe, J', 'Doe, Jane A.', 'Doe, JB')).toEqual(['doe, jane a', 'doe, jane a', 'doe, j b']);
    const authors = authorsOf('Doe, J', 'Doe, Jane', 'Doe, John');
    expect([...authors.isAmbiguous]).toEqual([1, 0, 0]);
    expect([...authors.identifiedBy].map((at) => IDENTIFIED_BY[at])).toEqual([
      'INITIALS',
      'FULL_NAME',
      'FULL_NAME',
    ]);
  });

  it('go by id where there is one, and are never merged where it is missing', () => {
    const name = 'Doe, Jane';
    const unidentified = { name, unidentified: true };
    expect(
      ids(
        { name, id: 'A1' },
        { name, id: 'A2' },
        { name: 'Roe, Jane', id: 'A1' },
        unidentified,
        unidentified,
      ),
    ).toEqual(['A1', 'A2', 'A1', 'p3#1', 'p4#1']);
  });

  it('are nobody if blank or anonymous, and not made certain by one id among namesakes', () => {
    expect(authorsOf(' ', '[Anonymous]', 'et al.').identifiedBy).toHaveLength(0);
    const authors = authorsOf({ name: 'Doe, Wei', id: 'orcid' }, ...Array(30).fill('Doe, Wei'));
    expect([[...authors.isAmbiguous], IDENTIFIED_BY[authors.identifiedBy[0]]]).toEqual([[1], 'FULL_NAME']);
  });

  it('are flagged when one name has too many papers in a year', () => {
    expect([25, 26].map((count) => authorsOf(...Array(count).fill('Doe, Y')).isAmbiguous[0])).toEqual([0, 1]);
  });
});

describe('concepts and contexts', () => {
  it('ignore case, accents and hyphens, but keep C and C++ apart', () => {
    const { concepts } = datasetOf([
      paper('p', 2000, { concepts: ['NEURAL-NETS', 'Neural nets', 'Bézier', 'bezier', 'C', 'C++'] }),
    ]);
    expect(namesOf(concepts, 0)).toEqual(['Neural nets', 'Bézier', 'C', 'C++']);
  });

  it('take a venue, its abbreviation and its full title for one context, and a series for one', () => {
    const volume = (name: string, series = 'SER A') => ({ name, abbreviations: [series] });
    const { contexts, venues } = datasetOf([
      paper('a', 2000, {
        venue: volume('Journal of Tests', 'J TEST'),
        cites: ['J TEST', 'The Journal of Tests', 'Volume 2'],
      }),
      ...[1, 2, 2, 3, 4, 5, 6, 7, 8].map((number, at) =>
        paper(`b${at}`, 2000, { venue: volume(`Volume ${number}`) }),
      ),
      paper('c', 2000, { venue: volume('Volume 2', 'SER B') }),
    ]);
    expect(namesOf(contexts, 0)).toEqual(['Journal of Tests', 'SER A']);
    expect([...new Set(venues)].map((venue) => stringAt(contexts.ids, venue))).toEqual([
      'j test',
      'ser a',
      'ser b',
    ]);
  });

  it('take a journal whose abbreviation changed for one context', () => {
    const under = (id: string, abbreviation: string) =>
      paper(id, 2000, {
        venue: { name: 'Test Letters', abbreviations: [abbreviation] },
        cites: [abbreviation],
      });
    const { contexts, venues } = datasetOf([
      under('a', 'TEST LETT'),
      under('b', 'TEST LETT'),
      under('c', 'TEST LETT-NY'),
    ]);
    expect([[...venues], idsOf(contexts, 2)]).toEqual([[0, 0, 0], ['test lett']]);
  });

  it("join an abbreviation in Scopus's references to the one title that it fits", () => {
    const cites = [
      'J. Biol. Chem.',
      'Journal of Biological Chemistry',
      'Proc. Natl. Inst.',
      'Proceedings of the National Institute',
    ];
    const apart = [
      'J. Phys.',
      'Journal of Physics',
      'Journal of Physiology',
      'Roman Art',
      'Roman Artillery',
      'Test Rev. A',
      'Test Review Applied',
    ];
    const cited = (source: string) =>
      idsOf(datasetOf([paper('p', 2000, { source, cites: [...cites, ...apart] })]).contexts, 0);
    expect(cited('scopus').slice(0, 3)).toEqual([
      'journal of biological chemistry',
      'proceedings of the national institute',
      'j phys',
    ]);
    expect([cited('scopus').length, cited('other').length]).toEqual([9, 11]);
  });

  it('follow aliases, in chains and from a later import, until one is lifted', () => {
    const papers = [
      paper('p', 2000, {
        concepts: ['ANN', 'Neural nets', 'Humans'],
        authors: ['Roe, Jane', 'Doe, Jane'],
        cites: ['Old', 'New'],
      }),
    ];
    const rules =
      (...list) =>
      (intake: Intake) =>
        list.forEach(([kind, from, to]) => intake.rule({ kind, from, to }));
    const merging = rules(
      ['concept', 'ann', 'NN'],
      ['concept', 'NN', 'neural nets'],
      ['concept', 'humans', null],
      ['author', 'Jane Roe', 'Doe, Jane'],
      ['context', 'Old', 'New'],
      ['context', 'New', 'Old'],
    );
    const { dataset } = imported(papers, merging);
    expect([namesOf(dataset.concepts, 0), namesOf(dataset.authors, 0)]).toEqual([
      ['Neural nets'],
      ['Doe, Jane'],
    ]);
    expect([idsOf(dataset.contexts, 0).length, dataset.references.items.length]).toEqual([1, 2]);
    expect(
      namesOf(imported(papers, merging, rules(['concept', 'humans', 'humans'])).dataset.concepts, 0),
    ).toEqual(['Neural nets', 'Humans']);
  });
});

it('joins parts, citation tables and cited works in any order, across imports, and again without doubling', () => {
  const steps: Step[] = [
    [paper('citing', 2001, { pmid: '2' })],
    [paper('cited', 1999, { doi: '10.5555/c', venue: 'Inside' })],
    (intake) => intake.citations('links', 'pmid:2', [{ id: '10.5555/C' }, { id: 'outside' }, { id: 'lost' }]),
    (intake) => intake.part({ source: 'works', id: 'outside', venue: { name: 'Outside' }, year: 1980 }),
    (intake) => intake.part({ source: 'classes', id: 'citing', concepts: [{ name: 'Gears' }] }),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray([...steps, ...steps], { minLength: 10 }), (order) => {
      const { dataset } = imported(...order);
      expect([namesOf(dataset.contexts, 1), namesOf(dataset.concepts, 1)]).toEqual([
        ['Inside', 'Outside'],
        ['Gears'],
      ]);
      expect([[...dataset.referenceYears], [...dataset.citationCounts]]).toEqual([
        [1999, 1980],
        [1, 0],
      ]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('finds cited works by a bare PMID, but never in a later year, and counts only the sources that a table covers', () => {
  const { dataset } = imported(
    [2000, 2001, 2002].map((year) => paper(`p${year}`, year, { pmid: `${year}`, venue: `Of ${year}` })),
    [paper('uncovered', 2003, { source: 'other' })],
    (intake) => intake.citations('links', '2001', [{ id: '2000' }, { id: '2002' }]),
  );
  expect([namesOf(dataset.contexts, 1), [...dataset.citationCounts]]).toEqual([['Of 2000'], [1, 0, 1, -1]]);
});

it("corrects an alias in any case, reports one that matches nothing, and keeps it from a thesaurus's rules", () => {
  const { dataset, idleAliases } = imported(
    [paper('p', 2000, { concepts: ['NN', 'x'] })],
    (intake) => intake.rule({ kind: 'concept', from: 'NN', to: 'x' }),
    (intake) =>
      ['nn', 'misspelt'].forEach((from) => intake.rule({ kind: 'concept', from, to: 'Neural Nets' })),
    (intake) => intake.rule({ kind: 'concept', from: 'nn', to: 'nn', thesaurus: 'MeSH' }),
  );
  expect([namesOf(dataset.concepts, 0), idleAliases.map(({ from }) => from)]).toEqual([
    ['Neural Nets', 'x'],
    ['misspelt'],
  ]);
});

it('keeps any strings in a table as a Set would', () => {
  fc.assert(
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
    { seed: 1, numRuns: 30 },
  );
});
