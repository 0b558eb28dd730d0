import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDENTIFIED_BY } from '../../src/corpus/dataset.js';
import { successorsOf } from '../../src/corpus/identity/find-nodes.js';
import { findAuthors } from '../../src/corpus/identity/people/find-authors.js';
import { resolveAuthors } from '../../src/corpus/identity/people/resolve-authors.js';
import { indexes, listAt, NONE } from '../../src/corpus/columns/lists.js';
import { parsePersonName } from '../../src/corpus/records/names.js';
import type { AuthorName } from '../../src/corpus/records/record.js';
import { stringAt, stringCount } from '../../src/corpus/columns/strings.js';
import { paper } from '../support/datasets.js';
import { byPaper, givenOf, idAt, resolved } from './support.js';

type Author = string | AuthorName;

const papersOf = (teams: (Author | Author[])[], from = 0) =>
  teams.map((team, at) => paper(idAt(from + at), 2000, { authors: [team].flat() }));
const firstIds = (dataset, count = Infinity) =>
  byPaper(dataset, dataset.authors)
    .slice(0, count)
    .map((ids) => ids.split(' + ')[0]);
const ids = (...teams: (Author | Author[])[]) => firstIds(resolved(papersOf(teams)).dataset);
const authorsOf = (...teams: (Author | Author[])[]) => resolved(papersOf(teams)).dataset.authors;
const [ORCID, OTHER_ORCID] = ['0000-0000-0000-0001', '0000-0000-0000-0002'];

/** Papers that make Poe a very common family name, and Pat a common given name. */
const CROWD = Array.from({ length: 400 }, (_, at) => {
  const word = [...at.toString(20).padStart(2, '0')]
    .map((digit) => 'bcdfghjklmnqrstvwxyz'[parseInt(digit, 20)] + 'o')
    .join('');
  return paper(`z${at}`, 2001, {
    authors: [`Poe, ${word[0].toUpperCase()}${word.slice(1)}`, ...(at < 8 ? [`X${word}, Pat`] : [])],
  });
});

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

describe('names', () => {
  it.each([
    ['Doe, Jane A.', 'Doe, Jane', 'DOE, JA', 'Doe J'],
    ['Doe, Ann', 'DOE, ANN'],
    ['Doe, Xiaoming', 'Doe, Xiao-Ming', 'Doe, XM'],
    ['Röer, Jane', 'Roer, Jane'],
    ['Röll, Jane', 'Roell, Jane'],
    ['Van Doe, Jane', 'VanDoe, Jane'],
  ])('of a rare family are one person: %s, %s', (...names) => expect(new Set(ids(...names)).size).toBe(1));

  it.each([
    ['Doe, Jane', 'Doe, John'],
    ['Doe, Jane A.', 'Doe, JB'],
    ['Doe, John, Jr.', 'Doe, John, Sr.'],
    ['Doe, Daniel', 'Doe, Daniela'],
    ['Doe-Roe, Jane', 'Doe, Jane'],
  ])('stay two without evidence: %s, %s', (...names) => expect(new Set(ids(...names)).size).toBe(2));

  it.each([
    ['Doe, Robert', 'Doe, Rob'],
    ['Doe-Roe, Jane', 'Doe, Jane'],
    ['Doe, J. Mary', 'Doe, Mary'],
  ])('are one by their co-authors: %s, %s', (...names) =>
    expect(new Set(ids(...names.map((name) => [name, 'Moe, Max', 'Noe, Nina']))).size).toBe(1),
  );

  it('give initials that fit two people to the one with the same co-author, and otherwise to neither', () => {
    expect(ids(['Doe, Jane', 'Moe, Max'], ['Doe, John', 'Noe, Nina'], ['Doe, J', 'Noe, N'])).toEqual([
      'doe, jane',
      'doe, john',
      'doe, john',
    ]);
    expect(ids('Doe, Jane', 'Doe, John', 'Doe, J')).toEqual(['doe, jane', 'doe, john', 'doe, j']);
  });

  it('on one paper are two people', () => {
    const { dataset } = resolved(papersOf([['Doe, Jane', 'Doe, Jane']]));
    expect(byPaper(dataset, dataset.authors)).toEqual(['doe, jane + doe, jane (2)']);
  });

  it('of a common family are split, and joined by co-authors or an institution', () => {
    const at = (place: string) => ({ name: 'Poe, Pat', institutions: [place] });
    const teams = [
      ...Array(3).fill(['Poe, Pat', 'Moe, Max', 'Noe, Nina']),
      at('North College'),
      at('North College'),
      at('South College'),
    ];
    const { dataset } = resolved([...papersOf(teams), ...CROWD]);
    expect(firstIds(dataset, 6)).toEqual([
      'poe, pat',
      'poe, pat',
      'poe, pat',
      'poe, pat (2)',
      'poe, pat (2)',
      'poe, pat (3)',
    ]);
    expect([...dataset.authors.isAmbiguous.subarray(0, 4)]).toEqual([0, 0, 0, 1]);
  });

  it('are flagged when one has too many papers in a year', () => {
    expect([25, 26].map((count) => authorsOf(...Array(count).fill('Doe, Y')).isAmbiguous[0])).toEqual([0, 1]);
  });
});

describe('ids', () => {
  const name = 'Doe, Jane';

  it('of a source decide, and an author whom it could not identify is merged with nobody', () => {
    const unidentified = { name, unidentified: true };
    expect(
      ids(
        { name, id: 'A1' },
        { name, id: 'A2' },
        { name: 'Roe, Jane', id: 'A1' },
        unidentified,
        unidentified,
      ),
    ).toEqual(['A1', 'A2', 'A1', 'p0003#1', 'p0004#1']);
  });

  it('join two names by an ORCID or a ResearcherID, but not a co-author who was given it by mistake', () => {
    expect(
      ids({ name, orcid: ORCID }, { name: 'Roe, Jane', orcid: ORCID }, 'Roe, J', {
        name: 'Moe, Max',
        orcid: ORCID,
      }),
    ).toEqual(['doe, jane', 'doe, jane', 'doe, jane', 'moe, max']);
    expect(
      ids({ name, researcherId: 'A-1000-2000' }, { name: 'Roe, Jane', researcherId: 'A-1000-2000' }),
    ).toEqual(['doe, jane', 'doe, jane']);
    expect(ids({ name, id: 'A1', orcid: ORCID }, { name, id: '77', orcid: ORCID })).toEqual(['A1', 'A1']);
  });

  it('part one name by its ORCIDs, whatever else they share, and a bare name does not bridge them', () => {
    const team = (orcid?: string) => [{ name, orcid, researcherId: orcid && 'A-1000-2000' }, 'Moe, Max'];
    const found = ids(team(ORCID), team(OTHER_ORCID), team());
    expect(found[0]).not.toBe(found[1]);
  });

  it('make an author certain only if every paper has one', () => {
    const evidence = (...teams: Author[]) =>
      Array.from(authorsOf(...teams).identifiedBy, (at) => IDENTIFIED_BY[at]);
    expect([
      evidence({ name, orcid: ORCID }),
      evidence({ name, orcid: ORCID }, name),
      evidence('Doe, J'),
    ]).toEqual([['SOURCE_ID'], ['FULL_NAME'], ['INITIALS']]);
  });
});

describe('a later import', () => {
  it('keeps an id when the person gains a fuller name, or a larger namesake', () => {
    const first = resolved(papersOf(['Doe, J', { name: 'Roe, Rex', orcid: ORCID }]));
    const namesake = { name: 'Roe, Rex', orcid: OTHER_ORCID };
    const { dataset } = resolved(
      papersOf(['Doe, J', { name: 'Roe, Rex', orcid: ORCID }, 'Doe, Jane', 'Doe, Jane', namesake, namesake]),
      [],
      first,
    );
    expect(firstIds(dataset)).toEqual([
      'doe, j',
      'roe, rex',
      'doe, j',
      'doe, j',
      'roe, rex (2)',
      'roe, rex (2)',
    ]);
    expect(stringAt(dataset.authors.names, 0)).toBe('Doe, Jane');
  });

  it('leads the id of a merged author to the heir, in every import after', () => {
    const teams: Author[] = ['Doe, Jane', 'Doe, Jane', 'Roe, Jane'];
    const first = resolved(papersOf(teams));
    const records = papersOf([
      ...teams,
      { name: 'Doe, Jane', orcid: ORCID },
      { name: 'Roe, Jane', orcid: ORCID },
    ]);
    const { authors } = resolved(records, [], resolved(records, [], first)).dataset;
    expect([
      stringCount(authors.ids),
      successorsOf(authors, 'roe, jane'),
      successorsOf(authors, ORCID),
      successorsOf(authors, 'nobody'),
    ]).toEqual([1, [0], [0], []]);
  });

  it("gives an older release's id to the largest part of an author who is split", () => {
    const released = resolved(papersOf(['Doe, Jane', 'Doe, Jane', 'Doe, Jane'])).dataset;
    const { ids, names, ofPaper, identifiedBy, isAmbiguous } = released.authors;
    const earlier = {
      given: null,
      dataset: { ...released, authors: { ids, names, ofPaper, identifiedBy, isAmbiguous } },
    };
    const { dataset } = resolved(
      papersOf([ORCID, OTHER_ORCID, OTHER_ORCID].map((orcid) => ({ name: 'Doe, Jane', orcid }))),
      [],
      earlier,
    );
    expect(firstIds(dataset)).toEqual(['doe, jane (2)', 'doe, jane', 'doe, jane']);
  });

  it('of a large corpus adds its few papers to the people that it had', () => {
    const teams = [
      ['Poe, Pat', 'Moe, Max'],
      ['Poe, Pat', 'Noe, Nina'],
    ];
    const first = resolved([...papersOf(teams), ...CROWD]);
    const given = givenOf([
      ...papersOf([...teams, ['Poe, P', 'Noe, Nina'], ['Poe, Pat', 'Zoe, Zed']]),
      ...CROWD,
    ]);
    const { authors } = resolveAuthors(given, indexes(0), {
      rules: { list: [], onIdle: () => undefined },
      earlier: first,
      alwaysInFull: 0,
    });
    expect(authors.addedSinceFullRun).toBe(4);
    expect([0, 1, 2, 3].map((at) => stringAt(authors.ids, listAt(authors.ofPaper, at)[0]))).toEqual([
      'poe, pat',
      'poe, pat (2)',
      'poe, pat (2)',
      'poe, pat (3)',
    ]);
  });

  it('of a large corpus leaves two of its people apart, though a new paper ties them', () => {
    const teams = [
      ['Poe, Pat', 'Moe, Max', 'Toe, Tia'],
      ['Poe, Pat', 'Noe, Nina', 'Zoe, Zed'],
    ];
    const first = resolved([...papersOf(teams), ...CROWD]);
    const given = givenOf([...papersOf([...teams, [...new Set(teams.flat())]]), ...CROWD]);
    const firstAuthors = (alwaysInFull) => {
      const options = { rules: { list: [], onIdle: () => undefined }, earlier: first, alwaysInFull };
      const { ofPaper } = resolveAuthors(given, indexes(0), options).authors;
      return new Set([0, 1, 2].map((at) => listAt(ofPaper, at)[0])).size;
    };
    expect([firstAuthors(Infinity), firstAuthors(0)]).toEqual([1, 2]);
  });

  it.each([0, 1])(
    'of a large corpus gives a new paper to the likelier of two people, number %i',
    (likelier) => {
      const teams = [
        ['Poe, Pat', 'Moe, Max', 'Toe, Tia', 'Foe, Fay', 'Loe, Lee'],
        ['Poe, Pat', 'Noe, Nina', 'Zoe, Zed', 'Hoe, Hal', 'Voe, Val'],
      ];
      const both = [...teams[1 - likelier].slice(0, 2), ...teams[likelier].slice(1)];
      const { ofPaper } = resolveAuthors(givenOf([...papersOf([...teams, both]), ...CROWD]), indexes(0), {
        rules: { list: [], onIdle: () => undefined },
        earlier: resolved([...papersOf(teams), ...CROWD]),
        alwaysInFull: 0,
      }).authors;
      expect(listAt(ofPaper, 2)[0]).toBe(listAt(ofPaper, likelier)[0]);
      expect(listAt(ofPaper, 2)[0]).not.toBe(listAt(ofPaper, 1 - likelier)[0]);
    },
  );

  it('finds the same people as one import of everything, and changes nothing if repeated', () => {
    const author = fc.record({
      name: fc.constantFrom('Doe, J', 'Doe, Jane', 'Doe, John', 'Doe-Roe, Jane', 'Roe, J', 'Moe, Max'),
      orcid: fc.constantFrom(undefined, undefined, ORCID, OTHER_ORCID),
    });
    fc.assert(
      fc.property(
        fc.array(fc.array(author, { maxLength: 3 }), { maxLength: 10 }),
        fc.nat(10),
        (teams, cut) => {
          const records = papersOf(teams);
          const later = resolved(records, [], resolved(records.slice(cut)));
          expect(later.dataset.authors.ofPaper).toEqual(resolved(records).dataset.authors.ofPaper);
          expect(firstIds(resolved(records, [], later).dataset)).toEqual(firstIds(later.dataset));
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

it("finds an outside paper's authors by ORCID, by a rare name or by co-authors, and none if unsure", () => {
  const { authors } = resolved([
    ...papersOf([['Poe, Pat', 'Moe, Max'], ['Poe, Pat', 'Noe, Nina'], { name: 'Doe, Jane', orcid: ORCID }]),
    ...CROWD,
  ]).dataset;
  const found = (...team: Author[]) =>
    findAuthors(authors, papersOf([team])[0].authors ?? []).map((node) =>
      node === NONE ? null : stringAt(authors.ids, node),
    );
  expect(found('Poe, P', 'Noe, N')).toEqual(['poe, pat (2)', 'noe, nina']);
  expect(found('Poe, Pat', 'Doe, J', 'Zoe, Zed')).toEqual([null, 'doe, jane', null]);
  expect(found({ name: 'Roe, Jane', orcid: ORCID }, { name: 'Doe, Jane', orcid: OTHER_ORCID })).toEqual([
    'doe, jane',
    null,
  ]);
});
