import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reviewNames } from '../../src/analyses/names/review-names.js';
import { newestImport } from '../../src/jobs/corpora.js';
import { paper } from '../support/datasets.js';
import { database, importRecords, saved, scratch, surprisal } from './support.js';

test('the table of `surprisal names` is edited and given back, and its decisions outlast a later import', async () => {
  const corpus = 'names-round-trip';
  const names = ['Doe, Jane', 'Doe, John', 'Doe, J', 'Roe, Rex', 'Roe, R'];
  await importRecords(
    corpus,
    names.map((name, at) => paper(`p${at}`, 2000, { authors: [name] })),
  );
  const output = join(scratch(), 'names.csv');
  expect((await surprisal('names', '--corpus', corpus, '--output', output)).stdout).toContain(
    'Wrote 3 pairs',
  );
  const edited = readFileSync(output, 'utf8')
    .replace('"doe, j","doe, jane",?', '"doe, j","doe, jane",merge')
    .replace('"Roe, R","roe, rex",?', '"Roe, R","roe, rex",apart');
  await surprisal('import', '--aliases', saved('decided.csv', edited), '--corpus', corpus);
  await importRecords(corpus, [paper('later', 2001, { authors: ['Roe, R'] })]);

  const { dataset } = await newestImport(database, corpus);
  expect([...dataset.authors.ofPaper.items]).toEqual([0, 1, 0, 2, 3, 3]);
  expect(reviewNames(dataset, 'author', { first: 5 }).merged).toMatchObject([
    { from: 'Doe, J', to: 'doe, jane', reason: 'alias' },
  ]);
});
