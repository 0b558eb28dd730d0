import { expect, test } from 'vitest';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { importWarnings } from '../../src/corpus/quality/import-warnings.js';
import { datasetOf } from '../support/datasets.js';

const word = (number: number) =>
  `${'bcdfghjklm'[number % 10]}a${'npqrstvwxz'[Math.floor(number / 10) % 10]}ite`;

/** Synthetic papers, 25 in each of four years, with 3 to 22 references. */
const papers = (change: (paper: PaperRecord, at: number) => Partial<PaperRecord> = () => ({})) =>
  Array.from({ length: 100 }, (_, at) => {
    const paper: PaperRecord = {
      source: 'test',
      id: `p${at}`,
      year: 2001 + Math.floor(at / 25),
      venue: { name: 'Pots' },
      authors: [{ name: `Doe${word(at % 7)}, Jane` }],
      concepts: [{ name: 'London' }, { name: word(at % 9) }],
      references: Array.from({ length: 3 + (at % 20) }, (_, place) => ({ context: { name: word(place) } })),
    };
    return { ...paper, ...change(paper, at) };
  });

const warningsOf = async (...args: Parameters<typeof papers>) =>
  importWarnings(await datasetOf(papers(...args)));

test('a sound corpus gets no warning', async () => expect(await warningsOf()).toEqual([]));

test('reference lists that are cut at one length', async () => {
  expect(await warningsOf(({ references }) => ({ references: references?.slice(0, 10) }))).toEqual([
    expect.stringMatching(/^Reference lists look cut at 10: 65 of 100 papers/),
  ]);
});

test('a frequent name that is a placeholder, a number or a city', async () => {
  const warnings = await warningsOf(({ concepts = [] }, at) => ({
    concepts: [...concepts, { name: 'Not applicable', id: 'x' }, { name: '2019', id: 'y' }],
    venue: { name: at < 30 ? 'New York' : 'Pots' },
  }));
  expect(warnings).toEqual([
    expect.stringMatching(
      /concepts: (?=.*"Not applicable" \(a placeholder, in 100 papers\))(?=.*"2019" \(a number)/,
    ),
    expect.stringMatching(/venues: "New York" \(a city, in 30 papers\)\./),
  ]);
});

test('years that lack a field which the others have', async () => {
  expect(await warningsOf(({ year }) => (year === 2002 || year === 2003 ? { references: [] } : {}))).toEqual([
    expect.stringMatching(/^Only 0.0% of the papers of 2002-2003 have cited journals, against 100.0%/),
  ]);
});
