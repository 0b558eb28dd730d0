import { describe, expect, it } from 'vitest';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { isCollapsed } from '../../src/model/collapse.js';
import { embeddingsOf, knownRows } from '../../src/model/embeddings.js';
import { fitBoth, fitHypergraph, withFitters } from '../../src/model/fit.js';
import { novelty } from '../../src/model/novelty.js';
import { fitSettings } from '../../src/model/settings.js';
import { FIELDS, hypergraphOf, parametersOf, plantedPapers, range, type TestPaper } from './planted.js';

const repeat = (count: number, year: number, nodes: number[]) => range(1, count).map(() => ({ year, nodes }));
const strongest = (values: number[]) => values.indexOf(Math.max(...values));

// Nodes 200 and 201 are twins until 2004; 202 leaves after 2000; 203 is only ever alone; 204 is known late.
const papers = [
  ...plantedPapers(),
  ...repeat(5, 2000, [200, 201, 0]),
  ...repeat(5, 2000, [202, 1]),
  ...repeat(5, 2001, [203]),
  ...repeat(4, 2001, [204, 2]),
  { year: 2004, nodes: [201, 3] },
  { year: 2004, nodes: [204, 2] },
];
const nodes = range(0, 204);

describe.each(['em', 'paper'])('the method %s', (method) => {
  const fit = (some: TestPaper[], given = {}, options = {}) =>
    fitHypergraph(hypergraphOf(some), 'content', fitSettings({ method, dimensions: 6, ...given }), options);
  const table = ({ model }, years: number[], renumber = (node: number) => node) =>
    years.map((year) => nodes.map((node) => parametersOf(model, year, renumber(node))));
  let fitted;
  const whole = () => (fitted ??= fit(papers));

  it('gives the same bits for the same seed, and others for another', async () => {
    expect((await fit(papers)).model).toEqual((await whole()).model);
    expect((await fit(papers, { seed: 2 })).model).not.toEqual((await whole()).model);
  });

  it.each([2001, 2003])('changes no earlier year when years after %i are added', async (last) => {
    const early = await fit(papers.filter(({ year }) => year <= last));
    expect(table(early, range(2001, last + 1))).toEqual(table(await whole(), range(2001, last + 1)));
  });

  it('does not depend on how nodes are numbered, or ordered in an edge', async () => {
    const renumber = (node: number) => 300 - node;
    const other = await fit(
      papers.map(({ year, nodes }) => ({ year, nodes: nodes.map(renumber).reverse() })),
    );
    expect(table(other, range(2001, 2006), renumber)).toEqual(table(await whole(), range(2001, 2006)));
  });

  it('knows exactly the nodes of five earlier papers, with a positive θ that sums to 1', async () => {
    const { model, warnings } = await whole();
    expect(warnings).toEqual([]);
    for (const year of range(2001, 2006)) {
      for (const node of nodes) {
        const holders = papers.filter((paper) => paper.year < year && paper.nodes.includes(node));
        const parameters = parametersOf(model, year, node);
        expect(parameters !== null).toBe(holders.length >= 5);
        if (!parameters) continue;
        expect(Math.min(...parameters)).toBeGreaterThan(0);
        expect(parameters.slice(0, -1).reduce((sum, value) => sum + value)).toBeCloseTo(1, 5);
      }
    }
  });

  it('runs to the year after the last, carries gaps on, and spends nothing on a stray early paper', async () => {
    const gapped = papers.filter(({ year }) => year < 2002 || year === 2004);
    const { model, fittedYears } = await fit([
      { year: 1850, nodes: [0, 4] },
      ...gapped,
      { year: 2006, nodes: [] },
    ]);
    expect(model.years.map(({ year }) => year)).toEqual(range(2001, 2007));
    expect(fittedYears).toEqual([2001, 2002, 2005]);
    expect(parametersOf(model, 2004, 0)).toEqual(parametersOf(model, 2002, 0));
  });

  it('keeps the θ of a node that has fallen out of use', async () => {
    const later = plantedPapers({ years: 23, perYear: 8 }).filter(({ year }) => year > 2000);
    const { model } = await fit([...papers.filter(({ year }) => year === 2000), ...later]);
    expect(parametersOf(model, 2023, 202)?.slice(0, 6)).toEqual(parametersOf(model, 2021, 202)?.slice(0, 6));
    expect(parametersOf(model, 2023, 202)).not.toBeNull();
  });

  it('refits only the years after a change, with the bits of a full run', async () => {
    const previous = await whole();
    const grown = [...papers, { year: 2003, nodes: [0, 1, 2] }, ...repeat(5, 2007, [200, 250])];
    const renumbered = grown.map(({ year, nodes }) => ({ year, nodes: nodes.map((node) => 300 - node) }));
    const refit = await fit(renumbered, {}, { previous });
    expect(refit.fittedYears).toEqual([2004, 2005, 2006, 2008]);
    expect(refit.model).toEqual((await fit(renumbered)).model);
    expect((await fit(papers, {}, { previous })).fittedYears).toEqual([]);
    expect((await fit(papers, { seed: 2 }, { previous })).fittedYears).toEqual(range(2001, 2006));
  });

  it('refits when an old paper changes in a node that only later becomes known', async () => {
    const moved = papers.map((paper) => ({ ...paper }));
    moved[moved.findIndex(({ nodes }) => nodes[0] === 204)].nodes = [2];
    moved[160].nodes = [...moved[160].nodes, 204];
    expect((await fit(moved, {}, { previous: await whole() })).fittedYears).toEqual([2005, 2006]);
  });

  it('fits and scores edges of 711 nodes', async () => {
    const large = range(0, 710);
    const { model } = await fit([...plantedPapers({ years: 2 }), ...repeat(5, 2001, large)]);
    const embeddings = embeddingsOf(model, 2002);
    const rows = knownRows(embeddings, large);
    expect(rows).toHaveLength(711);
    expect(Number.isFinite(novelty(embeddings, rows))).toBe(true);
  });

  // The published step size overshoots where one node fills much of a batch, so it gets even data only.
  const shapes = method === 'em' ? [{ isEven: true }, { isEven: false }] : [{ isEven: true }];
  it.each(shapes)('recovers a known θ, in dimensions that continue from year to year: %o', async (shape) => {
    const { model } = await fit(plantedPapers({ years: 6, perYear: 2000, nodes: 400, ...shape }), {
      dimensions: FIELDS,
    });
    const theta = (year: number, node: number) => parametersOf(model, year, node).slice(0, FIELDS);
    const dimensionOfField = range(0, FIELDS - 1).map((field) => strongest(theta(2005, field)));
    expect(new Set(dimensionOfField).size).toBe(FIELDS);
    const inOwnField = range(0, 399).map((node) => theta(2006, node)[dimensionOfField[node % FIELDS]]);
    expect(inOwnField.reduce((sum, value) => sum + value) / 400).toBeGreaterThan(0.85);
  });

  it('gives no years for too few papers', async () => {
    expect((await fit(papers.slice(0, 40))).model.years).toEqual([]);
    expect((await fit([])).model.years).toEqual([]);
  });

  it('fits nodes so few that every pair is an edge, and a year that has no edge', async () => {
    const pairs = range(0, 59).map((index) => ({ year: 2000, nodes: [index % 3, (index + 1) % 3] }));
    const { model } = await fit([...pairs, { year: 2001, nodes: [9] }, { year: 2002, nodes: [0] }]);
    expect(model.years.map(({ year }) => year)).toEqual([2001, 2002, 2003]);
  });
});

describe('the default settings', () => {
  it('fit found nodes just like given ones where the soft fit collapses', async () => {
    // Node 9 has the first row, and is in no edge. Nearly every paper has each of the others, so they are all alike.
    const alike = range(0, 59).map((at) => ({ year: 2000, nodes: range(10, 39).toSpliced(at % 30, 1) }));
    const hypergraph = hypergraphOf([...repeat(5, 2000, [9]), ...alike]);
    const fit = (hasFoundNodes: boolean) =>
      fitHypergraph({ ...hypergraph, hasFoundNodes }, 'content', fitSettings());
    expect((await fit(true)).model).toEqual((await fit(false)).model);
  });

  it('keep each field in its dimension, although a fit of found nodes starts afresh each year', async () => {
    const hypergraph = {
      ...hypergraphOf(plantedPapers({ years: 4, perYear: 1000, nodes: 100 })),
      hasFoundNodes: true,
    };
    const { model } = await fitHypergraph(hypergraph, 'content', fitSettings({ dimensions: FIELDS }));
    const dimensionsIn = (year: number) =>
      range(0, FIELDS - 1).map((field) => strongest(parametersOf(model, year, field).slice(0, FIELDS)));
    expect(new Set(dimensionsIn(2002)).size).toBe(FIELDS);
    expect([dimensionsIn(2003), dimensionsIn(2004)]).toEqual([dimensionsIn(2002), dimensionsIn(2002)]);
  });

  it('fit the concepts of a 500-paper export', async () => {
    const nodeOfName = new Map();
    const nodeOf = ({ name }) => nodeOfName.get(name) ?? nodeOfName.set(name, nodeOfName.size).get(name);
    const some = [...syntheticPapers({ papers: 500, seed: 1 })].map(({ year, concepts }) => ({
      year,
      nodes: [...new Set<number>(concepts.map(nodeOf))],
    }));
    const { model, warnings } = await fitHypergraph(hypergraphOf(some), 'content', fitSettings());
    expect(model.years.length).toBeGreaterThan(5);
    expect(warnings).toEqual([]);
  });

  it('warn of a fit in which all nodes look alike', async () => {
    const same = hypergraphOf(repeat(60, 2000, [0, 1, 2]));
    const { warnings } = await fitHypergraph(same, 'context', fitSettings());
    expect(warnings).toEqual([expect.stringContaining('The context model collapsed in 2001')]);
  });
});

it.each([
  { theta: [0.5, 0.5, 0.5, 0.5], collapsed: true },
  { theta: [0.99, 0.01, 0.98, 0.02], collapsed: true },
  { theta: [0.7, 0.3, 0.3, 0.7], collapsed: false },
])('takes θ = $theta for collapsed: $collapsed', ({ theta, collapsed }) => {
  expect(isCollapsed({ theta: new Float32Array(theta), salience: new Float32Array([1, 2]) })).toBe(collapsed);
});

it('gives the same bits in child processes as in this one', async () => {
  const [content, context] = [1, 2].map((seed) =>
    hypergraphOf(plantedPapers({ years: 2, perYear: 20_000, seed })),
  );
  const settings = fitSettings({ dimensions: 4 });
  const shown = [];
  const both = await withFitters({ content, context }, (fitters) =>
    fitBoth({ content, context }, settings, fitters, { progress: (...step) => shown.push(step) }),
  );
  expect(both.content.model).toEqual((await fitHypergraph(content, 'content', settings)).model);
  expect(both.context.model).toEqual((await fitHypergraph(context, 'context', settings)).model);
  expect(shown.at(-1)[1]).toBe(shown.at(-1)[2]);
});
