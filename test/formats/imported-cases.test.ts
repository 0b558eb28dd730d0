// Cases that show only once the files are a corpus.
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { nodeCount } from '../../src/corpus/dataset.js';
import { importWarnings } from '../../src/corpus/quality/import-warnings.js';
import { namesOf } from '../support/datasets.js';
import { corpusOf } from './support/read.js';

const TITLE = 'On the slow firing of red clay in the smallest of kilns';

const wos = (...records: string[]) =>
  `FN Example\nVR 1.0\n${records.map((text, at) => `PT J\n${text}\nSO POTS\nPY 2020\nUT WOS:${at}\nER\n`).join('')}EF`;

const scopus = (...rows: object[]) =>
  stringify(
    rows.map((row, at) => ({
      'Author full names': 'Doe, Jane (1)',
      Title: `Paper ${at}`,
      Year: 2020,
      'Source title': 'Pots',
      ...row,
      EID: `2-s2.0-${at}`,
    })),
    { header: true },
  );

const cite = (journal: string) => `Roe R., On pots, ${journal}, 1, pp. 1-9, (2001)`;

test('a paper in two databases has the fuller list of references, though the other copy is more cited', async () => {
  const journals = ['ASH', 'CLAY', 'FIRE', 'GLAZE', 'KILN'];
  const dataset = await corpusOf({
    'wos.txt': wos(
      `AF Doe, Jane\nTC 3\nDI 10.5555/a\nCR ${journals.map((name) => `Roe R, 2001, ${name}, V1, P1`).join('\n   ')}`,
    ),
    'scopus.csv': scopus({ 'Cited by': 5, DOI: '10.5555/a', References: cite('Kiln') }),
  });
  expect(dataset.years).toHaveLength(1);
  expect(
    namesOf(dataset.contexts, 0)
      .map((name) => name.toUpperCase())
      .sort(),
  ).toEqual(journals);
});

test('copies with one long title, year and first author are one paper, though one has no DOI', async () => {
  const dataset = await corpusOf({
    'wos.txt': wos(`AF Doe, Jane\nTI ${TITLE}`),
    'scopus.csv': scopus({ Title: TITLE, DOI: '10.5555/a' }),
  });
  expect(dataset.years).toHaveLength(1);
});

test("Scopus's abbreviations of a journal are one context", async () => {
  const spellings = ['Ceramic Materials', 'Ceram. Mater.', 'Ceramic Mater.', 'KILN Software', 'KILN Softw.'];
  const { contexts } = await corpusOf({
    'scopus.csv': scopus(...spellings.map((name) => ({ References: cite(name) }))),
  });
  expect(new Set(contexts.ofPaper.items).size).toBe(2);
});

test('a Scopus export with ten references for every paper gets a warning', async () => {
  const References = [...'ABCDEFGHIJ'].map((letter) => cite(`${letter}ware`)).join('; ');
  const dataset = await corpusOf({ 'scopus.csv': scopus(...Array<object>(6).fill({ References })) });
  expect(importWarnings(dataset)).toEqual([expect.stringContaining('look cut at 10')]);
});

test('a short given name in capitals is no set of initials', async () => {
  const { authors } = await corpusOf({ 'wos.txt': wos('AF Doe, Ann', 'AF DOE, ANN') });
  expect(nodeCount(authors)).toBe(1);
});
