import { expect } from 'vitest';
import { datasetOf, paper } from '../../support/datasets.js';
import { handView } from '../../support/views.js';

// Concepts a, b, c and venues p, q, r have the same θ, so that these sums of products serve both:
//   ab = .72 + .02 = .74   ac = .09 + .09 = .18   bc = .08 + .18 = .26   abc = .072 + .018 = .09
const THETAS = [
  [0.9, 0.1],
  [0.8, 0.2],
  [0.1, 0.9],
];
const [DOE, ROE, POE] = ['Doe, Jane', 'Roe, Richard', 'Poe, E'];

export const workedDataset = await datasetOf([
  paper('1', 2000, { venue: 'p', authors: [DOE, ROE], concepts: ['a', 'b'] }),
  paper('2', 2001, { venue: 'q', authors: [DOE] }),
  paper('3', 2001, { venue: 'r', authors: [ROE] }),
  paper('4', 2001, { venue: 'obscure', authors: [ROE] }),
  paper('5', 2003, {
    venue: 'r',
    authors: [DOE, ROE, POE],
    concepts: ['a', 'b', 'c', 'rare'],
    cites: ['p', 'r'],
  }),
]);

/** Years 2001 to 2004 have a model. It knows neither the concept "rare" nor the venue "obscure". */
export const workedView = await handView(workedDataset, {
  years: [2001, 2002, 2003, 2004],
  content: { a: THETAS[0], b: THETAS[1], c: THETAS[2] },
  context: { p: THETAS[0], q: THETAS[1], r: THETAS[2] },
});

/** θ is stored in single precision. */
export const near = (value: number) => expect.closeTo(value, 6);
