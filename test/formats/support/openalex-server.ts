import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Work {
  id: string;
  doi: string;
  publication_year: number;
  authorships: object[];
}

export type Failure = (response: ServerResponse) => void;
type Answer = [status: number, body: object, headers?: Record<string, number>];

const PARAMETERS = ['filter', 'cursor', 'page', 'per_page', 'select', 'corpus'];
const SECONDS_TO_MIDNIGHT = 60_000;

/** A local stand-in for the OpenAlex API, with the limits and habits that its gateway's source code shows. */
export async function openAlexServer(works: Work[], { latencyMs = 0 } = {}) {
  const requests: { url: string; authorization?: string; status?: number }[] = [];
  /** How to answer the request with this number, counted from 0, in place of the true answer. */
  const failures = new Map<number, Failure>();
  /** Set `limit` to replace the day's 1,000 or 10,000 list calls, and `used` to 0 for a new day. */
  const budget: { used: number; limit?: number } = { used: 0 };
  let lastSecond: number[] = [];
  const valuesOf: Record<string, (work: Work) => string> = {
    openalex: ({ id }) => id.replace(/.*\//, ''),
    doi: ({ doi }) => doi.replace('https://doi.org/', ''),
    publication_year: (work) => String(work.publication_year),
  };
  const indexes = new Map<string, Map<string, Work[]>>();
  for (const [name, valueOf] of Object.entries(valuesOf)) {
    const index = new Map<string, Work[]>();
    for (const work of works)
      (index.get(valueOf(work)) ?? index.set(valueOf(work), []).get(valueOf(work)))?.push(work);
    indexes.set(name, index);
  }

  function list(query: URLSearchParams): Answer {
    const [, name, values = ''] = /^(\w+):([^,]*)$/.exec(query.get('filter') ?? '') ?? [];
    const size = Number(query.get('per_page'));
    const invalid =
      [...query.keys()].find((key) => !PARAMETERS.includes(key)) ?? (indexes.has(name) ? '' : name);
    if (invalid !== '')
      return [400, { error: 'Invalid query parameters error.', message: `${invalid} is not a valid field.` }];
    if (size > 100 || values.split('|').length > 100) return [400, { message: 'Over 100.' }];
    const found = values.split('|').flatMap((value) => indexes.get(name)?.get(value) ?? []);
    const cursor = query.get('cursor');
    // Numbered pages come in another order than those of a cursor.
    if (cursor) found.reverse();
    const start = cursor
      ? Number(cursor.replace('*', '0').replace('+=', ''))
      : size * (Number(query.get('page') ?? 1) - 1);
    if (!cursor && start + size > 10_000) return [400, { message: 'Use a cursor beyond 10,000 results.' }];
    const results = found
      .slice(start, start + size)
      .map((work) => ({ ...work, authorships: work.authorships.slice(0, 100) }));
    return [
      200,
      {
        meta: { count: found.length, next_cursor: cursor && results.length ? `${start + size}+=` : null },
        results,
      },
    ];
  }

  function single(id: string): Answer {
    const [work] = indexes.get('openalex')?.get(id) ?? indexes.get('doi')?.get(id.replace('doi:', '')) ?? [];
    return work ? [200, work] : [404, {}];
  }

  function gateway({ pathname, searchParams }: URL, hasKey: boolean): Answer {
    const [perSecond, limit] = hasKey ? [30, budget.limit ?? 10_000] : [10, budget.limit ?? 1000];
    const tooMany = (message: string, seconds: number): Answer => [
      429,
      { error: 'Rate limit exceeded', message },
      { 'retry-after': seconds, 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': SECONDS_TO_MIDNIGHT },
    ];
    if (searchParams.get('filter')?.includes('from_updated_date'))
      return [429, { error: 'Plan upgrade required', message: 'from_updated_date needs a paid plan.' }];
    if (!hasKey && (searchParams.get('cursor') ?? '*') !== '*')
      return [401, { error: 'API key required for cursor paging' }];
    lastSecond = lastSecond.filter((time) => time > Date.now() - 1000);
    if (lastSecond.length >= perSecond) return tooMany(`${perSecond} requests per second.`, 1);
    lastSecond.push(Date.now());
    const id = decodeURIComponent(pathname.slice('/works/'.length));
    if (id) return single(id);
    if (budget.used >= limit) return tooMany('Insufficient budget.', SECONDS_TO_MIDNIGHT);
    const [status, body] = list(searchParams);
    return [status, body, { 'x-ratelimit-limit': limit, 'x-ratelimit-remaining': limit - ++budget.used }];
  }

  const server = createServer(({ url = '', headers: { authorization } }, response) => {
    const failure = failures.get(requests.length);
    const request: (typeof requests)[number] = { url, authorization };
    requests.push(request);
    if (failure) return failure(response);
    const [status, body, headers]: Answer =
      url.length > 4094 ? [414, {}] : gateway(new URL(url, 'http://127.0.0.1'), Boolean(authorization));
    request.status = status;
    setTimeout(() => response.writeHead(status, headers).end(JSON.stringify(body)), latencyMs);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  /** How many calls were answered more than once. */
  const repeats = () => {
    const answered = requests.filter(({ status }) => status === 200).map(({ url }) => url);
    return answered.length - new Set(answered).size;
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    failures,
    budget,
    repeats,
    close,
  };
}
