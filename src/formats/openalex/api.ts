import { UserError } from '../../common/errors.js';
import { type JsonObject, numberOf, objectOf, objectsOf, stringOf } from '../input/json.js';
import type { OpenAlexClient } from './client.js';
import type { Spool } from './spool.js';
import { mayLackAuthors, shortId } from './work.js';

/** The most results on a page, and the most values in an OR filter. */
const PAGE_SIZE = 100;
/** A URL may have 4,094 characters. This leaves room for its other parts and a cursor. */
const LONGEST_FILTER = 3500;
const PLACE_FIELDS = 'id,publication_year,primary_location';

export interface Page {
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

  async *pages(filter: string): AsyncGenerator<Page> {
    const cursors = new Set<string | undefined>(['*']);
    // A cursor that came before would end the loop, as a missing one does.
    for (const cursor of cursors) {
      if (!cursor) return;
      const parameters = { filter, cursor, ...(this.includeXpac && { include_xpac: 'true' }) };
      const page = await this.spool.remember(parameters, () => this.list(parameters));
      yield page;
      if (page.works.length > 0) cursors.add(page.nextCursor);
    }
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

  /** The venue and year of each of these works that exists, under the id that was asked for. */
  places(ids: string[]): Promise<JsonObject[]> {
    return this.spool.remember(ids, async () => {
      const filter = `openalex:${ids.join('|')}`;
      const { works } = await this.list({ filter, select: PLACE_FIELDS, include_xpac: 'true' });
      const listed = new Map(works.map((work) => [shortId(work.id), work]));
      const places: JsonObject[] = [];
      for (const id of ids) {
        // A list lacks a work that was merged into another, but its own address leads there.
        const work =
          listed.get(id) ??
          (await this.client.get(`/works/${encodeURIComponent(id)}?select=${PLACE_FIELDS}`));
        if (work) places.push({ ...work, id });
      }
      return places;
    });
  }

  private async list(parameters: Record<string, string>): Promise<Page> {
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
