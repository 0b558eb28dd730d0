import { createHash } from 'node:crypto';
import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { dataDigest } from '../../corpus/digest.js';
import { lowerBound } from '../../common/lower-bound.js';
import { NONE } from '../../corpus/columns/lists.js';
import type { Cohort } from '../../measures/cohorts.js';
import { isCoreMeasure, type Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { Leaders } from '../../statistics/leaders.js';
import { listSize } from '../arguments.js';
import { isByYearsAlone, selectPapers, yearsOf, type PaperFilter } from './paper-filter.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { scoresOf, type CorpusView } from '../model/view.js';

const DEFAULT_PAGE_SIZE = 50;
const STAMP_LENGTH = 12;
/** Small enough that the adjusted percentile only parts papers whose lower ends are equal. */
const TIE_BREAK = 1e-8;

interface PaperOrder {
  by: 'YEAR' | 'CITATIONS' | 'NOVELTY' | 'SURE_NOVELTY';
  measure?: Measure | null;
  ranking?: Ranking;
  cohort?: Cohort;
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
  /** Null unless the order is by novelty. */
  ranking: Ranking | null;
}

/** An order other than by year, which papers are already in. */
interface SortKey {
  /** NaN where a paper has no value. */
  valueOf: (paper: number) => number;
  /** Differs wherever the values may. */
  stamp: string;
  ranking: Ranking | null;
}

const stampOf = (data: string | Int32Array) =>
  createHash('sha256').update(data).digest('base64url').slice(0, STAMP_LENGTH);
const stampOfCitations = derived(({ citationCounts }: Dataset) => stampOf(citationCounts));
const stampOfView = derived(({ name, dataset, model }: CorpusView) =>
  stampOf(`${name} ${model?.provenance.id ?? dataDigest(dataset)}`),
);

function noveltyKey(view: CorpusView, measure: Measure, order: PaperOrder): SortKey {
  const { by, ranking = 'ADJUSTED', cohort = 'YEAR' } = order;
  const ranks = noveltyRanks(view, measure, { ranking, cohort });
  const key = { stamp: stampOf(`${by} ${measure} ${ranking} ${cohort}`), ranking };
  if (by === 'NOVELTY') return { ...key, valueOf: (paper) => ranks[paper] };
  if (ranking !== 'ADJUSTED' || cohort !== 'YEAR' || !isCoreMeasure(measure)) {
    throw new UserError(
      'Only the `ADJUSTED` ranks of the five measures, within the year, have intervals. Order this one `by: NOVELTY`.',
    );
  }
  const lows = scoresOf(view, measure).intervals?.low ?? ranks;
  return { ...key, valueOf: (paper) => lows[paper] + TIE_BREAK * ranks[paper] };
}

function sortKeyOf(view: CorpusView, order: PageRequest['orderBy']): SortKey | null {
  if (!order) return null;
  if ((order.by === 'NOVELTY' || order.by === 'SURE_NOVELTY') !== Boolean(order.measure)) {
    throw new UserError(
      'In `orderBy`, give a `measure` with `by: NOVELTY` or `by: SURE_NOVELTY`, and only then.',
    );
  }
  if (order.measure) return noveltyKey(view, order.measure, order);
  if (order.by === 'YEAR') return null;
  const { citationCounts } = view.dataset;
  const valueOf = (paper: number) => (citationCounts[paper] === NONE ? NaN : citationCounts[paper]);
  return { valueOf, stamp: stampOfCitations(view.dataset), ranking: null };
}

function readCursor(view: CorpusView, cursor: string, stamp: string): number {
  const paper = Number.parseInt(cursor.slice(stamp.length), 36);
  if (paper >= 0 && paper < paperCount(view.dataset) && cursor === stamp + paper.toString(36)) return paper;
  throw new UserError(
    'This cursor is not from this list, or the corpus has been imported or trained since. Start again without `after`.',
  );
}

/** Ascending papers: a list, or a run, which needs no list to be made. */
type Papers = Int32Array | { start: number; end: number };

const countOf = (papers: Papers) => ('start' in papers ? papers.end - papers.start : papers.length);
const paperAt = (papers: Papers, at: number) => ('start' in papers ? papers.start + at : papers[at]);
const countBefore = (papers: Papers, paper: number) =>
  'start' in papers ? Math.max(0, Math.min(paper, papers.end) - papers.start) : lowerBound(papers, paper);

function nextByYear(papers: Papers, descending: boolean, last: number, count: number): number[] {
  if (descending) {
    const end = last === NONE ? countOf(papers) : countBefore(papers, last);
    return Array.from({ length: Math.min(count, end) }, (_, at) => paperAt(papers, end - 1 - at));
  }
  const start = countBefore(papers, last + 1);
  return Array.from({ length: Math.min(count, countOf(papers) - start) }, (_, at) =>
    paperAt(papers, start + at),
  );
}

function nextByKey(papers: Papers, { valueOf }: SortKey, descending: boolean, last: number, count: number) {
  const sign = descending ? 1 : -1;
  const priority = (paper: number) => {
    const value = valueOf(paper);
    return Number.isNaN(value) ? -Number.MAX_VALUE : sign * value;
  };
  const ceiling = last === NONE ? Infinity : priority(last);
  const leaders = new Leaders(count);
  for (let at = 0, end = countOf(papers); at < end; at++) {
    const paper = paperAt(papers, at);
    const own = priority(paper);
    if (own > leaders.floor && (own < ceiling || (own === ceiling && paper > last)))
      leaders.offer(paper, own);
  }
  return leaders.items();
}

/** A page of ascending `papers`. Its cursor names its last paper, and all that the order depends on. */
export function pageOf(view: CorpusView, papers: Papers, { orderBy, first, after }: PageRequest): Page {
  const size = listSize(first ?? DEFAULT_PAGE_SIZE);
  const key = sortKeyOf(view, orderBy);
  const descending = orderBy ? (orderBy.descending ?? true) : false;
  const stamp = stampOfView(view) + (key?.stamp ?? '') + (descending ? 'D' : 'A');
  const last = after ? readCursor(view, after, stamp) : NONE;
  const next = key
    ? nextByKey(papers, key, descending, last, size + 1)
    : nextByYear(papers, descending, last, size + 1);
  const page = next.slice(0, size);
  return {
    papers: page,
    totalCount: countOf(papers),
    hasNextPage: next.length > size,
    endCursor: page.length > 0 ? stamp + page[page.length - 1].toString(36) : null,
    ranking: key?.ranking ?? null,
  };
}

/** A page of the papers that a filter picks. */
export const filteredPage = (
  view: CorpusView,
  request: PageRequest & { filter?: PaperFilter | null },
): Page =>
  pageOf(view, (isByYearsAlone(request.filter) ? yearsOf : selectPapers)(view, request.filter), request);
