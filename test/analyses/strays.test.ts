import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { listsOf } from '../../src/corpus/columns/lists.js';
import { straysOf } from '../../src/measures/strays.js';
import { ask } from '../support/views.js';
import { repeat, scoredView } from './aggregates/scored-corpus.js';

const random = seededRandom(1, 'strays');
let lastWork = 1000;
const unshared = (count: number) => repeat(count, () => ++lastWork);
/** Half of its references are among the field's 60 classics. */
const member = () => [...new Set(repeat(10, () => Math.floor(60 * random()))), ...unshared(10)];
const flagsOf = (papers: number[][]) => [
  ...straysOf({ citedWorks: listsOf(papers.map((works) => works.map((work) => -2 - work))) }),
];

describe('a stray', () => {
  const field = repeat(200, member);

  test('shares no reference, or some only with a few other strays', () => {
    const clique = repeat(4, () => [900, 901, 902, ...unshared(17)]);
    expect(flagsOf([...field, unshared(20), ...clique])).toEqual([...repeat(200, () => 0), 1, 1, 1, 1, 1]);
  });

  test('is not a paper of a small field that holds together', () => {
    const small = repeat(12, () => [...repeat(10, (at) => 900 + at), ...unshared(10)]);
    expect(flagsOf([...field, ...small])).not.toContain(1);
  });

  test('cannot be told with few references, or in a small or sparse corpus', () => {
    expect(flagsOf([...field, [], unshared(2)]).slice(200)).toEqual([-1, -1]);
    expect(new Set(flagsOf([...field.slice(0, 50), unshared(20)]))).toEqual(new Set([-1]));
    expect(new Set(flagsOf([...repeat(200, () => [1, ...unshared(40)]), unshared(90)]))).toEqual(
      new Set([-1]),
    );
  });

  test('is left out by a filter, and keeps its rank; one that the field cites is none', async () => {
    const ids = [...field, unshared(20), unshared(20), []].map((works) =>
      works.map((work) => `10.1000/${work}`),
    );
    ids[0].push('p201');
    const view = await scoredView(
      ids.map((cited, at) => ({
        year: 2000,
        scores: { CONTENT: at },
        fields: { references: cited.map((id) => ({ id })) },
      })),
    );
    const top = (filter: string) =>
      `papers(filter: ${filter}, orderBy: { by: NOVELTY, measure: CONTENT }, first: 3) { nodes { id isStray } }`;
    const { all, kept, strays } = await ask(
      view,
      `all: ${top('{}')} kept: ${top('{ isStray: false }')} strays: ${top('{ isStray: true }')}`,
    );
    expect(all.nodes.map(Object.values)).toEqual([
      ['p202', null],
      ['p201', false],
      ['p200', true],
    ]);
    expect(kept.nodes.map(({ id }) => id)).toEqual(['p202', 'p201', 'p199']);
    expect(strays.nodes).toEqual([{ id: 'p200', isStray: true }]);
  });
});
