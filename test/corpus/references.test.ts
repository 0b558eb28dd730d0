import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listAt } from '../../src/corpus/columns/lists.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { datasetOf, imported, paper } from '../support/datasets.js';

it('matches a reference without an id by first author, year, volume and page, where one paper fits', async () => {
  const venue = { name: 'Kiln Letters', abbreviations: ['KILN LETT'] };
  const published = (id: string, author: string, page: string, more = {}) =>
    paper(id, 2000, { authors: [author], venue, volume: '7', page, ...more });
  const cited = (author: string, page?: string, more = {}) => ({
    author,
    year: 2000,
    volume: '7',
    page,
    context: { name: 'KILN LETT' },
    ...more,
  });
  const references = [
    cited('DOE JA', '11'),
    cited('de Röe R.'),
    cited('Doe J'),
    cited('Poe PZ'),
    cited('Doe J', '99'),
    cited('Poe P', '31', { id: '10.5555/another' }),
    cited('Doe J', '99'),
  ];
  const dataset = await datasetOf([
    published('a', 'Doe, Jane A.', '11'),
    published('b', 'Doe, Jane A.', '21'),
    published('c', 'De Roe, Richard', 'e105'),
    published('d', 'Poe, Pat', '31', { doi: '10.5555/d' }),
    paper('citing', 2001, { references }),
  ]);
  expect([...listAt(dataset.citedWorks, 4)]).toEqual([0, 2, -2, -3, -4, -5]);
});

it('keeps the years before an update as they are, and lays out the same papers as one import would', async () => {
  const records = [...syntheticPapers({ papers: 150, seed: 2 })];
  const columnsOf = ({ merged: { given } }) =>
    JSON.stringify(given, (key, value) =>
      key === 'slots' ? undefined : ArrayBuffer.isView(value) ? [...value] : value,
    );
  const whole = columnsOf(await imported(records));
  const lastYear = records.at(-1).year;
  const appended = await imported(records.slice(0, -2), records.slice(-2));
  expect(appended.unchangedCount).toBe(records.filter(({ year }) => year < lastYear).length);
  expect(columnsOf(appended)).toBe(whole);

  await fc.assert(
    fc.asyncProperty(fc.subarray(records.slice(60), { minLength: 1, maxLength: 3 }), async (late) => {
      expect(
        columnsOf(
          await imported(
            records.filter((record) => !late.includes(record)),
            late,
          ),
        ),
      ).toBe(whole);
    }),
    { seed: 1, numRuns: 3 },
  );
});

it('links an earlier paper to one that was in press, whichever import brings or renumbers it', async () => {
  const early = [paper('old', 1999), paper('citing', 2000, { references: [{ id: 'm' }] })];
  const dataset = await datasetOf(early, [paper('m', 2001)], [paper('a', 2001)]);
  expect([...listAt(dataset.citedWorks, 1)]).toEqual([3]);
});

it('matches a paper whose volume and page a data frame saved with a decimal point', async () => {
  const cited = (volume: string) => ({ author: 'Doe J', year: 2000, volume, page: '110' });
  const dataset = await datasetOf([
    paper('cited', 2000, { authors: ['Doe, Jane'], volume: '63.0', page: '110.0' }),
    paper('right', 2001, { references: [cited('63')] }),
    paper('wrong', 2002, { references: [cited('6')] }),
  ]);
  expect([1, 2].map((citing) => listAt(dataset.citedWorks, citing).includes(0))).toEqual([true, false]);
});
