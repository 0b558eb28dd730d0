import { listSize } from '../../../analyses/arguments.js';
import { searchValues } from '../../../analyses/filters/attributes.js';
import type { Resolvers } from '../../generated/types.js';

export const attributeResolvers: Resolvers = {
  Corpus: {
    attributeValues: (view, { attribute, text, first }) =>
      searchValues(view, attribute, text, listSize(first)),
  },
};
