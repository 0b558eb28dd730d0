import { UserError } from '../../common/errors.js';
import { seededRandom } from '../../common/random.js';
import { paperCount, yearRange, type Dataset } from '../../corpus/dataset.js';
import { SHAPE } from '../../model/transformer/network.js';
import { transformerYears, type TransformerYear } from '../../model/transformer/score-years.js';
import { TRAINING } from '../../model/transformer/train.js';
import { hypergraphOf, HYPERGRAPHS, measureOf } from '../hypergraphs.js';
import { scored, setScore, unscored, unscoredColumns, type ScoreColumns } from '../score.js';
import type { Rival, RivalResults } from './rival.js';

function columnsOf(
  dataset: Dataset,
  years: TransformerYear[],
  firstYear: number,
  scoresOf: (year: TransformerYear) => Float64Array,
): ScoreColumns {
  const columns = unscoredColumns(paperCount(dataset), 'NOT_COMPUTED');
  const tooEarly = yearRange(dataset, firstYear).start;
  for (let paper = 0; paper < tooEarly; paper++) setScore(columns, paper, unscored('NO_MODEL'));
  for (const year of years) {
    scoresOf(year).forEach((score, index) => {
      const size = year.sizes[index];
      const reason = size < 2 ? 'TOO_FEW_KNOWN_NODES' : 'NOT_COMPUTED';
      setScore(
        columns,
        year.start + index,
        Number.isNaN(score) ? unscored(reason, size) : scored(score, size),
      );
    });
  }
  return columns;
}

function refuseStrayYears(wanted: number[], possible: number[]): void {
  const stray = wanted.filter((year) => !possible.includes(year));
  if (stray.length === 0) return;
  throw new UserError(
    `The Transformer cannot score ${stray.join(', ')}: a year needs papers, and enough earlier ones. ` +
      (possible.length > 0
        ? `Choose years with papers from ${Math.min(...possible)} to ${Math.max(...possible)}.`
        : 'This corpus has no such year.'),
  );
}

/** The hyper-Transformer of Shi and Evans's supplement, with its two novelty scores on each hypergraph. */
export const transformer: Rival = async (dataset, { seed, transformerYears: wanted }, progress) => {
  const plans = await Promise.all(
    HYPERGRAPHS.map(async (name) => ({
      name,
      possible: await transformerYears(hypergraphOf(dataset, name), (year) =>
        seededRandom(seed, 'transformer', name, year),
      ),
    })),
  );
  refuseStrayYears(
    wanted ?? [],
    plans.flatMap(({ possible }) => possible.map(({ year }) => year)),
  );
  const results: RivalResults = {};
  for (const { name, possible } of plans) {
    const years = possible
      .filter(({ year }) => wanted?.includes(year) ?? true)
      .map(({ run }, index, { length }) =>
        run((share) => progress(`Training the Transformer on ${name}`, index + share, length)),
      );
    const result = (variant: string, scoresOf: (year: TransformerYear) => Float64Array) => ({
      columns: columnsOf(dataset, years, possible.at(0)?.year ?? Infinity, scoresOf),
      about: {
        variant,
        settings: { seed, ...SHAPE, ...TRAINING },
        quality: years.map(({ year, auc, popularityAuc }) => ({ year, auc, popularityAuc })),
      },
    });
    const measure = `TRANSFORMER_${measureOf(name)}` as const;
    results[measure] = result(
      'The novelty formula on the softmaxed outputs of the encoder.',
      (year) => year.novelties,
    );
    results[`${measure}_RATE`] = result('−y, the negated rate.', (year) => year.rates.map((rate) => -rate));
  }
  return results;
};
