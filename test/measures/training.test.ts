import { describe, expect, it } from 'vitest';
import { robustnessText } from '../../src/cli/robustness-text.js';
import { silent } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import { paperCount } from '../../src/corpus/dataset.js';
import { buildModel, prepareModel } from '../../src/jobs/build-model.js';
import { robustnessOf } from '../../src/jobs/robustness.js';
import { upgradeModel } from '../../src/jobs/upgrade/upgrade-model.js';
import { CORE_MEASURES } from '../../src/measures/score.js';
import { supportedMeasures } from '../../src/measures/support.js';
import { fitSettings } from '../../src/model/settings.js';
import { plantedPapers } from '../model/planted.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, untrainedView } from '../support/views.js';

// Synthetic: five years of 400 papers, whose sets have many rare nodes. Some papers lack a venue or an author.
const random = seededRandom(1);
const below = (limit: number) => Math.floor(random() * limit);
const [concepts, journals] = [1, 2].map((seed) =>
  plantedPapers({ years: 5, perYear: 400, nodes: 300, seed }),
);
const strayed = (nodes: number[]) => (random() < 0.4 ? [...nodes, below(300)] : nodes);
const records = concepts.map(({ year, nodes }, at) =>
  paper(`p${1000 + at}`, year, {
    concepts: strayed(nodes).map((node) => `c${node}`),
    cites: strayed(journals[at].nodes).map((node) => `j${node}`),
    venue: at % 9 ? `j${below(300)}` : undefined,
    authors: Array.from({ length: below(3) }, () => ({ id: `a${below(500)}`, name: 'Doe, J' })),
    citationCount: below(100),
  }),
);
const request = { settings: fitSettings({ dimensions: 6 }), rivals: { names: ['lee'] } };
const dataset = await datasetOf(records);
const { model, fits } = await buildModel(dataset, request, silent);
const view = { ...untrainedView(dataset), model };
const timeless = (some: typeof model) => ({ ...some, provenance: { ...some.provenance, trainedAt: '' } });

it('scores exactly the shares that were foretold', () => {
  const shareOf = (measure) =>
    model.measures[measure].scores.filter(Number.isFinite).length / paperCount(dataset);
  const shares = CORE_MEASURES.map(shareOf);
  expect(supportedMeasures(dataset).map(({ share }) => share)).toEqual(shares);
  expect(new Set(shares).size).toBe(4);
});

it('gives the models of two backends different ids', async () => {
  const other = await prepareModel(dataset, { ...model, backend: 'other' }, request, silent);
  expect(other.provenance.dataDigest).toBe(model.provenance.dataDigest);
  expect(other.provenance.id).not.toBe(model.provenance.id);
});

describe('intervals', () => {
  it('hold every adjusted rank of the five measures, and of no rival', () => {
    for (const measure of CORE_MEASURES) {
      const { percentiles, intervals } = model.measures[measure];
      const holds = (rank: number, at: number) =>
        Number.isNaN(rank)
          ? Number.isNaN(intervals.low[at])
          : intervals.low[at] <= rank && rank <= intervals.high[at];
      expect(percentiles.ADJUSTED.every(holds), measure).toBe(true);
    }
    expect(model.measures.LEE.intervals).toBeUndefined();
  });

  it('are the same for a paper and for a draft just like it', async () => {
    const { id, year, concepts } = records[1900];
    const novelty = 'novelty { content { adjustedPercentile adjustedLow adjustedHigh } }';
    const names = JSON.stringify(concepts.map(({ name }) => name));
    const both = await ask(
      view,
      `paper(id: "${id}") { ${novelty} } draft(year: ${year}, concepts: ${names}) { ${novelty} }`,
    );
    expect(both.draft).toEqual(both.paper);
    expect(both.paper.novelty.content.adjustedHigh).toBeGreaterThan(both.paper.novelty.content.adjustedLow);
  });

  it('cover about nine in ten differences between halves, which agree less than seeds do', async () => {
    const variants = await robustnessOf(view, model, { fromYear: 2003 }, silent);
    const content = Object.fromEntries(variants.map(({ name, rows }) => [name, rows[0]]));
    expect(Object.keys(content)).toEqual([
      'served model',
      'seed 2',
      '3 dimensions',
      '12 dimensions',
      'one half',
      'the other half',
    ]);
    expect(content['the other half'].intervalCoverage).toBeGreaterThan(0.84);
    expect(content['the other half'].intervalCoverage).toBeLessThan(0.96);
    expect(content['the other half'].correlation).toBeLessThan(content['seed 2'].correlation);
    expect(content['seed 2'].adjustedLift).toBeGreaterThan(0);
    expect(robustnessText(variants)).toMatch(
      /^content +Against +Spearman[^]*\nthe other half +one half( +\d\.\d\d){5}\n/,
    );
  });
});

describe('an update', () => {
  const added = (year: number) =>
    paper('z', year, { concepts: ['c0', 'c1', 'new'], cites: ['j0', 'j4'], venue: 'j0' });
  /** The earlier run, whose θ of the years up to `year` fail when they are read. */
  function sealedUpTo(year: number) {
    const seal = (fit) => {
      const years = fit.model.years.map((embeddings) =>
        embeddings.year > year
          ? embeddings
          : {
              ...embeddings,
              get theta() {
                throw new Error(`θ of ${embeddings.year} was read.`);
              },
            },
      );
      return { ...fit, model: { ...fit.model, years } };
    };
    return { fits: { content: seal(fits.content), context: seal(fits.context) }, model, dataset };
  }
  const withoutFits = (some: typeof model) => ({ ...timeless(some), hypergraphs: null });

  it.each([
    ['adds a paper to the last year', [...records, added(2004)], 2000, 2004, [2005]],
    ['adds a year', [...records, added(2005)], 2000, 2005, [2006]],
    ["removes a year's last paper", records.toSpliced(1599, 1), 1599, 2003, [2004, 2005]],
  ])(
    'that %s gives the results of a full run, and reads no earlier θ',
    async (_, changed, firstChangedPaper, year, fitted) => {
      const later = await datasetOf(changed);
      const update = await buildModel(
        later,
        { ...request, previous: sealedUpTo(year - 1), firstChangedPaper },
        silent,
      );
      const full = await buildModel(later, request, silent);
      expect(update.fits.content.fittedYears).toEqual(fitted);
      expect(withoutFits(update.model)).toEqual(withoutFits(full.model));
      expect(update.model.hypergraphs.context.years.at(-1)).toEqual(
        full.model.hypergraphs.context.years.at(-1),
      );
    },
  );

  it('keeps nothing of a run with other settings', async () => {
    const other = { settings: fitSettings({ dimensions: 3 }) };
    const update = await buildModel(
      dataset,
      { ...other, previous: { fits, model, dataset }, firstChangedPaper: 2000 },
      silent,
    );
    expect(timeless(update.model)).toEqual(timeless((await buildModel(dataset, other, silent)).model));
  });
});

it('upgrades a released model to the same scores and ranks, without intervals', async () => {
  const asReleased = ({ scores, sizes, reasons, lowerIsMoreNovel }) => ({
    scores,
    sizes: new Int32Array(sizes),
    reasons,
    lowerIsMoreNovel,
  });
  const measures = Object.fromEntries(
    Object.entries(model.measures).map(([name, ranked]) => [name, asReleased(ranked)]),
  );
  const upgraded = await upgradeModel(dataset, { ...model, measures });
  for (const [name, ranked] of Object.entries(model.measures)) {
    expect(upgraded.measures[name], name).toEqual({ ...ranked, intervals: undefined });
  }
  const { draft } = await ask(
    { ...view, model: upgraded },
    'draft(concepts: ["c0", "c4"]) { novelty { content { adjustedPercentile adjustedLow } } }',
  );
  expect(draft.novelty.content).toEqual({ adjustedPercentile: expect.any(Number), adjustedLow: null });
});
