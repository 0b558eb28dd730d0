import { expect, test } from 'vitest';
import { ask } from '../../support/views.js';
import { repeat, scoredView } from './scored-corpus.js';

// By the source's count, the most novel of 2000 are the hits. Within the corpus, 2001 cites only the four least novel.
const view = await scoredView([
  ...repeat(40, (i) => ({
    year: 2000,
    scores: { CONTENT: i },
    fields: { citationCount: i, labels: [i < 20 ? 'plain' : 'bold'] },
  })),
  ...repeat(40, (i) => ({
    year: 2001,
    scores: { CONTENT: i },
    fields: { references: [{ id: `p${i % 4}` }] },
  })),
]);
const WINDOW = 'outcome: { kind: CITATIONS_WITHIN, years: 1 }';

test('an outcome takes the place of total citations', async () => {
  const rates = (args: string) => `noveltyDeciles(measure: CONTENT, ${args}) { rows { hitRate } }`;
  const { total, windowed, noveltyByGroup, portfolio, papers, comparison } = await ask(
    view,
    `total: ${rates('')} windowed: ${rates(WINDOW)}
     noveltyByGroup(measure: CONTENT, order: MOST_NOVEL, ${WINDOW}) { rows { name hitCount } }
     portfolio(filter: { labels: "plain" }) { hits(${WINDOW}) { observed expected } }
     papers(filter: { percentiles: { from: 90, ${WINDOW} } }) { nodes { id } }
     comparison(${WINDOW}) { hitDefinition rows { lift } }`,
  );
  expect(total.rows.map(({ hitRate }) => hitRate)).toEqual(repeat(10, (bin) => Number(bin === 9)));
  expect(windowed.rows.map(({ hitRate }) => hitRate)).toEqual(repeat(10, (bin) => Number(bin === 0)));
  expect(noveltyByGroup.rows).toEqual([
    { name: 'bold', hitCount: 0 },
    { name: 'plain', hitCount: 4 },
  ]);
  expect(portfolio.hits).toEqual({ observed: 0.2, expected: expect.closeTo(0.1, 9) });
  expect(papers.nodes.map(({ id }) => id)).toEqual(['p0', 'p1', 'p2', 'p3']);
  expect(comparison.hitDefinition).toBe(
    'A hit is a paper in the top 10% of its year by citations from the corpus within 1 year.',
  );
  expect(comparison.rows[0].lift).toBe(0);
});

test('papers whose window is not over are counted out', async () => {
  const { hitCurve } = await ask(
    view,
    `hitCurve(measure: CONTENT, ${WINDOW}) { sample { exclusions { reason paperCount } } }`,
  );
  expect(hitCurve.sample.exclusions).toEqual([{ reason: 'NO_OUTCOME', paperCount: 40 }]);
});
