import { requireComputed } from '../../../analyses/arguments.js';
import { regress, type Regression } from '../../../analyses/regression/regress.js';
import { regressionTable } from '../../../analyses/regression/table.js';
import type { Resolvers } from '../../generated/types.js';

export type RegressionParent = Regression;

export const regressionResolvers: Resolvers = {
  Corpus: {
    regression: (view, question) => regress(view, requireComputed(view, question.measures), question),
  },
  Regression: {
    table: (regression, { format }) => regressionTable(regression, format),
  },
};
