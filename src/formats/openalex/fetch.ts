import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { surprisalHome } from '../../common/settings.js';
import type { RecordSink } from '../../corpus/records/record.js';
import { StringTableBuilder } from '../../corpus/columns/strings.js';
import { parseDoi } from '../../corpus/records/work-ids.js';
import { type JsonObject, stringOf } from '../input/json.js';
import type { ReadOptions } from '../options.js';
import { Reading } from '../reading.js';
import { distinct } from '../values.js';
import { batchesOf, callsFor, type WorksPage, WorksApi } from './api.js';
import { OpenAlexClient } from './client.js';
import { Spool } from './spool.js';
import { citedIds, placeCitedWork, shortId, workReader } from './work.js';

const REQUESTS_AT_ONCE = 12;
/** For a list of DOIs, whose works have not been seen yet. */
const USUAL_REFERENCES = 40;

/** What a download takes of OpenAlex's daily budget. */
export interface Cost {
  calls: number;
  callsPerDay: number;
  days: number;
  hasKey: boolean;
}

export type OpenAlexRequest = { filter: string } | { dois: string[] };

export interface FetchOptions extends ReadOptions {
  /**
   * Told how many works there are, before the download starts. It may throw to call it off. The cost includes the
   * cited works, and is an estimate that takes no work to be cited twice.
   */
  onCount?: (count: number, cost: Cost) => void | Promise<void>;
  /** Told how many cited works must be looked up, once that is known. */
  onCitedCount?: (count: number, cost: Cost) => void | Promise<void>;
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
  { onCount, onCitedCount, env = process.env, ...options }: FetchOptions,
  progress: Progress,
): Promise<OpenAlexDownload> {
  const client = new OpenAlexClient(env);
  const spool = await Spool.open(surprisalHome(env), [client.base, request]);
  const api = new WorksApi(client, spool, options.includeXpac ?? false);
  const reading = new Reading('OpenAlex', sink, options);
  const readWork = workReader(reading);
  const [fetched, cited] = [new StringTableBuilder(), new StringTableBuilder()];
  let total = 0;

  function costOf(calls: number): Cost {
    const { callsPerDay, hasKey } = client;
    return { calls, callsPerDay, days: Math.ceil(calls / callsPerDay), hasKey };
  }
  async function announce({ count, works }: WorksPage): Promise<void> {
    const references = works.length > 0 ? works.flatMap(citedIds).length / works.length : USUAL_REFERENCES;
    await onCount?.((total = count), costOf(callsFor(count) + callsFor(count * references)));
  }
  async function take(listed: JsonObject): Promise<void> {
    if (fetched.indexOf(shortId(listed.id) ?? '') >= 0) return;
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
  if (outside.length > 0) await onCitedCount?.(outside.length, costOf(callsFor(outside.length)));
  await placeCitedWorks(api, outside, sink, progress);
  return { records: reading.records, doisNotFound, clearSpool: () => spool.clear() };
}

type Step<Value> = (value: Value) => Promise<void>;

async function takeFiltered(
  api: WorksApi,
  filter: string,
  announce: Step<WorksPage>,
  take: Step<JsonObject>,
): Promise<void> {
  const example = 'such as "primary_location.source.id:S148561398,publication_year:2005-2024"';
  if (!/^[\w.]+:/.test(filter) || /^https?:/.test(filter)) {
    throw new UserError(`"${filter}" is not an OpenAlex filter. Give one ${example}.`);
  }
  let isFirst = true;
  for await (const { count, works } of api.pages(filter)) {
    if (isFirst && count === 0)
      throw new UserError(`No OpenAlex work matches "${filter}". Widen the filter.`, 'NOT_FOUND');
    if (isFirst) await announce({ count, works });
    isFirst = false;
    for (const work of works) await take(work);
  }
}

/** Returns the DOIs that OpenAlex lacks. */
async function takeDois(
  api: WorksApi,
  given: string[],
  announce: Step<WorksPage>,
  take: Step<JsonObject>,
): Promise<string[]> {
  const dois = distinct(given.map(parseDoi));
  const found = new Set<string | undefined>();
  await announce({ count: dois.length, works: [] });
  // These characters mean something in a filter, so a DOI that holds one is asked for alone.
  const breaksFilter = (doi: string): boolean => /[,|+\s]/.test(doi);
  for (const batch of batchesOf(dois.filter((doi) => !breaksFilter(doi)))) {
    for await (const { works } of api.pages(`doi:${batch.join('|')}`)) {
      for (const work of works) {
        found.add(parseDoi(stringOf(work.doi) ?? '') ?? '');
        await take(work);
      }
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
