import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Work {
  id: string;
  doi: string;
  publication_year: number;
  authorships: object[];
}

export type Failure = (response: ServerResponse) => void;

/** A local stand-in for the OpenAlex API, with the limits and habits that its documentation gives. */
export async function openAlexServer(works: Work[], mergedInto: Record<string, string> = {}) {
  const requests: { url: string; authorization?: string; at: number }[] = [];
  /** How to answer the request with this number, counted from 0, in place of the true answer. */
  const failures = new Map<number, Failure>();
  const tests: Record<string, (work: Work, value: string) => boolean> = {
    openalex: (work, id) => work.id.endsWith(`/${id}`),
    doi: (work, doi) => work.doi === `https://doi.org/${doi}`,
    publication_year: (work, year) => String(work.publication_year) === year,
  };

  function list(query: URLSearchParams): [number, object] {
    const [, name, values = ''] = /^(\w+):([^,]*)$/.exec(query.get('filter') ?? '') ?? [];
    const size = Number(query.get('per_page'));
    if (!(name in tests))
      return [400, { error: 'Invalid query parameters error.', message: `${name} is not a valid field.` }];
    if (size > 100 || values.split('|').length > 100) return [400, { message: 'Over 100.' }];
    const found = works
      .filter((work) => values.split('|').some((value) => tests[name](work, value)))
      .reverse();
    const start = Number(query.get('cursor')?.replace('*', '0').replace('+=', '') ?? 0);
    const results = found
      .slice(start, start + size)
      .map((work) => ({ ...work, authorships: work.authorships.slice(0, 100) }));
    return [
      200,
      { meta: { count: found.length, next_cursor: results.length ? `${start + size}+=` : null }, results },
    ];
  }

  function single(id: string): [number, object] {
    const work = works.find((work) => tests.openalex(work, id) || tests.doi(work, id.replace('doi:', '')));
    return work ? [200, work] : [404, {}];
  }

  const server = createServer(({ url = '', headers }, response) => {
    const failure = failures.get(requests.length);
    requests.push({ url, authorization: headers.authorization, at: Date.now() });
    if (failure) return failure(response);
    if (url.length > 4094) return response.writeHead(414).end();
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    const id = decodeURIComponent(pathname.slice('/works/'.length));
    if (id in mergedInto) return response.writeHead(301, { location: `/works/${mergedInto[id]}` }).end();
    const [status, body] = id ? single(id) : list(searchParams);
    response.writeHead(status).end(JSON.stringify(body));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, failures, close };
}
