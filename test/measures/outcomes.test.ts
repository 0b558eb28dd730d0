import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPapers, yearRange } from '../../src/corpus/dataset.js';
import { listsOf } from '../../src/corpus/columns/lists.js';
import { outcomeOfPaper } from '../../src/measures/outcomes/year-outcomes.js';
import { DisruptionCounter } from '../../src/measures/outcomes/disruption-counter.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView, untrainedView } from '../support/views.js';

const citing = (id: string, year: number, venue: string, cited = '') =>
  paper(id, year, { venue, references: cited.split(' ').flatMap((work) => (work ? { id: work } : [])) });

// F cites R, and X, which is outside the corpus. Nobody cites a later paper, so no count survives a reversal.
const dataset = await datasetOf([
  citing('R', 2000, 'near'),
  citing('F', 2001, 'home', 'R X'),
  citing('same-year', 2001, 'home', 'F'),
  citing('i1', 2002, 'near', 'F'),
  citing('i2', 2002, 'far', 'F Y'),
  citing('i3', 2003, 'unknown', 'F i1'),
  citing('j', 2003, 'far', 'F X'),
  citing('k1', 2002, 'home', 'R X'),
  citing('k2', 2003, 'home', 'X'),
  citing('late', 2004, 'far', 'F R'),
  citing('last', 2004, 'far', 'k2'),
]);
const view = await handView(dataset, {
  years: [2001, 2002],
  context: { home: [0.8, 0.2], near: [0.5, 0.5], far: [0.2, 0.8] },
});

const of = async (id: string, fields: string) => (await ask(view, `paper(id: "${id}") { ${fields} }`)).paper;
const COUNTS = 'score onlyPaperCount bothCount onlyReferencesCount nullReason';

describe('a graph worked by hand', () => {
  it("counts citations from the paper's own year to the end of the window", async () => {
    const windows = [0, 1, 2, 3, 4].map((years) => `in${years}: citationsWithin(years: ${years})`).join(' ');
    expect(await of('F', windows)).toEqual({ in0: 1, in1: 3, in2: 5, in3: 6, in4: null });
    expect(await of('R', windows)).toEqual({ in0: null, in1: 1, in2: 2, in3: 2, in4: 3 });
  });

  it('gives disruption from the year after, with references outside the corpus', async () => {
    const windows = [2, 3, 4]
      .map((years) => `in${years}: disruption(years: ${years}) { ${COUNTS} }`)
      .join(' ');
    expect(await of('F', windows)).toEqual({
      in2: { score: 2 / 6, onlyPaperCount: 3, bothCount: 1, onlyReferencesCount: 2, nullReason: null },
      in3: { score: 1 / 7, onlyPaperCount: 3, bothCount: 2, onlyReferencesCount: 2, nullReason: null },
      in4: null,
    });
  });

  it('gives the counts but no score without references or without citers', async () => {
    const fields = `disruption(years: 2) { ${COUNTS} }`;
    expect([await of('R', fields), await of('k1', fields)].map(({ disruption }) => disruption)).toEqual([
      { score: null, onlyPaperCount: 2, bothCount: 0, onlyReferencesCount: 0, nullReason: 'NO_REFERENCES' },
      { score: null, onlyPaperCount: 0, bothCount: 0, onlyReferencesCount: 3, nullReason: 'NO_CITERS' },
    ]);
  });

  it('gives reach over the citers whose venues the model knows', async () => {
    const [toNear, toFar] = [1 - 0.5 / Math.sqrt(0.68 * 0.5), 1 - 0.32 / 0.68];
    expect((await of('F', 'reach(years: 2)')).reach).toBeCloseTo((0 + toNear + 2 * toFar) / 4, 6);
  });

  it.each([
    ['F', 'CITATIONS_WITHIN', 4, 'INCOMPLETE_WINDOW'],
    ['R', 'CITATIONS_WITHIN', 0, 'NO_CITATION_LINKS'],
    ['R', 'REACH', 4, 'NO_MODEL'],
    ['i1', 'REACH', 2, 'TOO_FEW_CITERS'],
  ])('says why %s has no %s within %i years', async (id, outcome, years, nullReason) => {
    expect(await of(id, `outcome(of: ${outcome}, years: ${years}) { value percentile nullReason }`)).toEqual({
      outcome: { value: null, percentile: null, nullReason },
    });
  });

  it('gives aggregates the same values', () => {
    const disruptionOf = (id: string) => outcomeOfPaper(view, 'DISRUPTION', 2, findPapers(dataset, id)[0]);
    expect(disruptionOf('F')).toMatchObject({ value: 2 / 6, nullReason: null });
    expect(disruptionOf('j')).toEqual({
      value: null,
      percentile: null,
      cohortSize: null,
      nullReason: 'INCOMPLETE_WINDOW',
    });
  });

  it('refuses a window that holds no year', async () => {
    await expect(of('F', 'disruption(years: 0) { score }')).rejects.toThrow('from 1 to 100 years');
  });
});

it('ranks an outcome within its year, ties together', async () => {
  const twenty = (year: number) =>
    Array.from({ length: 20 }, (_, at) => citing(`${year}-${at}`, year, 'home'));
  const records = [...twenty(2000), ...twenty(2001), citing('citer', 2001, 'home', '2000-7')];
  const rank = 'outcome(of: CITATIONS_WITHIN, years: 1) { value percentile cohortSize }';
  expect(
    await ask(
      untrainedView(await datasetOf(records)),
      `a: paper(id: "2000-7") { ${rank} } b: paper(id: "2000-8") { ${rank} }`,
    ),
  ).toEqual({
    a: { outcome: { value: 1, percentile: 97.5, cohortSize: 20 } },
    b: { outcome: { value: 0, percentile: 47.5, cohortSize: 20 } },
  });
});

it('gives no count over a year whose references were not exported', async () => {
  const twenty = (year: number, cited = '') =>
    Array.from({ length: 20 }, (_, at) => citing(`${year}-${at}`, year, 'home', cited));
  const records = [...twenty(2000), ...twenty(2001), ...twenty(2002, '2000-0 2001-0')];
  const within = (years: number) => `outcome(of: CITATIONS_WITHIN, years: ${years}) { value nullReason }`;
  expect(
    await ask(
      untrainedView(await datasetOf(records)),
      `a: paper(id: "2000-0") { ${within(2)} } b: paper(id: "2001-0") { ${within(1)} }`,
    ),
  ).toEqual({
    a: { outcome: { value: null, nullReason: 'NO_CITATION_LINKS' } },
    b: { outcome: { value: 20, nullReason: null } },
  });
});

it('counts as the definition does, in any graph and any order of papers', () => {
  const work = fc.integer({ min: -6, max: 11 }).filter((number) => number !== -1);
  const graphs = fc.array(fc.uniqueArray(work, { maxLength: 6 }), { minLength: 12, maxLength: 12 });
  const orders = fc.array(fc.nat(3), { minLength: 8 });
  const property = fc.property(graphs, orders, (lists, order) => {
    const years = Int32Array.from(lists, (_, at) => 2000 + (at >> 2));
    const counter = new DisruptionCounter(
      { years, citedWorks: listsOf(lists) } as never,
      yearRange({ years }, 2001, 2002),
    );
    for (const focal of order) {
      const kinds = lists
        .slice(4)
        .map((cited) => `${cited.includes(focal)} ${cited.some((one) => lists[focal].includes(one))}`);
      const count = (kind: string) => kinds.filter((own) => own === kind).length;
      expect(counter.count(focal)).toEqual({
        onlyPaperCount: count('true false'),
        bothCount: count('true true'),
        onlyReferencesCount: count('false true'),
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
