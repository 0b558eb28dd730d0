import { GraphQLError, parse } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { CatalogSource } from '../../analyses/catalog.js';
import type { Database } from '../../store/database.js';
import { RequestContext } from '../context.js';
import { createSchema } from '../schema.js';
import { answerOf, refusal } from './errors.js';
import { enforce, LimitError, most } from './limits.js';
import { Plan } from './plan.js';
import type { Answer, Query } from './query.js';
import { countValues } from './size.js';

/** Past any of these, even checking a query could hold up others. */
const SMALL = { characters: 10_000, selections: 300, values: 2_000 };

/** Plans are sized in characters of their text. A compiled selection takes about the memory of 50 parsed ones. */
const KEPT_CHARACTERS = 500_000;
const CHARACTERS_FOR_A_SELECTION = 50;

function parseWithinLimits(text: string) {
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

/** Checks and runs queries. Each thread has its own. */
export class Engine {
  readonly schema = createSchema();
  private readonly plans = new LRUCache<string, Plan>({ maxSize: KEPT_CHARACTERS });

  /** Heavy queries go to `runHeavy`, if there is one. */
  constructor(
    private readonly source: CatalogSource,
    private readonly runHeavy?: (query: Query) => Promise<Answer>,
    private readonly database?: Database,
  ) {}

  /** Throws if the text cannot be parsed or is too large. */
  plan({ text, operationName }: Query): Plan {
    const key = `${JSON.stringify(operationName || '')}${text}`;
    const known = this.plans.get(key);
    if (known) return known;
    const plan = new Plan(this.schema, parseWithinLimits(text));
    this.plans.set(key, plan, { size: key.length + CHARACTERS_FOR_A_SELECTION * plan.selections });
    return plan;
  }

  /** Never rejects: a failure is an answer too. */
  async answer(query: Query): Promise<Answer> {
    try {
      const plan = this.plan(query);
      const values = countValues(query.variables);
      enforce('values', values);
      const isLarge =
        query.text.length > SMALL.characters || plan.selections > SMALL.selections || values > SMALL.values;
      if (isLarge && this.runHeavy) return await this.runHeavy(query);
      const errors = plan.validate();
      if (errors.length > 0) return answerOf({ errors }, 'GRAPHQL_VALIDATION_FAILED');
      if (plan.isHeavy(query) && this.runHeavy) return await this.runHeavy(query);
      return answerOf(await plan.run(query, new RequestContext(this.source, this.database)));
    } catch (error) {
      return refusal(error);
    }
  }
}
