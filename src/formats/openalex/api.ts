import { UserError } from '../../common/errors.js';
import { type JsonObject, numberOf, objectOf, objectsOf, stringOf } from '../input/json.js';
import { KeyNeeded, type OpenAlexClient } from './client.js';
import type { Spool } from './spool.js';
import { mayLackAuthors, shortId } from './work.js';

/** The most results on a page, and the most values in an OR filter. */
const PAGE_SIZE = 100;
/** A URL may have 4,094 characters. This leaves room for its other parts and a cursor. */
const LONGEST_FILTER = 3500;
const PLACE_FIELDS = 'id,publication_year,primary_location';
const MOST_NUMBERED_RESULTS = 10_000;
/** Lists the sparse `is_xpac` works too. */
const ALL_WORKS = { corpus: 'all' };

export const callsFor = (works: number): number => Math.ceil(works / PAGE_SIZE);

export interface WorksPage {
  count: number;
  works: JsonObject[];
  nextCursor?: string;
}

/** Splits values into OR filters that OpenAlex accepts. */
export function* batchesOf(values: Iterable<string>): Generator<string[]> {
  let batch: string[] = [];
  let length = 0;
  for (const value of values) {
    const added = new URLSearchParams({ '': `${value}|` }).toString().length;
    if (batch.length === PAGE_SIZE || (batch.length > 0 && length + added > LONGEST_FILTER)) {
      yield batch;
      [batch, length] = [[], 0];
    }
    batch.push(value);
    length += added;
  }
  if (batch.length > 0) yield batch;
}

/** The questions that an import asks of OpenAlex. Each answer is spooled. */
export class WorksApi {
  constructor(
    private readonly client: OpenAlexClient,
    private readonly spool: Spool,
    private readonly includeXpac: boolean,
  ) {}

  async *pages(filter: string): AsyncGenerator<WorksPage> {
    const query = { filter, ...(this.includeXpac && ALL_WORKS) };
    const first = await this.page({ ...query, cursor: '*' });
    yield first;
    let listed = first.works.length;
    // A cursor that came before would end the loop, as a missing one does.
    const cursors = new Set([first.nextCursor]);
    for (const cursor of cursors) {
      if (!cursor || listed === 0 || listed === first.count) return;
      const page = await this.pageAtCursor({ ...query, cursor }, first.count);
      if (!page) {
        yield* this.numberedPages(query, first.count);
        return;
      }
      yield page;
      listed += page.works.length;
      if (page.works.length > 0) cursors.add(page.nextCursor);
    }
  }

  private page(parameters: Record<string, string>): Promise<WorksPage> {
    return this.spool.remember(parameters, () => this.list(parameters));
  }

  /** Without a key, OpenAlex may refuse cursors after the first. Null means that page numbers will do. */
  private pageAtCursor(parameters: Record<string, string>, count: number): Promise<WorksPage | null> {
    return this.spool.remember(parameters, () =>
      this.list(parameters).catch((error: unknown) => {
        if (error instanceof KeyNeeded && count <= MOST_NUMBERED_RESULTS) return null;
        throw error;
      }),
    );
  }

  /** Their order may not be the cursor's, so they start from the first again. */
  private async *numberedPages(query: Record<string, string>, count: number): AsyncGenerator<WorksPage> {
    for (let number = 1; number <= callsFor(count); number++)
      yield await this.page({ ...query, page: String(number) });
  }

  /** One work by its id, or by `doi:` and its DOI. */
  work(id: string): Promise<JsonObject | null> {
    return this.spool.remember(id, () =>
      this.client.get(`/works/${encodeURIComponent(id).replace(/%3A/, ':').replaceAll('%2F', '/')}`),
    );
  }

  /** Lists cut a work's authors short. */
  async withAllAuthors(work: JsonObject): Promise<JsonObject> {
    const id = shortId(work.id);
    return (id && mayLackAuthors(work) && (await this.work(id))) || work;
  }

  /** The venue and year of each of these works that still exists. */
  async places(ids: string[]): Promise<JsonObject[]> {
    return (await this.page({ filter: `openalex:${ids.join('|')}`, select: PLACE_FIELDS, ...ALL_WORKS }))
      .works;
  }

  private async list(parameters: Record<string, string>): Promise<WorksPage> {
    const query = new URLSearchParams({ ...parameters, per_page: String(PAGE_SIZE) });
    const answer = await this.client.get(`/works?${query.toString()}`);
    if (!Array.isArray(answer?.results)) {
      throw new UserError(`${this.client.base} does not list works. Check OPENALEX_API_URL.`, 'UNAVAILABLE');
    }
    const meta = objectOf(answer.meta);
    const works = objectsOf(answer.results);
    return { works, count: numberOf(meta.count) ?? works.length, nextCursor: stringOf(meta.next_cursor) };
  }
}
