import {
  execute,
  GraphQLError,
  Kind,
  parse,
  separateOperations,
  validate,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { RequestContext } from '../context.js';
import { weigh } from './weigh.js';
import { countSelections } from './count-selections.js';
import { LimitError, most } from './limits.js';
import type { Query } from './query.js';

/** Compiling takes as long as dozens of plain runs, so a query must come back this often to earn it. */
const RUNS_BEFORE_COMPILING = 2;
const MOST_SELECTIONS_TO_COMPILE = 500;
const KEPT_SHAPE_CHARACTERS = 2_000;

/** A query's cost depends on its numbers, flags and list lengths, but not on which short ids and names it holds. */
const withoutIds = (_key: string, value: unknown) =>
  typeof value === 'string' && value.length <= most('nameLength') ? '' : value;

function parseWithinLimits(text: string): DocumentNode {
  try {
    return parse(text, { maxTokens: most('tokens') });
  } catch (error) {
    if (error instanceof RangeError) throw new LimitError('depth');
    if (error instanceof GraphQLError && error.message.endsWith('tokens. Parsing aborted.')) {
      throw new LimitError('tokens');
    }
    throw error;
  }
}

/** All that can be kept between requests for one operation of one query text. Never its results. */
export class Plan {
  readonly document: DocumentNode;
  readonly selections: number;
  private validationErrors?: readonly GraphQLError[];
  private operationAlone?: DocumentNode;
  private readonly heavyByShape = new LRUCache<string, boolean>({ maxSize: KEPT_SHAPE_CHARACTERS });
  private runs = 0;
  private compiled?: CompiledQuery;

  /** Throws if the text cannot be parsed or is too large. */
  constructor(
    private readonly schema: GraphQLSchema,
    text: string,
  ) {
    this.document = parseWithinLimits(text);
    this.selections = countSelections(this.document);
  }

  validate(): readonly GraphQLError[] {
    return (this.validationErrors ??= validate(this.schema, this.document));
  }

  /** Throws if the query is past a limit, or its variables or operation name are wrong. */
  isHeavy(query: Query): boolean {
    const shape = JSON.stringify(query.variables ?? {}, withoutIds);
    const known = this.heavyByShape.get(shape);
    if (known !== undefined) return known;
    const isHeavy = weigh(this.schema, this.operation(query), query);
    this.heavyByShape.set(shape, isHeavy, { size: shape.length });
    return isHeavy;
  }

  async run(query: Query, context: RequestContext): Promise<ExecutionResult> {
    const { schema } = this;
    const document = this.operation(query);
    if (this.runs++ === RUNS_BEFORE_COMPILING && this.selections <= MOST_SELECTIONS_TO_COMPILE) {
      // It is slow to load, and neither `surprisal query` nor a first answer needs it.
      const { compileQuery, isCompiledQuery } = await import('graphql-jit');
      const compiled = compileQuery(schema, document, undefined, { disablingCapturingStackErrors: true });
      if (isCompiledQuery(compiled)) this.compiled = compiled;
    }
    const result = await this.compiled?.query(undefined, context, query.variables);
    // graphql-jit words and orders errors in its own way. Queries only read, so graphql-js can simply repeat one.
    if (result && !result.errors) return result;
    return execute({ schema, document, contextValue: context, variableValues: query.variables });
  }

  /** The document with only the operation that is to run. Throws if there is no such query. */
  operation({ operationName }: Query): DocumentNode {
    if (this.operationAlone) return this.operationAlone;
    const operations = separateOperations(this.document);
    const names = Object.keys(operations);
    const name = operationName || (names.length === 1 ? names[0] : undefined);
    if (name === undefined || !names.includes(name)) {
      const known = names.map((each) => each || 'one without a name').join(', ');
      throw new GraphQLError(`Set operationName to one of the query's operations: ${known}.`);
    }
    const writes = operations[name].definitions.some(
      (definition) =>
        definition.kind === Kind.OPERATION_DEFINITION && String(definition.operation) !== 'query',
    );
    if (writes)
      throw new GraphQLError('This API only answers queries. Data is changed by `surprisal import`.');
    return (this.operationAlone = operations[name]);
  }
}
