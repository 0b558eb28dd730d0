import { createHash } from 'node:crypto';
import { derived } from '../common/derived.js';
import { UserError } from '../common/errors.js';
import { paperCount, type Dataset } from '../corpus/dataset.js';
import { dataDigest } from '../corpus/digest.js';
import { lowerBound } from '../common/lower-bound.js';
import { NONE } from '../corpus/lists.js';
import type { Measure } from '../measures/measure.js';
import type { Ranking } from '../measures/ranked-scores.js';
import { Leaders } from '../statistics/leaders.js';
import { listSize } from './arguments.js';
import { scoresOf, type CorpusView } from './view.js';

const DEFAULT_PAGE_SIZE = 50;
const STAMP_LENGTH = 12;

interface PaperOrder {
  by: 'YEAR' | 'CITATIONS' | 'NOVELTY';
  measure?: Measure | null;
  ranking?: Ranking;
  descending?: boolean;
}

export interface PageRequest {
  orderBy?: PaperOrder | null;
  first?: number | null;
  after?: string | null;
}

export interface Page {
  papers: number[];
  totalCount: number;
  hasNextPage: boolean;
  endCursor: string | null;
}

const stampOf = (data: string | Float32Array | Float64Array) =>
  createHash('sha256').update(data).digest('base64url').slice(0, STAMP_LENGTH);
const stampOfKeys = derived((keys: Float32Array | Float64Array) => stampOf(keys));
const stampOfView = derived(({ name, dataset, model }: CorpusView) =>
  stampOf(`${name} ${model?.provenance.id ?? dataDigest(dataset)}`),
);

const citationKeys = derived(({ citationCounts }: Dataset) =>
  new Float64Array(citationCounts).map((count) => (count === NONE ? NaN : count)),
);

/** NaN where a paper has no value. Null for years, in whose order papers already are. */
function sortKeys(view: CorpusView, order: PageRequest['orderBy']): Float32Array | Float64Array | null {
  if (!order) return null;
  if ((order.by === 'NOVELTY') !== Boolean(order.measure)) {
    throw new UserError('In `orderBy`, give a `measure` with `by: NOVELTY`, and only then.');
  }
  if (order.measure) return scoresOf(view, order.measure).percentiles[order.ranking ?? 'RAW'];
  return order.by === 'CITATIONS' ? citationKeys(view.dataset) : null;
}

function readCursor(view: CorpusView, cursor: string, stamp: string): number {
  const paper = Number.parseInt(cursor.slice(stamp.length), 36);
  if (paper >= 0 && paper < paperCount(view.dataset) && cursor === stamp + paper.toString(36)) return paper;
  throw new UserError(
    'This cursor is not from this list, or the corpus has been imported or trained since. Start again without `after`.',
  );
}

function nextByYear(papers: Int32Array, descending: boolean, last: number, count: number): number[] {
  if (descending) {
    const end = last === NONE ? papers.length : lowerBound(papers, last);
    return Array.from(papers.subarray(Math.max(0, end - count), end)).reverse();
  }
  const start = lowerBound(papers, last + 1);
  return Array.from(papers.subarray(start, start + count));
}

function nextByKey(
  papers: Int32Array,
  keys: Float32Array | Float64Array,
  descending: boolean,
  last: number,
  count: number,
) {
  const sign = descending ? 1 : -1;
  const priority = (paper: number) => (Number.isNaN(keys[paper]) ? -Number.MAX_VALUE : sign * keys[paper]);
  const ceiling = last === NONE ? Infinity : priority(last);
  const leaders = new Leaders(count);
  for (let at = 0; at < papers.length; at++) {
    const own = priority(papers[at]);
    if (own < ceiling || (own === ceiling && papers[at] > last)) leaders.offer(papers[at], own);
  }
  return leaders.items();
}

/** A page of ascending `papers`. Its cursor names its last paper, and all that the order depends on. */
export function pageOf(view: CorpusView, papers: Int32Array, { orderBy, first, after }: PageRequest): Page {
  const size = listSize(first ?? DEFAULT_PAGE_SIZE);
  const keys = sortKeys(view, orderBy);
  const descending = orderBy ? (orderBy.descending ?? true) : false;
  const stamp = stampOfView(view) + (keys ? stampOfKeys(keys) : '') + (descending ? 'D' : 'A');
  const last = after ? readCursor(view, after, stamp) : NONE;
  const next = keys
    ? nextByKey(papers, keys, descending, last, size + 1)
    : nextByYear(papers, descending, last, size + 1);
  const page = next.slice(0, size);
  return {
    papers: page,
    totalCount: papers.length,
    hasNextPage: next.length > size,
    endCursor: page.length > 0 ? stamp + page[page.length - 1].toString(36) : null,
  };
}
