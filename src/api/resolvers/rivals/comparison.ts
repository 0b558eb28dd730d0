import { compareMeasures } from '../../../analyses/comparison/compare-measures.js';
import type { Measure, Resolvers } from '../../generated/types.js';
import { dateOfYear } from '../../values.js';

export const comparisonResolvers: Resolvers = {
  Model: {
    rivals: ({ rivals, measures }) =>
      Object.entries(rivals).flatMap(([measure, about]) =>
        about
          ? {
              measure: measure as Measure,
              variant: about.variant,
              settings: Object.entries(about.settings).map(([name, value]) => ({
                name,
                value: String(value),
              })),
              lowerIsMoreNovel: measures[measure as Measure]?.lowerIsMoreNovel ?? false,
              quality: (about.quality ?? []).map((row) => ({ ...row, date: dateOfYear(row.year) })),
            }
          : [],
      ),
  },
  Corpus: {
    comparison: (view, request) => compareMeasures(view, request),
  },
};
