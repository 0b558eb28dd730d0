import fc from 'fast-check';
import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { mean, permutationsHeap, quantile, standardDeviation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import { findPapers, yearRanges } from '../../src/corpus/dataset.js';
import { listAt, listCount } from '../../src/corpus/columns/lists.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { computeRivals, rivalNames } from '../../src/measures/rivals/index.js';
import { bagsOf } from '../../src/measures/rivals/pairs/bags.js';
import { communitiesOf } from '../../src/measures/rivals/pairs/communities.js';
import { MOST_NODES } from '../../src/measures/rivals/pairs/pair-quantiles.js';
import { wangScores } from '../../src/measures/rivals/wang.js';
import { scoreAt } from '../../src/measures/score.js';
import { datasetOf, paper } from '../support/datasets.js';

/** Papers from a string for each year, such as "ABB CBA". Each letter is a reference and a concept. */
const lettered = (...years: string[]) =>
  years.flatMap((papers, year) =>
    papers
      .split(' ')
      .map((letters, index) =>
        paper(`${year + 1}.${index + 1}`, 2001 + year, { cites: [...letters], concepts: [...letters] }),
      ),
  );

const FIVE_YEARS = lettered('ABB CBA', 'ACB DCB', 'ACD BCB', 'AAB DCA', 'BCD ACA');

async function scorer(records, name: string) {
  const dataset = await datasetOf(records);
  const results = await computeRivals(dataset, { names: [name], seed: 1 }, silent);
  return (measure: string, id: string) => scoreAt(results[measure].columns, findPapers(dataset, id)[0]);
}

const pairsOf = <Item>(items: Item[]) =>
  items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second].sort()));

/** Linear interpolation, as in numpy. */
function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] * (1 - (at % 1)) + sorted[Math.ceil(at)] * (at % 1);
}

const PROPERTY = { seed: 1, numRuns: 10 };
const letters = fc.string({ unit: fc.constantFrom(...'ABCDEFGH'), minLength: 1, maxLength: 6 });
const yearOfPapers = fc.array(letters, { minLength: 1, maxLength: 4 });

describe('Uzzi', () => {
  type Cited = [journal: string, year: number][];

  /** Each pair's z-score, from every single shuffle within cited years. */
  function enumerate(papers: Cited[]) {
    const slots = papers.flatMap((references, owner) =>
      references.map(([journal, year]) => ({ owner, journal, year })),
    );
    let shuffles = [slots.map(({ journal }) => journal)];
    for (const year of new Set(slots.map((slot) => slot.year))) {
      const places = [...slots.keys()].filter((at) => slots[at].year === year);
      const orders = new Set(
        permutationsHeap(places.map((at) => slots[at].journal)).map((order) => order.join('')),
      );
      shuffles = shuffles.flatMap((journals) =>
        [...orders].map((order) => journals.map((journal, at) => order[places.indexOf(at)] ?? journal)),
      );
    }
    const slotPairs = pairsOf([...slots.keys()]).filter(([s, t]) => slots[s].owner === slots[t].owner);
    const count = (journals: string[], [a, b]: string[]) =>
      slotPairs.filter(([s, t]) => journals[s] + journals[t] === a + b || journals[s] + journals[t] === b + a)
        .length;
    return (pair: string[]) => {
      const counts = shuffles.map((journals) => count(journals, pair));
      const observed = count(
        slots.map(({ journal }) => journal),
        pair,
      );
      return (observed - mean(counts)) / standardDeviation(counts);
    };
  }

  async function expectEnumerated(papers: Cited[]) {
    const records = papers.map((cited, index) =>
      paper(`p${index}`, 2010, {
        references: cited.map(([name, year]) => ({ context: { name }, year: year || undefined })),
      }),
    );
    const [score, zOf] = [await scorer(records, 'uzzi'), enumerate(papers)];
    papers.forEach((cited, index) => {
      const zScores = pairsOf(cited.map(([journal]) => journal))
        .map(zOf)
        .filter(Number.isFinite);
      if (zScores.length === 0) {
        expect(score('UZZI', `p${index}`).unscoredReason).toBe(cited.length < 2 ? 'NO_PAIRS' : 'NO_VARIANCE');
        return;
      }
      expect(score('UZZI', `p${index}`).score).toBeCloseTo(percentile(zScores, 0.1), 9);
      expect(score('UZZI_MEDIAN', `p${index}`).score).toBeCloseTo(percentile(zScores, 0.5), 9);
    });
  }

  test('matches a case worked by hand', async () => {
    // Of the three ways to pair A, B, C and D, one joins A and B: the mean is 1/3 and the variance 2/9.
    expect((await scorer(lettered('AB CD'), 'uzzi'))('UZZI', '1.1').score).toBeCloseTo(Math.SQRT2, 12);
  });

  test('matches exact enumeration with repeats in two large cited years', async () => {
    const cited = (early: string, late: string): Cited => [
      ...[...early].map((journal): Cited[0] => [journal, 2001]),
      ...[...late].map((journal): Cited[0] => [journal, 2002]),
    ];
    await expectEnumerated([cited('AAB', 'A'), cited('B', 'BC'), cited('AC', ''), cited('', 'AB')]);
  });

  test('matches exact enumeration on any tiny corpus, unknown years included', async () => {
    const reference = fc.tuple(fc.constantFrom(...'ABCD'), fc.constantFrom(2001, 2001, 2002, 0));
    const corpus = fc
      .array(fc.array(reference, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 })
      .filter(
        (papers) =>
          papers.flat().length <= 9 && papers.flat().filter(([, year]) => year === 2001).length <= 6,
      );
    await fc.assert(fc.asyncProperty(corpus, expectEnumerated), { ...PROPERTY, numRuns: 15 });
  });
});

describe('Lee', () => {
  test('matches the values of novelpy', async () => {
    const score = await scorer(FIVE_YEARS, 'lee');
    expect(score('LEE', '3.1').score).toBeCloseTo(0.2876820725, 9);
    expect(score('LEE', '3.2').score).toBeCloseTo(0.3101549283, 9);
  });

  test('matches a plain list of all pairs', async () => {
    const property = fc.asyncProperty(yearOfPapers, async (papers) => {
      const score = await scorer(lettered(papers.join(' ')), 'lee');
      const all = papers.flatMap((cited) => pairsOf([...cited]));
      const holding = (journal: string) => all.filter((pair) => pair.includes(journal)).length;
      const commonness = ([a, b]: string[]) =>
        (all.filter((pair) => pair.join('') === a + b).length * all.length) / (holding(a) * holding(b));
      papers.forEach((cited, index) => {
        const found = score('LEE', `1.${index + 1}`);
        if (cited.length < 2) expect(found.unscoredReason).toBe('NO_PAIRS');
        else
          expect(found.score).toBeCloseTo(-Math.log(percentile(pairsOf([...cited]).map(commonness), 0.1)), 9);
      });
    });
    await fc.assert(property, PROPERTY);
  });

  test('scores thousands of references, and gives a reason past its limit', async () => {
    const journals = (count: number) => Array.from({ length: count }, (_, index) => `J${index}`);
    const repeated = Array.from({ length: 50_000 }, (_, index) => `J${index % 2}`);
    const score = await scorer(
      [
        paper('wide', 2001, { cites: journals(2000) }),
        paper('repetitive', 2002, { cites: repeated }),
        paper('too wide', 2003, { cites: journals(MOST_NODES + 1) }),
      ],
      'lee',
    );
    // Each pair occurs once among 2000·1999/2, and each journal in 1999.
    expect(score('LEE', 'wide').score).toBeCloseTo(-Math.log(1000 / 1999), 9);
    // Self-pairs are a half of all; in the limit their commonness is (1/4) / (3/4)².
    expect(score('LEE', 'repetitive').score).toBeCloseTo(-Math.log(4 / 9), 3);
    expect(score('LEE', 'too wide').unscoredReason).toBe('NOT_COMPUTED');
  });
});

describe('Wang', () => {
  test('matches the check worked by hand', async () => {
    const dataset = await datasetOf(FIVE_YEARS);
    const { reused } = wangScores(dataset, yearRanges(dataset), { windowYears: 2, leastCitedPercentile: 0 });
    const score = (id: string) => scoreAt(reused, findPapers(dataset, id)[0]);
    expect(score('3.1').score).toBeCloseTo(1 - 5 / Math.sqrt(26), 12);
    expect(score('3.2').score).toBe(0);
    expect(score('1.1').unscoredReason).toBe('NO_EARLIER_PAPERS');
    expect(score('4.1').unscoredReason).toBe('INCOMPLETE_WINDOW');
  });

  test('takes no mistyped year for the follow-up that the reuse rule needs', async () => {
    const steady = lettered(...Array(5).fill('AB CD AC BD AD BC AB CD AC BD AD BC'));
    const score = await scorer([...steady, paper('typo', 2032, { cites: ['A', 'B'] })], 'wang');
    expect(['2.1', '3.1'].map((id) => score('WANG_REUSED', id).unscoredReason)).toEqual([
      null,
      'INCOMPLETE_WINDOW',
    ]);
  });

  test('scores 1 for a new pair with nothing in common, and 0 under the reuse rule if it never returns', async () => {
    const score = await scorer(lettered('AB CD', 'AC', 'AB', 'AB', 'AB'), 'wang');
    expect([score('WANG', '2.1').score, score('WANG_REUSED', '2.1').score]).toEqual([1, 0]);
  });

  test('matches a dense co-citation matrix', async () => {
    const property = fc.asyncProperty(
      fc.array(yearOfPapers, { minLength: 8, maxLength: 9 }),
      async (years) => {
        const score = await scorer(lettered(...years.map((papers) => papers.join(' '))), 'wang');
        const together = (papers: string[], a: string, b: string) =>
          a === b ? 0 : papers.filter((cited) => cited.includes(a) && cited.includes(b)).length;
        const recent = years.slice(1, 4).flat();
        const citations = (journal: string) =>
          [...recent.join('')].filter((cited) => cited === journal).length;
        const cut = percentile([...new Set(recent.join(''))].map(citations), 0.5);
        const distance = ([a, b]: string[]) => {
          const [x, y] = [a, b].map((journal) =>
            [...'ABCDEFGH'].map((other) => together(recent, journal, other)),
          );
          const dot = x.reduce((sum, value, at) => sum + value * y[at], 0);
          return 1 - (dot && dot / Math.hypot(...x) / Math.hypot(...y));
        };
        const total = (pairs: string[][]) => pairs.reduce((sum, pair) => sum + distance(pair), 0);
        years[4].forEach((cited, index) => {
          const kept = [...new Set(cited)].filter((journal) => citations(journal) >= cut);
          if (kept.length < 2) return expect(score('WANG', `5.${index + 1}`).unscoredReason).toBe('NO_PAIRS');
          const fresh = pairsOf(kept).filter(([a, b]) => together(years.slice(0, 4).flat(), a, b) === 0);
          const reused = fresh.filter(([a, b]) => together(years.slice(5, 8).flat(), a, b) > 0);
          expect(score('WANG', `5.${index + 1}`).score).toBeCloseTo(total(fresh), 9);
          expect(score('WANG_REUSED', `5.${index + 1}`).score).toBeCloseTo(total(reused), 9);
        });
      },
    );
    await fc.assert(property, { ...PROPERTY, numRuns: 15 });
  });
});

describe('Kim', () => {
  test('matches the check for N = 10, n_a = 4, n_b = 5, o = 1, whatever comes later', async () => {
    const score = await scorer(lettered('A A A B B B B C', 'AB C', 'AB AB'), 'kim');
    expect(score('KIM', '2.1').score).toBeCloseTo(-1.224745, 6);
    expect(score('KIM', '2.2').unscoredReason).toBe('NO_PAIRS');
  });

  test('gives the least and the median z', async () => {
    // N = 4 and every n is 2, so μ = 1 and σ² = 1/3. A and B meet twice, and each meets C once.
    const score = await scorer(lettered('ABC AB C D'), 'kim');
    expect([score('KIM', '1.1').score, score('KIM_MEDIAN', '1.1').score]).toEqual([0, 0]);
    expect(score('KIM_MEDIAN', '1.2').score).toBeCloseTo(Math.sqrt(3), 12);
  });

  test('has no score where a code is in every paper', async () => {
    expect((await scorer(lettered('AB AC'), 'kim'))('KIM', '1.1').unscoredReason).toBe('NO_VARIANCE');
  });
});

describe('Foster', () => {
  test('counts the pairs that bridge two plain communities, leaving out new nodes', async () => {
    const score = await scorer(lettered('ABC ABC DEF DEF CD', 'ABD ABCZ AZ'), 'foster');
    for (const measure of ['FOSTER_CONTENT', 'FOSTER_CONTEXT']) {
      expect(['1.1', '2.1', '2.2', '2.3'].map((id) => score(measure, id))).toEqual([
        { score: null, size: 0, unscoredReason: 'NO_EARLIER_PAPERS' },
        { score: 2 / 3, size: 3, unscoredReason: null },
        { score: 0, size: 3, unscoredReason: null },
        { score: null, size: 1, unscoredReason: 'NO_PAIRS' },
      ]);
    }
  });

  test("reaches the modularity of graphology's Louvain", async () => {
    const bags = bagsOf((await datasetOf(syntheticPapers({ papers: 600, seed: 1 }))).concepts.ofPaper);
    const graph = new UndirectedGraph();
    for (let index = 0; index < listCount(bags); index++) {
      for (const [a, b] of pairsOf([...listAt(bags, index)])) {
        graph.updateEdge(a, b, ({ weight = 0 }) => ({ weight: weight + 1 }));
      }
    }
    const modularity = (communities: ArrayLike<number>) => {
      const masses = new Map<number, number>();
      let [within, total] = [0, 0];
      graph.forEachEdge((_, { weight }, ...[a, b]) => {
        const ends = [communities[Number(a)], communities[Number(b)]];
        for (const end of ends) masses.set(end, (masses.get(end) ?? 0) + weight);
        within += ends[0] === ends[1] ? weight : 0;
        total += weight;
      });
      return [...masses.values()].reduce((sum, mass) => sum - (mass / total / 2) ** 2, within / total);
    };
    const peer = modularity(louvain(graph, { rng: seededRandom(1) }));
    expect(peer).toBeGreaterThan(0.2);
    expect(modularity(communitiesOf(bags, seededRandom(1)))).toBeGreaterThan(peer - 0.01);
  });
});

test('scores depend neither on the order of records nor, but for the reuse rule, on later years', async () => {
  const records = [...syntheticPapers({ papers: 600, seed: 2 })];
  const lastYear = quantile(
    records.map(({ year }) => year),
    0.6,
  );
  const earlier = records.filter(({ year }) => year <= lastYear).reverse();
  const [whole, part] = await Promise.all(
    [records, earlier].map(async (some) =>
      computeRivals(await datasetOf(some), { names: ['all'], seed: 1 }, silent),
    ),
  );
  for (const measure of Object.keys(whole).filter((name) => !name.endsWith('_REUSED'))) {
    expect(part[measure].columns.scores.filter(Number.isFinite).length).toBeGreaterThan(100);
    expect(part[measure].columns.scores).toEqual(whole[measure].columns.scores.slice(0, earlier.length));
  }
});

test('a corpus without references or concepts has no scores, and no crash', async () => {
  const results = await computeRivals(
    await datasetOf([paper('a', 2001), paper('b', 2002)]),
    { names: ['all'], seed: 1 },
    silent,
  );
  for (const { columns } of Object.values(results)) expect([...columns.scores]).toEqual([NaN, NaN]);
});

test('names are expanded, ordered and checked', () => {
  expect(rivalNames(['Lee', 'all', 'transformer']).join()).toBe('transformer,uzzi,wang,kim,lee,foster');
  expect(() => rivalNames(['uzi'])).toThrow('There is no rival measure "uzi". Did you mean "uzzi"?');
});
