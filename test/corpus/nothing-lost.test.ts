import { describe, expect, it } from 'vitest';
import { findPapers } from '../../src/corpus/dataset.js';
import type { Intake } from '../../src/corpus/records/intake.js';
import { listAt } from '../../src/corpus/columns/lists.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { withTables } from '../../src/jobs/with-tables.js';
import { datasetOf, imported, namesOf, paper } from '../support/datasets.js';

const withOptions = (options, ...records) => ({
  options,
  read: (intake: Intake) => records.forEach((record) => intake.paper(record)),
});
const idsIn = ({ ids, years }) => Array.from(years, (_, at) => stringAt(ids, at));

describe('two tables that number their rows alike', () => {
  const first = [paper('1', 2000, { title: 'Firing clay' }), paper('2', 2001, { title: 'Ash glazes' })];
  const second = [
    paper('1', 2010, { title: 'Flint tools' }),
    paper('2', 2011, { title: 'Bone needles', references: [{ id: '1' }] }),
  ];

  it.each([
    ['in two imports', [first, second]],
    ['with a row of counts between them', [first, [paper('1', 2000, { citationCount: 1 })], second]],
    [
      'in one year, without titles',
      [
        ['Clay', 'Doe, Jane'],
        ['Flint', 'Roe, Richard'],
      ].map(([concept, author]) => [paper('1', 2000, { concepts: [concept], authors: [author] })]),
    ],
    ['in one import', [[...first, ...second]]],
    ['under two sources', [first, second.map((record) => ({ ...record, source: 'other' }))]],
    [
      'without titles',
      [[paper('1', 2000, { concepts: ['Clay'] })], [paper('1', 2010, { concepts: ['Flint'] })]],
    ],
  ])('are refused %s, with the way out', async (_, steps) => {
    await expect(imported(...steps)).rejects.toThrow(/The id "1" is on two papers.*--id-prefix.*--replace/);
  });

  it('are kept apart by a prefix, which their references take too', async () => {
    const dataset = await datasetOf(first, withOptions({ idPrefix: 'b-' }, ...second));
    expect([idsIn(dataset), [...listAt(dataset.citedWorks, 3)]]).toEqual([['1', '2', 'b-1', 'b-2'], [2]]);
  });

  it('are not a corrected title, which is taken', async () => {
    const dataset = await datasetOf(
      [paper('1', 2000, { title: 'Firing clay in smal kilns' })],
      [paper('1', 2000, { title: 'Firing clay in small kilns' })],
    );
    expect(textAt(dataset.titles, 0)).toBe('Firing clay in small kilns');
  });
});

describe('a record imported again', () => {
  const full = paper('p', 2000, {
    title: 'Pots',
    abstract: 'On pots.',
    concepts: ['Clay', 'Kiln'],
    cites: ['Alpha'],
    citationCount: 4,
  });
  const poorer = paper('p', 2000, { title: 'Pots', concepts: ['Glaze'] });
  const fieldsOf = ({ concepts, contexts, citationCounts, abstracts }) => [
    namesOf(concepts, 0),
    namesOf(contexts, 0),
    citationCounts[0],
    textAt(abstracts, 0),
  ];

  it('corrects the fields that it has, and removes none that it lacks', async () => {
    expect(fieldsOf(await datasetOf([full], [poorer]))).toEqual([['Glaze'], ['Alpha'], 4, 'On pots.']);
  });

  it('stays replaced when its replacement comes again', async () => {
    const steps = [
      [full, paper('q', 2000)],
      withOptions({ replace: true }, poorer),
      [poorer],
      [paper('r', 2001)],
    ];
    expect(fieldsOf(await datasetOf(...steps))).toEqual([['Glaze'], [], -1, '']);
  });

  it('gives its own list, though an earlier copy had a fuller one', async () => {
    const cited = { ...poorer, citationCount: 9 };
    expect(namesOf((await datasetOf([full, cited], [cited])).concepts, 0)).toEqual(['Glaze']);
  });

  it('loses a DOI that it corrects', async () => {
    const other = paper('s', 2000, { source: 'other', doi: '10.5555/wrong' });
    const dataset = await datasetOf(
      [{ ...full, doi: '10.5555/wrong' }, other],
      [{ ...full, doi: '10.5555/right' }],
    );
    expect(['10.5555/right', '10.5555/wrong'].map((doi) => findPapers(dataset, doi))).toEqual([[0], [1]]);
  });

  it('takes the place of the stored one when asked to, whose file is then dropped', async () => {
    const { dataset, ledger } = await imported([full], withOptions({ replace: true }, poorer));
    expect([fieldsOf(dataset), ledger.files.length]).toEqual([[['Glaze'], [], -1, ''], 1]);
  });
});

describe('records of two sources', () => {
  const title = 'A long and distinctive title about firing clay';
  const wos = paper('w', 2000, {
    source: 'wos',
    title,
    authors: ['Doe, Jane'],
    venue: { name: 'JOURNAL OF POTS', abbreviations: ['J POTS'] },
    cites: ['Alpha', 'Beta', 'J POTS'],
    citationCount: 3,
  });
  const scopus = paper('s', 2000, {
    source: 'scopus',
    title: `${title}.`,
    authors: ['Doe J.'],
    venue: 'Pots Journal',
    cites: ['Alpha'],
    citationCount: 9,
  });

  it("merge by title, year and first author, keeping the fuller references and both of the journal's names", async () => {
    const { dataset, mergedAcrossSources } = await imported([wos], [scopus]);
    const cited = [...listAt(dataset.contexts.ofPaper, 0)];
    expect([mergedAcrossSources, cited.length, dataset.venues[0], [...dataset.citationCounts]]).toEqual([
      1,
      3,
      cited[2],
      [9],
    ]);
    expect(['w', 's'].map((id) => findPapers(dataset, id))).toEqual([[0], [0]]);
  });

  it('stay apart if their DOIs differ, or their title is short', async () => {
    const short = [wos, scopus].map((record) => ({ ...record, id: `${record.id}2`, title: 'Editorial' }));
    const dataset = await datasetOf([
      { ...wos, doi: '10.5555/a' },
      { ...scopus, doi: '10.5555/b' },
      ...short,
    ]);
    expect(dataset.years).toHaveLength(4);
  });
});

describe('a paper that was taken out', () => {
  const baseline = ['1', '2'].map((id) => paper(id, 2000, { source: 'pubmed', pmid: id, version: 1 }));

  it("by its source does not come back with the baseline, and takes no other source's row with it", async () => {
    const own = paper('3', 2001);
    const update = (intake: Intake) => ['1', '3'].forEach((id) => intake.deletion(id, 'pubmed'));
    const { dataset, counts } = await imported([...baseline, own], update, baseline);
    expect([idsIn(dataset), counts]).toMatchObject([['2', '3'], { added: 0, deleted: 1 }]);
  });

  it('by a bare number is the one with that id, and not also the one with that PMID', async () => {
    const papers = [paper('7', 2000), paper('w', 2000, { pmid: '7' }), paper('x', 2000, { pmid: '8' })];
    expect(
      idsIn(await datasetOf(papers, (intake) => ['7', '8'].forEach((id) => intake.removal(id)))),
    ).toEqual(['w']);
  });

  it('by the user goes with all its copies, and stays out until it is restored', async () => {
    const copy = paper('w', 2000, { source: 'wos', pmid: '1', doi: '10.5555/a' });
    const remove = (intake: Intake) =>
      ['https://doi.org/10.5555/A', 'nowhere'].forEach((id) => intake.removal(id));
    const removed = await imported([...baseline, copy], remove);
    expect([idsIn(removed.dataset), removed.counts.deleted, removed.unmatched]).toMatchObject([
      ['2'],
      1,
      [{ ids: ['nowhere'] }],
    ]);
    expect(idsIn(await datasetOf([copy], remove, baseline))).toEqual(['2']);
    expect(
      (await datasetOf([...baseline, copy], remove, (intake) => intake.restoration('pmid:1'))).years,
    ).toHaveLength(2);
  });
});

it('keeps text that is not well-formed, but for its broken character', async () => {
  const dataset = await datasetOf([paper('p', 2000, { title: "Half \ud83d of \\ud83d 😀 \0 '" })]);
  expect(textAt(dataset.titles, 0)).toBe("Half \ufffd of \\ud83d 😀 \0 '");
});

it('does not take a query that fails midway for one that has ended', async () => {
  const reading = withTables(async (tables) => {
    const query = "SELECT if(range = 3000000, error('full'), 1) FROM range(4000000)";
    for await (const [rows] of tables.stream(query)) expect(rows).toBeGreaterThan(0);
  });
  await expect(reading).rejects.toThrow(/stopped midway|full/);
});
