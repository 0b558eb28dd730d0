import { UserError } from '../../common/errors.js';
import { formatCount } from '../../common/format.js';

/** Each limit's default, what it counts, and the way around it. docs/serving.md explains them. */
const LIMITS = {
  body: [16_000_000, 'bytes in a request', 'Send fewer ids at a time.'],
  tokens: [100_000, 'tokens in a query', 'Pass long lists as variables.'],
  depth: [20, 'levels of nesting', 'Split the query.'],
  selections: [5_000, 'fields and fragments in a query', 'Split the query.'],
  aliases: [500, 'aliases in a query', 'Ask for many papers with `papers` and a filter, or split the query.'],
  listLength: [100_000, 'items in a list', 'Send the list in parts.'],
  values: [500_000, 'values in the variables', 'Send the lists in parts.'],
  nameLength: [1_000, 'characters in a name, an id or a search', 'Send one name in each string.'],
  textLength: [
    100_000,
    'characters in a title, an abstract or a reference list',
    'Do not send the whole paper.',
  ],
  pageSize: [1_000, 'for `first`', 'Ask for fewer, and follow `pageInfo.endCursor` where there is one.'],
  cost: [1_000_000, 'for the cost of a query', 'Lower `first`, nest fewer lists, or split the query.'],
  time: [60, 'seconds for a query', 'Narrow the query, or raise `surprisal serve --time-limit`.'],
  memory: [1_024, 'MB of working memory for a query', 'Lower `first`, or nest fewer lists.'],
  queue: [256, 'heavy queries waiting', 'Try again shortly.'],
  rate: [3_000, 'requests a minute', 'Wait, or raise `surprisal serve --rate-limit`.'],
} as const;

export type Limit = keyof typeof LIMITS;

export const most = (limit: Limit): number => LIMITS[limit][0];

export class LimitError extends UserError {
  constructor(
    readonly limit: Limit,
    { allowed = most(limit), found }: { allowed?: number; found?: number } = {},
  ) {
    const [, unit, advice] = LIMITS[limit];
    const excess = found === undefined ? '' : `, and this request has ${formatCount(found)}`;
    super(`The limit is ${formatCount(allowed)} ${unit}${excess}. ${advice}`, 'LIMIT_EXCEEDED');
  }
}

export function enforce(limit: Limit, found: number): void {
  if (found > most(limit)) throw new LimitError(limit, { found });
}
