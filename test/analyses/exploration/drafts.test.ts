import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringAt } from '../../../src/corpus/columns/strings.js';
import { datasetOf, idsOf, paper } from '../../support/datasets.js';
import { ask, execute, handView, syntheticView, untrainedView } from '../../support/views.js';
import { near, workedDataset, workedView } from './worked-corpus.js';

describe('a draft, worked by hand', async () => {
  it('is found by names, and scored by the newest model', async () => {
    const { draft } = await ask(
      workedView,
      `draft(concepts: ["A", "a", "C", "rare"], authors: ["Jane Doe", "doe, jane"], venue: "Q") {
        year concepts { id } authors { name } unmatched { name }
        novelty { content { score size explanation { unknown { id } } } expedition { score } }
      }`,
    );
    expect(draft).toEqual({
      year: 2004,
      concepts: [{ id: 'a' }, { id: 'c' }, { id: 'rare' }],
      authors: [{ name: 'Doe, Jane' }],
      unmatched: [],
      novelty: {
        content: { score: near(-Math.log(0.18)), size: 2, explanation: { unknown: [{ id: 'rare' }] } },
        expedition: { score: near((0.26 + 0.32 + 0.74) / 3) },
      },
    });
  });

  it('offers near matches for misspelt names, and initials for full ones', async () => {
    const { draft } = await ask(
      workedView,
      'draft(authors: ["Edgar Poe"], venue: "obscur") { venue { id } unmatched { argument name nearMatches(first: 1) { name } } }',
    );
    expect(draft).toEqual({
      venue: null,
      unmatched: [
        { argument: 'authors', name: 'Edgar Poe', nearMatches: [{ name: 'Poe, E' }] },
        { argument: 'venue', name: 'obscur', nearMatches: [{ name: 'obscure' }] },
      ],
    });
  });

  it('ranks venues for a team', async () => {
    const { draft } = await ask(
      workedView,
      `draft(authors: ["Jane Doe"], year: 2003) {
        byVenue { venue { id } novelty { expedition { score } } }
        nearest: byVenue(order: NEAREST, first: 1) { venue { id } }
        large: byVenue(order: NEAREST, minPublished: 2) { venue { id } }
      }`,
    );
    const at = (id: string, score: number) => ({
      venue: { id },
      novelty: { expedition: { score: near(score) } },
    });
    expect(draft).toEqual({
      byVenue: [at('r', (0.82 + 0.74) / 2), at('q', (0.26 + 0.32) / 2), at('p', (0.18 + 0.26) / 2)],
      nearest: [{ venue: { id: 'p' } }],
      large: [{ venue: { id: 'r' } }],
    });
  });

  it.each([
    ['an untrained corpus', untrainedView(workedDataset), 2004],
    ['an empty corpus', untrainedView(await datasetOf([])), 2004],
    ['a year without a model', workedView, 2050],
  ])('answers in order for %s', async (_, view, year) => {
    const { draft } = await ask(
      view,
      `draft(concepts: ["a", "b"], year: ${year}) {
        cohortYear novelty { content { unscoredReason } } byVenue { year } completions(hypergraph: CONTENT) { probability }
      }`,
    );
    expect(draft).toEqual({
      cohortYear: null,
      novelty: { content: { unscoredReason: 'NO_MODEL' } },
      byVenue: [],
      completions: [],
    });
  });

  it.each([
    [10_001, 'A draft takes at most 10,000 concepts.'],
    [501, 'at most 500 unmatched names'],
  ])('refuses to look for %i unknown names', async (length, message) => {
    const names = JSON.stringify(Array.from({ length }, (_, at) => `name ${at}`));
    await expect(
      ask(workedView, `draft(concepts: ${names}) { unmatched { nearMatches { id } } }`),
    ).rejects.toThrow(message);
  });
});

describe('the cohort of a draft', async () => {
  const papersOf = (year: number, count: number, concepts: string[]) =>
    Array.from({ length: count }, (_, at) => paper(`${year}-${concepts.join('')}-${at}`, year, { concepts }));
  const view = await handView(
    await datasetOf([
      ...papersOf(2000, 60, ['a', 'b']),
      ...papersOf(2001, 30, ['a', 'b']),
      ...papersOf(2001, 10, ['a', 'c']),
      ...papersOf(2002, 39, ['a', 'c']),
    ]),
    { years: [2001, 2002, 2003], content: { a: [0.9, 0.1], b: [0.8, 0.2], c: [0.1, 0.9] } },
  );
  const ranks = async (more = '') =>
    (
      await ask(
        view,
        `draft(concepts: ["b", "c"] ${more}) { cohortYear novelty { content { percentile cohortSize } } }`,
      )
    ).draft;

  it('is the latest full year: 40 papers are two thirds of 60, and 39 are not', async () => {
    expect(await ranks()).toEqual({
      cohortYear: 2001,
      novelty: { content: { percentile: 75, cohortSize: 40 } },
    });
  });

  it('is the year asked for, if that has papers', async () => {
    expect(await ranks('year: 2002')).toEqual({
      cohortYear: 2002,
      novelty: { content: { percentile: 0, cohortSize: 39 } },
    });
  });
});

it('gives a stored paper, as a draft of its own year, its stored scores and ranks', async () => {
  const view = await syntheticView(1500);
  const { dataset } = view;
  const query = `
    query($corpus: String!, $id: ID!, $year: Int, $concepts: [String!]!, $contexts: [String!]!, $authors: [String!]!, $venue: String) {
      corpus(name: $corpus) {
        paper(id: $id) { novelty { ...All } asDraft(year: $year) { novelty { ...All } } }
        draft(year: $year, concepts: $concepts, contexts: $contexts, authors: $authors, venue: $venue) { novelty { ...All } }
      }
    }
    fragment All on PaperNovelty { content { ...One } context { ...One } career { ...One } team { ...One } expedition { ...One } }
    fragment One on Novelty {
      score size percentile adjustedPercentile sizePercentile cohortSize adjustedCohortSize unscoredReason unrankedReason
    }`;
  let ranked = 0;
  const property = fc.asyncProperty(fc.noBias(fc.nat(dataset.years.length - 1)), async (index) => {
    const { data } = await execute(view, query, {
      id: stringAt(dataset.ids, index),
      year: dataset.years[index],
      concepts: idsOf(dataset.concepts, index).reverse(),
      contexts: idsOf(dataset.contexts, index).reverse(),
      authors: idsOf(dataset.authors, index).reverse(),
      venue: dataset.venues[index] < 0 ? null : stringAt(dataset.contexts.ids, dataset.venues[index]),
    });
    const { paper: stored, draft } = data.corpus;
    expect(draft.novelty).toEqual(stored.novelty);
    expect(stored.asDraft.novelty).toEqual(stored.novelty);
    if (stored.novelty.expedition.percentile !== null) ranked++;
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(ranked).toBeGreaterThan(30);
});
