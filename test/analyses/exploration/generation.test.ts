import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, handView } from '../../support/views.js';
import { near, workedView } from './worked-corpus.js';

describe('completions, worked by hand', () => {
  const complete = async (concepts: string) =>
    (
      await ask(
        workedView,
        `draft(concepts: ${concepts}) { completions(hypergraph: CONTENT) { node { id } probability novelty } }`,
      )
    ).draft.completions;

  it('follows the propensity, and never offers what is there', async () => {
    expect(await complete('["a"]')).toEqual([
      { node: { id: 'b' }, probability: near(0.74 / 0.92), novelty: near(-Math.log(0.74)) },
      { node: { id: 'c' }, probability: near(0.18 / 0.92), novelty: near(-Math.log(0.18)) },
    ]);
  });

  it('follows salience alone when nothing known is given', async () => {
    expect(await complete('["rare"]')).toMatchObject(
      Array(3).fill({ probability: near(1 / 3), novelty: null }),
    );
  });
});

describe('unmade combinations', () => {
  const unmade = async (search: string, view = workedView) =>
    (
      await ask(
        view,
        `unmadeCombinations(hypergraph: CONTENT ${search}) { nodes { id } novelty logPropensity laterPaper { id } }`,
      )
    ).unmadeCombinations;

  it('leaves out what an earlier paper holds, and names a later one', async () => {
    const row = (ids: string[], overlap: number) => ({
      nodes: ids.map((id) => ({ id })),
      novelty: near(-Math.log(overlap)),
      logPropensity: near(Math.log(2 * 2 * overlap)),
      laterPaper: { id: '5' },
    });
    expect(await unmade('year: 2003')).toEqual([row(['b', 'c'], 0.26), row(['a', 'c'], 0.18)]);
    expect(await unmade('year: 2003, order: MOST_SURPRISING, first: 1')).toEqual([row(['a', 'c'], 0.18)]);
  });

  it.each(['', 'year: 1990', 'year: 2003, size: 6'])('is empty where there are none (%s)', async (search) => {
    expect(await unmade(search)).toEqual([]);
  });

  it.each(['size: 1', 'size: 7', 'among: 5000', 'first: -1'])('refuses %s', async (search) => {
    await expect(unmade(search)).rejects.toThrow('must be from');
  });

  it('finds the triples that trying every triple finds', async () => {
    const ids = [...'abcdefg'];
    const shares = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 7, maxLength: 7 });
    const property = fc.asyncProperty(
      shares,
      fc.array(fc.subarray(ids, { maxLength: 5 })),
      async (percents, made) => {
        const content = Object.fromEntries(
          ids.map((id, at) => [id, [percents[at] / 100, 1 - percents[at] / 100]]),
        );
        const papers = [...made, ...ids.map((id) => [id])].map((concepts, at) =>
          paper(`${at}`, 2000, { concepts }),
        );
        const view = await handView(await datasetOf(papers), { years: [2001], content });
        const novelties = ids
          .flatMap((a) => ids.flatMap((b) => ids.filter((c) => a < b && b < c).map((c) => [a, b, c])))
          .filter((triple) => !made.some((set) => triple.every((id) => set.includes(id))))
          .map((triple) => triple.map((id) => content[id]))
          .map(([a, b, c]) => -Math.log(a[0] * b[0] * c[0] + a[1] * b[1] * c[1]))
          .sort((a, b) => a - b);
        expect(await unmade('size: 3, first: 10', view)).toMatchObject(
          novelties.slice(0, 10).map((novelty) => ({ novelty: near(novelty) })),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
