import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { recordOf } from '../../src/common/record-of.js';
import { recalibrated, UNCALIBRATED } from '../../src/measures/calibration.js';
import { StoredRanks, rankScores } from '../../src/measures/ranked-scores.js';
import { rankerOfScores } from '../../src/measures/ranker.js';
import { columnsOfScores, CORE_MEASURES, scored, unscored } from '../../src/measures/score.js';
import { noveltyVariance } from '../../src/model/variance.js';
import { range } from '../model/planted.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView } from '../support/views.js';

it('restores every digit of a stored percentile', () => {
  const anyScore = fc.option(fc.tuple(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 2, max: 5 })));
  const isExact = fc.property(fc.array(anyScore, { maxLength: 150, size: 'max' }), (drawn) => {
    const scores = drawn.map((pair) => (pair ? scored(...pair) : unscored('NO_PAIRS')));
    const dataset = { years: new Int32Array(scores.length).fill(2000) };
    const ranked = rankScores(dataset, columnsOfScores(scores));
    const expected = scores.map(rankerOfScores(scores));
    expect(scores.map((_, at) => new StoredRanks(dataset, ranked, at))).toMatchObject(expected);
  });
  fc.assert(isExact, { seed: 1, numRuns: 30 });
});

describe('an interval', () => {
  it("runs between the ranks of a margin's two ends", () => {
    const rank = rankerOfScores(range(1, 100).map((score) => scored(score, 2)));
    expect(rank({ ...scored(90.5, 2), margin: 15 })).toMatchObject({
      ADJUSTED: 90,
      adjustedLow: 75,
      adjustedHigh: 100,
    });
  });

  it('of a score that is 0 by definition is that of the share of such scores', () => {
    const rank = rankerOfScores(range(1, 100).map((score) => scored(score > 36 ? score : 0, 1)));
    // 36 of 100 have a deviation of 4.8, so they reach 8 papers, or 4 points of a midrank, to either side.
    expect(rank({ ...scored(0, 1), margin: 0 })).toMatchObject({
      ADJUSTED: 18,
      adjustedLow: 14,
      adjustedHigh: 22,
    });
  });

  it('rests on a variance that is larger for rare nodes', () => {
    const theta = Float32Array.of(0.75, 0.25, 0.25, 0.75);
    const varianceWith = (...papers: number[]) =>
      noveltyVariance(
        { theta, dimensions: 2, smallestTheta: 0.25, evidence: new Float32Array(papers) },
        [0, 1],
      );
    // The set lies evenly in both dimensions, so each node's misfit is 0.25/0.75 + 0.25/0.25 − 1.
    const floor = 0.055 * 4 + (0.07 * 2) / 3;
    const together = (0.28 / 3) * (Math.sqrt(1 / 6) + Math.sqrt(1 / 100)) ** 2;
    expect(varianceWith(5, 99)).toBeCloseTo(floor + (1 / 3 + 55) * (1 / 6 + 1 / 100) + together, 5);
    expect(varianceWith(1e9, 1e9)).toBeCloseTo(floor, 5);
  });

  it('is scaled to the noise that two models show', () => {
    const random = seededRandom(1);
    const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    const truths = range(1, 2000).map(() => 10 * normal());
    const side = () =>
      truths.map((truth) => {
        const score = { ...scored(truth + 2 * normal(), 2), margin: 1 };
        return recordOf(CORE_MEASURES, (measure) => (measure === 'TEAM' ? score : unscored('NO_MODEL')));
      });
    const { scales } = recalibrated({ ...UNCALIBRATED, weights: recordOf(CORE_MEASURES, () => 0) }, [
      side(),
      side(),
    ]);
    // 90% of a normal distribution lies within 1.645 deviations.
    expect(scales.TEAM / (1.645 * 2)).toBeCloseTo(1, 1);
    expect(scales.CONTENT).toBe(UNCALIBRATED.scales.CONTENT);
  });
});

describe('adjusted ranks of teams', async () => {
  const context = {
    narrow: [0.9, 0.05, 0.05],
    near: [0.85, 0.1, 0.05],
    far: [0.05, 0.05, 0.9],
    broad: [0.34, 0.33, 0.33],
  };
  const TEAMS = {
    'home narrow': { venue: 'narrow', histories: [['narrow']] },
    'home broad': { venue: 'broad', histories: [['broad']] },
    'next door': { venue: 'near', histories: [['narrow']] },
    'far away': { venue: 'far', histories: [['narrow']] },
    'one small step': { venue: 'near', histories: [['narrow', 'near'], ['narrow'], ['narrow']] },
    'one long step': { venue: 'near', histories: [['narrow', 'far'], ['narrow'], ['narrow']] },
    'two middling steps': { venue: 'near', histories: [['narrow', 'broad']] },
  };
  const records = Object.entries(TEAMS).flatMap(([name, { venue, histories }]) =>
    range(1, 25).flatMap((copy) => {
      const authors = histories.map((_, at) => ({ id: `${name} ${copy} ${at}`, name: 'Doe, J' }));
      const earlier = histories.flatMap((venues, at) =>
        venues.map((visited) =>
          paper(`${authors[at].id} ${visited}`, 2000, { venue: visited, authors: [authors[at]] }),
        ),
      );
      return [...earlier, paper(`${name} ${copy}`, 2001, { venue, authors })];
    }),
  );
  const view = await handView(await datasetOf(records), { years: [2001], context });
  const of = async (team: string, measure: string) =>
    (
      await ask(
        view,
        `paper(id: "${team} 1") { novelty { it: ${measure} { score size adjustedPercentile } } }`,
      )
    ).paper.novelty.it;

  it('put a team that stays in its only venue lowest, however broad that is', async () => {
    const teams = await Promise.all(
      ['home narrow', 'home broad', 'next door', 'far away'].map((team) => of(team, 'expedition')),
    );
    expect(teams.map(({ adjustedPercentile }) => adjustedPercentile)).toEqual([25, 25, 62.5, 87.5]);
    expect(teams[1].score).toBeCloseTo(1 - 0.34 ** 2 - 2 * 0.33 ** 2);
  });

  it('do not rank a mean history of 1.33 among the zeros of one venue', async () => {
    const teams = await Promise.all(
      ['one small step', 'two middling steps', 'one long step'].map((team) => of(team, 'career')),
    );
    expect(teams.map(({ size }) => size)).toEqual([1, 2, 1]);
    expect(teams.map(({ adjustedPercentile }) => Math.round(adjustedPercentile))).toEqual([17, 50, 83]);
  });
});
