import { UserError } from '../../common/errors.js';
import type { RequestContext } from '../context.js';
import type { Resolvers } from '../generated/types.js';

/** One corpus that is unavailable must not fail the list of them all. */
async function openAll(request: RequestContext) {
  const { names } = await request.catalog();
  const open = (name: string) =>
    request.view(name).catch((error: unknown) => {
      if (error instanceof UserError && error.code === 'UNAVAILABLE') return 'unavailable' as const;
      throw error;
    });
  const views = await Promise.all(names.map(open));
  return {
    available: views.filter((view) => view !== null && view !== 'unavailable'),
    unavailable: names.filter((_, at) => views[at] === 'unavailable'),
  };
}

export const catalogResolvers: Resolvers = {
  Query: {
    corpus: (_, { name }, request) => request.view(name),
    corpora: async (_, __, request) => (await openAll(request)).available,
    unavailableCorpora: async (_, __, request) => (await openAll(request)).unavailable,
  },
};
