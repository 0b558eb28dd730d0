import { isAbstractType, isObjectType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import { derived } from '../../common/derived.js';

/**
 * The resolvers that may run on the main thread, where nothing can interrupt them. Each takes time in step with its
 * answer, however large the corpus. Any other resolver sends its query to a thread, so a new one is safe by default.
 */
export const LIGHT_RESOLVERS: Record<string, string[]> = {
  Query: ['corpus', 'corpora', 'unavailableCorpora'],
  Corpus: [
    ...['paperCount', 'isSynthetic', 'years', 'importChoices', 'model'],
    ...['paper', 'papers', 'author', 'concept', 'context', 'combinations', 'embeddings'],
  ],
  Model: ['years', 'quality'],
  Paper: [
    ...['id', 'title', 'abstract', 'doi', 'pmid', 'year', 'date', 'venue', 'authors', 'concepts', 'contexts'],
    ...['documentTypes', 'funders', 'institutions', 'labels', 'novelty'],
    ...['references', 'citedBy', 'fundedBy', 'affiliatedWith', 'authorships'],
    ...['citationCount', 'citationPercentile', 'citationCohortSize', 'isHit', 'isSuperHit'],
  ],
  PaperNovelty: ['content', 'context', 'career', 'team', 'expedition'],
  Novelty: ['unscoredCause', 'unscoredMessage'],
  Author: ['id', 'name', 'paperCount', 'identifiedBy', 'isAmbiguous', 'papers'],
  Concept: ['id', 'name', 'paperCount', 'embedding'],
  Context: ['id', 'name', 'paperCount', 'publishedCount', 'embedding'],
  Funder: ['id', 'name', 'paperCount'],
  Institution: ['id', 'name', 'paperCount'],
};

/** Each light field as `Type.field`. One without a resolver only reads what its parent has computed. */
export const lightFields = derived((schema: GraphQLSchema): Set<string> => {
  const isLight = (type: GraphQLNamedType, field: string): boolean =>
    isAbstractType(type)
      ? schema.getPossibleTypes(type).every((possible) => isLight(possible, field))
      : isObjectType(type) &&
        (!type.getFields()[field].resolve || LIGHT_RESOLVERS[type.name]?.includes(field));
  return new Set(
    Object.values(schema.getTypeMap()).flatMap((type) =>
      Object.keys('getFields' in type ? type.getFields() : {})
        .filter((field) => isLight(type, field))
        .map((field) => `${type.name}.${field}`),
    ),
  );
});
