import { expect, it } from 'vitest';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView, untrainedView } from '../support/views.js';

const author = (id: string) => [{ id, name: `Doe, ${id}` }];
const dataset = await datasetOf([
  paper('first', 2000, { venue: 'A', authors: author('known'), concepts: ['x', 'y'], cites: ['A', 'B'] }),
  paper('obscure', 2000, { venue: 'Obscure', authors: author('obscure') }),
  paper('early', 2001, { concepts: ['x', 'y'] }),
  paper('bare', 2002),
  paper('single', 2002, { authors: author('new'), concepts: ['x'], cites: ['A'] }),
  paper('rare', 2002, { authors: author('obscure'), concepts: ['x', 'z'], cites: ['A', 'Obscure'] }),
  paper('nowhere', 2002, { authors: author('known'), concepts: ['x', 'y'], cites: ['A', 'B'] }),
  paper('elsewhere', 2002, {
    venue: 'Obscure',
    authors: author('known'),
    concepts: ['x', 'y'],
    cites: ['A', 'B'],
  }),
  paper('late', 2003),
]);
const theta = [0.5, 0.5];
const view = await handView(dataset, {
  years: [2002],
  content: { x: theta, y: theta },
  context: { a: theta, b: theta },
});

async function noveltyOf(id: string, fields: string, of = view) {
  const measures = ['content', 'context', 'expedition'].map((name) => `${name} { ${fields} }`).join(' ');
  return Object.values((await ask(of, `paper(id: "${id}") { novelty { ${measures} } }`)).paper.novelty);
}

it.each([
  ['first', 'FIRST_YEAR', 'FIRST_YEAR', 'FIRST_YEAR'],
  ['early', 'TOO_FEW_EARLIER_CONCEPTS', 'TOO_FEW_EARLIER_REFERENCES', 'TOO_FEW_EARLIER_REFERENCES'],
  ['late', 'AFTER_LAST_MODEL', 'AFTER_LAST_MODEL', 'AFTER_LAST_MODEL'],
  ['bare', 'NO_CONCEPTS', 'NO_CONTEXTS', 'NO_AUTHORS'],
  ['single', 'ONE_CONCEPT', 'ONE_CONTEXT', 'NEW_AUTHORS'],
  ['rare', 'RARE_CONCEPTS', 'RARE_CONTEXTS', 'EARLIER_VENUES_UNKNOWN'],
  ['nowhere', null, null, 'NO_VENUE'],
  ['elsewhere', null, null, 'RARE_VENUE'],
])('tells why the paper "%s" has no score', async (id, ...causes) => {
  expect(await noveltyOf(id, 'unscoredCause')).toEqual(causes.map((unscoredCause) => ({ unscoredCause })));
});

it('keeps the reason that clients know, and adds a sentence', async () => {
  expect((await noveltyOf('rare', 'unscoredReason unscoredMessage'))[2]).toEqual({
    unscoredReason: 'NO_AUTHOR_HISTORY',
    unscoredMessage:
      'Its authors have earlier papers, but none in a venue that 5 or more earlier papers cite.',
  });
  expect((await noveltyOf('rare', 'unscoredCause', untrainedView(dataset)))[0]).toEqual({
    unscoredCause: 'NOT_TRAINED',
  });
});

it.each([
  ['', 'NO_VENUE'],
  ['venue: "Unheard Of"', 'RARE_VENUE'],
])('tells a draft without a venue from one with an unknown venue', async (venue, unscoredCause) => {
  const { draft } = await ask(
    view,
    `draft(year: 2002, authors: ["known"] ${venue}) { novelty { expedition { unscoredCause } } }`,
  );
  expect(draft.novelty.expedition).toEqual({ unscoredCause });
});
