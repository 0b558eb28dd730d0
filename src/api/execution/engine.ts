import { LRUCache } from 'lru-cache';
import type { RequestContext } from '../context.js';
import { createSchema } from '../schema.js';
import { countValues } from './count-values.js';
import { refusal, shownErrors } from './errors.js';
import { lightFields } from './light-fields.js';
import { enforce } from './limits.js';
import { Plan } from './plan.js';
import type { Query, Result } from './query.js';

/** Past any of these, even checking a query could hold up others. */
const SMALL = { characters: 10_000, selections: 300, values: 2_000 };

/** Plans are sized in characters of their text. A compiled selection takes about the memory of 50 parsed ones. */
export const KEPT_CHARACTERS = 500_000;
const CHARACTERS_FOR_A_SELECTION = 50;

/** Checks and runs queries. Each thread has its own. */
export class Engine {
  readonly schema = createSchema();
  private readonly plans = new LRUCache<string, Plan>({ maxSize: KEPT_CHARACTERS });

  constructor() {
    // Read before an Apollo plugin can wrap every field in a resolver.
    lightFields(this.schema);
  }

  /** Throws if the text cannot be parsed or is too large. */
  plan({ text, operationName }: Query): Plan {
    const key = `${JSON.stringify(operationName || '')}${text}`;
    const known = this.plans.get(key);
    if (known) return known;
    const plan = new Plan(this.schema, text);
    const size = key.length + CHARACTERS_FOR_A_SELECTION * plan.selections;
    this.plans.set(key, plan, { size: Math.min(size, KEPT_CHARACTERS) });
    return plan;
  }

  /** Whether validating the query could hold up others. */
  isLong(query: Query): boolean {
    return this.plan(query).selections > SMALL.selections || query.text.length > SMALL.characters;
  }

  /** Whether running a valid query could hold up others. Throws if it is past a limit. */
  isHeavy(query: Query): boolean {
    const values = countValues(query.variables);
    enforce('values', values);
    return values > SMALL.values || this.isLong(query) || this.plan(query).isHeavy(query);
  }

  /** Has no errors if the query fits the schema. */
  validate(query: Query): Result {
    const errors = this.plan(query).validate();
    return errors.length > 0 ? { errors: shownErrors(errors, 'GRAPHQL_VALIDATION_FAILED') } : {};
  }

  /** For a query that is valid and within the limits. */
  async execute(query: Query, context: RequestContext): Promise<Result> {
    const { data, errors } = await this.plan(query).run(query, context);
    if (!errors) return { data };
    return { errors: shownErrors(errors, data === undefined ? 'BAD_USER_INPUT' : undefined), data };
  }

  /** Every step, on this thread. It never rejects: a failure is a result too. */
  async answer(query: Query, context: RequestContext): Promise<Result> {
    try {
      enforce('values', countValues(query.variables));
      const validated = this.validate(query);
      if (validated.errors) return validated;
      // Weighing it enforces the limits that need the schema.
      this.plan(query).isHeavy(query);
      return await this.execute(query, context);
    } catch (error) {
      return { errors: [refusal(error)] };
    }
  }
}
