import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/common/random.js';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, handView, untrainedView } from '../../support/views.js';
import { near, workedDataset, workedView } from './worked-corpus.js';

type Point = { x: number; y: number; fieldIndex: number; node: { id: string } };
const POINTS = 'points { node { id } x y fieldIndex }';
const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Three planted groups of 30 concepts, each leaning to its own dimension. An id starts with its group. */
async function plantedView(noise = 1) {
  const random = seededRandom(1);
  const content = Object.fromEntries(
    Array.from({ length: 90 }, (_, at) => {
      const weights = [0, 1, 2].map((d) => (d === at % 3 ? 8 : 0.1) + noise * random());
      return [`${at % 3} ${at}`, weights.map((weight) => weight / (weights[0] + weights[1] + weights[2]))];
    }),
  );
  return handView(await datasetOf([paper('1', 2000, { concepts: Object.keys(content) })]), {
    years: [2000, 2001],
    content,
  });
}

describe('the map', async () => {
  const view = await plantedView();
  const points: Point[] = (await ask(view, `map(hypergraph: CONTENT) { ${POINTS} }`)).map.points;

  it('keeps planted groups together, each in its own class, within the unit square', () => {
    expect(points).toHaveLength(90);
    for (const point of points) {
      const nearest = points.toSorted((a, b) => gap(a, point) - gap(b, point)).slice(0, 10);
      expect(new Set(nearest.map(({ node, fieldIndex }) => `${node.id[0]} ${fieldIndex}`)).size).toBe(1);
      expect(Math.max(Math.abs(point.x - 0.5), Math.abs(point.y - 0.5))).toBeLessThan(0.5);
    }
    expect(new Set(points.map(({ fieldIndex }) => fieldIndex)).size).toBe(3);
  });

  it('is the same for the same seed', async () => {
    expect((await plantedView()).model?.maps).toEqual(view.model?.maps);
  });

  it('places a node of another year by the θ that it had then', async () => {
    const moved = await plantedView();
    for (const year of moved.model?.hypergraphs.content.years.slice(0, 1) ?? []) {
      year.theta = year.theta.slice().copyWithin(0, 3, 6);
    }
    const { concept } = await ask(
      moved,
      'concept(id: "0 0") { then: mapPoint(year: 2000) { x y paperCount } now: mapPoint { x y paperCount } }',
    );
    expect(concept).toEqual({
      then: { x: near(points[1].x), y: near(points[1].y), paperCount: 0 },
      now: { x: near(points[0].x), y: near(points[0].y), paperCount: 1 },
    });
  });

  it('has a density that sums to 1 and peaks among the points', async () => {
    const cells = (await ask(view, 'map(hypergraph: CONTENT) { density(bins: 25) { x y density } }')).map
      .density as (Point & { density: number })[];
    expect(cells.reduce((sum, { density }) => sum + density / 25 ** 2, 0)).toBeCloseTo(1, 2);
    const [peak] = cells.toSorted((a, b) => b.density - a.density);
    expect(Math.min(...points.map((point) => gap(point, peak)))).toBeLessThan(0.1);
  });

  it('copes with nodes that are exactly alike', async () => {
    expect(
      (await ask(await plantedView(0), `map(hypergraph: CONTENT) { ${POINTS} }`)).map.points,
    ).toHaveLength(90);
  });

  it('lays a tiny model out on a circle of its dimensions', async () => {
    // With two dimensions x follows θ_0 − θ_1, which is .8, .6 and −.8, scaled to run from .05 to .95.
    const { map } = await ask(workedView, 'map(hypergraph: CONTENT) { points { x y } }');
    expect(map.points).toEqual([0.95, 0.8375, 0.05].map((x) => ({ x: near(x), y: near(0.5) })));
  });

  it('is null without a model', async () => {
    expect(await ask(view, 'map(hypergraph: CONTEXT) { year }')).toEqual({ map: null });
    expect(await ask(untrainedView(workedDataset), 'map(hypergraph: CONTENT) { year }')).toEqual({
      map: null,
    });
  });
});
