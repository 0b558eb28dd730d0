import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { surprisalHome } from '../../common/settings.js';
import type { RecordSink } from '../../corpus/record.js';
import { StringTableBuilder } from '../../corpus/strings.js';
import { parseDoi } from '../../corpus/work-ids.js';
import { type JsonObject, stringOf } from '../input/json.js';
import type { ReadOptions } from '../options.js';
import { Reading } from '../reading.js';
import { distinct } from '../values.js';
import { batchesOf, WorksApi } from './api.js';
import { OpenAlexClient } from './client.js';
import { Spool } from './spool.js';
import { citedIds, placeCitedWork, shortId, workReader } from './work.js';

const REQUESTS_AT_ONCE = 8;

export type OpenAlexRequest = { filter: string } | { dois: string[] };

export interface FetchOptions extends ReadOptions {
  /** Told how many works there are, before the download starts. It may throw to call it off. */
  onCount?: (count: number) => void | Promise<void>;
  /** Holds `OPENALEX_API_URL`, `OPENALEX_API_KEY` and `SURPRISAL_HOME`. By default the process's own. */
  env?: NodeJS.ProcessEnv;
}

export interface OpenAlexDownload {
  records: number;
  /** As they were given. */
  doisNotFound: string[];
  /** Call it once the works are stored. Until then, the same request replays what has been fetched. */
  clearSpool: () => Promise<void>;
}

/** Reads works from the OpenAlex API into `sink`, then the venue and year of every work that they cite. */
export async function fetchOpenAlex(
  request: OpenAlexRequest,
  sink: RecordSink,
  { onCount, env = process.env, ...options }: FetchOptions,
  progress: Progress,
): Promise<OpenAlexDownload> {
  const client = new OpenAlexClient(env);
  const spool = await Spool.open(surprisalHome(env), [client.base, request]);
  const api = new WorksApi(client, spool, options.includeXpac ?? false);
  const reading = new Reading('OpenAlex', sink, options);
  const readWork = workReader(reading);
  const [fetched, cited] = [new StringTableBuilder(), new StringTableBuilder()];
  let total = 0;

  async function announce(count: number): Promise<void> {
    await onCount?.((total = count));
  }
  async function take(listed: JsonObject): Promise<void> {
    const work = await api.withAllAuthors(listed);
    reading.line = ++reading.records;
    readWork(work);
    fetched.add(shortId(work.id) ?? '');
    for (const id of citedIds(work)) cited.add(id);
    progress('Fetching works', Math.min(reading.records, total), total);
  }

  let doisNotFound: string[] = [];
  if ('filter' in request) await takeFiltered(api, request.filter, announce, take);
  else doisNotFound = await takeDois(api, request.dois, announce, take);
  if ('filter' in request && reading.records < total) {
    sink.tally('works that OpenAlex counted but did not list', total - reading.records);
  }
  const outside = Array.from({ length: cited.count }, (_, at) => cited.at(at)).filter(
    (id) => fetched.indexOf(id) < 0,
  );
  await placeCitedWorks(api, outside, sink, progress);
  return { records: reading.records, doisNotFound, clearSpool: () => spool.clear() };
}

type Step<Value> = (value: Value) => Promise<void>;

async function takeFiltered(
  api: WorksApi,
  filter: string,
  announce: Step<number>,
  take: Step<JsonObject>,
): Promise<void> {
  const example = 'such as "primary_topic.id:T10087,publication_year:2005-2024"';
  if (!/^[\w.]+:/.test(filter) || /^https?:/.test(filter)) {
    throw new UserError(`"${filter}" is not an OpenAlex filter. Give one ${example}.`);
  }
  let isFirst = true;
  for await (const { count, works } of api.pages(filter)) {
    if (isFirst && count === 0)
      throw new UserError(`No OpenAlex work matches "${filter}". Widen the filter.`, 'NOT_FOUND');
    if (isFirst) await announce(count);
    isFirst = false;
    for (const work of works) await take(work);
  }
}

/** Returns the DOIs that OpenAlex lacks. */
async function takeDois(
  api: WorksApi,
  given: string[],
  announce: Step<number>,
  take: Step<JsonObject>,
): Promise<string[]> {
  const dois = distinct(given.map(parseDoi));
  const found = new Set<string | undefined>();
  await announce(dois.length);
  // These characters mean something in a filter, so a DOI that holds one is asked for alone.
  const breaksFilter = (doi: string): boolean => /[,|+\s]/.test(doi);
  for (const batch of batchesOf(dois.filter((doi) => !breaksFilter(doi)))) {
    for await (const { works, count } of api.pages(`doi:${batch.join('|')}`)) {
      for (const work of works) {
        found.add(parseDoi(stringOf(work.doi) ?? '') ?? '');
        await take(work);
      }
      if (works.length === count) break;
    }
  }
  for (const doi of dois.filter(breaksFilter)) {
    const work = await api.work(`doi:${doi}`);
    if (!work) continue;
    found.add(doi);
    await take(work);
  }
  return distinct(given).filter((doi) => !found.has(parseDoi(doi)));
}

async function placeCitedWorks(
  api: WorksApi,
  ids: string[],
  sink: RecordSink,
  progress: Progress,
): Promise<void> {
  // The workers share one generator, so a failure in one ends it for all.
  const batches = batchesOf(ids);
  let done = 0;
  async function work(): Promise<void> {
    for (const batch of batches) {
      const places = await api.places(batch);
      for (const place of places) placeCitedWork(place, sink);
      if (places.length < batch.length)
        sink.tally('cited works that OpenAlex no longer has', batch.length - places.length);
      progress('Finding where cited works appeared', (done += batch.length), ids.length);
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: REQUESTS_AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason as Error;
}
