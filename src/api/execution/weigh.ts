import {
  getDirectiveValues,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { countValues } from './count-values.js';
import { lightFields } from './light-fields.js';
import { enforce, most } from './limits.js';
import type { Query } from './query.js';

/** The length assumed for a list that no argument bounds. The longest are the authors of a collaboration. */
const USUAL_LENGTH = 10;
const LONGEST_LENGTH = 3_000;
const VALUES_FOR_A_POINT = 10;
const PASS_OVER_PAPERS = 1_000;
const PROSE = ['title', 'abstract', 'references'];

/** The most that a light query costs, with lists of usual length and with every list at its longest. */
const LIGHT_COST = 10_000;
const LIGHT_WORST_COST = 1_500_000;

/** A page of papers needs a pass over the corpus, unless it is a run of years in the stored order. */
function selectsPapers({ filter, orderBy }: ComplexityEstimatorArgs['args']): boolean {
  const conditions = Object.entries((filter ?? {}) as object).filter(([, value]) => value !== null);
  return Boolean(orderBy) || conditions.some(([name]) => name !== 'fromYear' && name !== 'toYear');
}

/** Undefined for a field whose work does not grow with the corpus. */
function weightOf(schema: GraphQLSchema, { field, args }: ComplexityEstimatorArgs): number | undefined {
  const directive = schema.getDirective('cost');
  const values = directive && field.astNode && getDirectiveValues(directive, field.astNode);
  return (values?.weight as number | undefined) ?? (selectsPapers(args) ? PASS_OVER_PAPERS : undefined);
}

/** How many times a field's selection is resolved. */
function repeatsOf({ type, field, args }: ComplexityEstimatorArgs, unboundedLength: number): number {
  const first = field.args.find(({ name }) => name === 'first');
  if (first) {
    const size = (args.first ?? first.defaultValue ?? most('pageSize')) as number;
    enforce('pageSize', size);
    return Math.max(0, size);
  }
  // The `first` of the field that gave a connection has already counted its nodes.
  if (!isListType(getNullableType(field.type)) || type.name.endsWith('Connection')) return 1;
  const lists = Object.values(args).filter((value) => Array.isArray(value));
  if (lists.length > 0) return Math.max(...lists.map((list) => list.length));
  return type.name === 'Query' || isLeafType(getNamedType(field.type)) ? USUAL_LENGTH : unboundedLength;
}

/** Matching a name takes time with its length, so only prose may be long. */
function enforceLengths(value: unknown, name = ''): void {
  if (typeof value === 'string') enforce(PROSE.includes(name) ? 'textLength' : 'nameLength', value.length);
  else if (Array.isArray(value)) for (const item of value) enforceLengths(item, name);
  else if (typeof value === 'object' && value !== null)
    for (const [key, item] of Object.entries(value)) enforceLengths(item, key);
}

/** Refuses a query that costs too much, and tells whether it is heavy enough to hold up others. */
export function weigh(schema: GraphQLSchema, document: DocumentNode, { variables }: Query): boolean {
  const light = lightFields(schema);
  let hasHeavyField = false;
  const costWith = (unboundedLength: number) => {
    const estimate = (use: ComplexityEstimatorArgs) => {
      const weight = weightOf(schema, use);
      enforceLengths(use.args);
      const isLight = use.field.name === '__typename' || light.has(`${use.type.name}.${use.field.name}`);
      hasHeavyField ||= weight !== undefined || !isLight;
      const ofArguments = Math.floor(countValues(use.args) / VALUES_FOR_A_POINT);
      const ofItem = isListType(getNullableType(use.field.type)) ? 1 : 0;
      return (weight ?? 1) + ofArguments + repeatsOf(use, unboundedLength) * (use.childComplexity || ofItem);
    };
    return getComplexity({ schema, query: document, variables, estimators: [estimate] });
  };
  const cost = costWith(USUAL_LENGTH);
  enforce('cost', cost);
  return hasHeavyField || cost > LIGHT_COST || costWith(LONGEST_LENGTH) > LIGHT_WORST_COST;
}
