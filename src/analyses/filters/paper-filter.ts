import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { counted } from '../../common/format.js';
import {
  findPapers,
  paperCount,
  papersOfNodes,
  papersOfVenues,
  yearRange,
  type Dataset,
} from '../../corpus/dataset.js';
import { lowerBound } from '../../common/lower-bound.js';
import { indexes, listAt } from '../../corpus/columns/lists.js';
import type { Cohort } from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { straysOf } from '../../measures/strays.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { outcomeRanks, type Outcome } from '../ranks/outcome-ranks.js';
import { paperFieldsOf } from './paper-fields.js';
import { requireNode } from '../search/find-node.js';
import type { CorpusView } from '../model/view.js';

const NOUNS = {
  venues: 'venue',
  authors: 'author',
  concepts: 'concept',
  contexts: 'context',
  labels: 'label',
  documentTypes: 'document type',
  funders: 'funder',
  institutions: 'institution',
};
type NamedField = keyof typeof NOUNS;
const NAMED_FIELDS = Object.keys(NOUNS) as NamedField[];

const MOST_RANGES = 20;
const QUOTED_IDS = 5;

interface PercentileRange {
  /** Without one, the range is of `outcome`, or else of citations. */
  measure?: Measure | null;
  outcome?: Outcome | null;
  ranking?: Ranking;
  cohort?: Cohort;
  from?: number;
  to?: number;
}

/** A paper must meet every field, and any one entry of a list of names or ids. */
export interface PaperFilter extends Partial<Record<NamedField | 'ids', readonly string[] | null>> {
  fromYear?: number | null;
  toYear?: number | null;
  /** With false, the papers that cannot be told stay. */
  isStray?: boolean | null;
  /** Indexes of research fields. */
  researchFields?: readonly number[] | null;
  percentiles?: readonly PercentileRange[] | null;
}

export interface IdMatches {
  matched: { id: string; papers: number[] }[];
  ambiguous: IdMatches['matched'];
  unmatched: string[];
}

export function matchIds(dataset: Dataset, ids: readonly string[]): IdMatches {
  const found = [...new Set(ids)].map((id) => ({ id, papers: findPapers(dataset, id) }));
  return {
    matched: found.filter(({ papers }) => papers.length === 1),
    ambiguous: found.filter(({ papers }) => papers.length > 1),
    unmatched: found.filter(({ papers }) => papers.length === 0).map(({ id }) => id),
  };
}

function papersWithIds(dataset: Dataset, ids: readonly string[]): Int32Array {
  const { matched, ambiguous, unmatched } = matchIds(dataset, ids);
  const faulty = [...unmatched, ...ambiguous.map(({ id }) => id)];
  if (faulty.length === 0) return new Int32Array(new Set(matched.map(({ papers }) => papers[0]))).sort();
  const examples = faulty.slice(0, QUOTED_IDS).map((id) => `"${id}"`);
  throw new UserError(
    `No single paper matches ${counted(faulty.length, 'id')} of the filter: ${examples.join(', ')}. ` +
      'Ask `portfolio` with the same filter: it lists them all, and gives the rest as `matchedIds`.',
    'NOT_FOUND',
  );
}

const allPapers = derived((dataset: Dataset) => indexes(paperCount(dataset)));

/** Like `filter` on a typed array, which is several times slower. */
export function papersWhere(papers: Int32Array, isKept: (paper: number) => boolean): Int32Array {
  const kept = new Int32Array(papers.length);
  let count = 0;
  for (let at = 0; at < papers.length; at++) if (isKept(papers[at])) kept[count++] = papers[at];
  return kept.subarray(0, count);
}

function papersWithAny(dataset: Dataset, field: NamedField, names: readonly string[]): Int32Array {
  const facet = dataset[field === 'venues' ? 'contexts' : field];
  const nodes = new Set(names.map((name) => requireNode(dataset, facet, name, NOUNS[field])));
  const holders = field === 'venues' ? papersOfVenues(dataset) : papersOfNodes(facet);
  const lists = [...nodes].map((node) => listAt(holders, node));
  if (lists.length === 1) return lists[0];
  const isHolder = new Uint8Array(paperCount(dataset));
  for (const list of lists) for (let at = 0; at < list.length; at++) isHolder[list[at]] = 1;
  return papersWhere(allPapers(dataset), (paper) => isHolder[paper] === 1);
}

function intersect(papers: Int32Array, others: Int32Array): Int32Array {
  let at = 0;
  return papersWhere(papers, (paper) => {
    while (at < others.length && others[at] < paper) at++;
    return others[at] === paper;
  });
}

function withinRange(
  view: CorpusView,
  papers: Int32Array,
  range: PercentileRange,
  filter: PaperFilter,
): Int32Array {
  const { measure, outcome, ranking = 'ADJUSTED', cohort = 'YEAR', from = 0, to = 100 } = range;
  if (!(from >= 0 && from < to && to <= 100)) {
    throw new UserError(`A range of percentiles needs 0 ≤ from < to ≤ 100, not ${from} to ${to}.`);
  }
  if (measure && outcome)
    throw new UserError('A range of percentiles takes a `measure` or an `outcome`, not both.');
  const { percentiles, judgedEnd } = measure
    ? { percentiles: noveltyRanks(view, measure, { ranking, cohort }), judgedEnd: Infinity }
    : outcomeRanks(view, { filter, outcome, cohort });
  // Ranks are stored in single precision. Compared in it, a rank that equals a bound stays equal.
  const start = Math.fround(from);
  const end = to === 100 ? Infinity : Math.fround(to);
  return papersWhere(
    papers,
    (paper) => paper < judgedEnd && percentiles[paper] >= start && percentiles[paper] < end,
  );
}

function inFields(view: CorpusView, papers: Int32Array, fields: readonly number[]): Int32Array {
  const { names, ofPaper } = paperFieldsOf(view);
  const unknown = fields.find((field) => !(field in names));
  if (view.model && unknown !== undefined) {
    throw new UserError(
      `No research field has the index ${unknown}. They run from 0 to ${names.length - 1}.`,
      'NOT_FOUND',
    );
  }
  const wanted = new Set(fields);
  return papersWhere(papers, (paper) => wanted.has(ofPaper[paper]));
}

/** The run of papers in a filter's years. */
export function yearsOf(
  { dataset }: CorpusView,
  filter?: PaperFilter | null,
): { start: number; end: number } {
  const fromYear = filter?.fromYear ?? -Infinity;
  const toYear = filter?.toYear ?? Infinity;
  if (fromYear > toYear) throw new UserError(`fromYear ${fromYear} is after toYear ${toYear}. Swap them.`);
  return yearRange(dataset, fromYear, toYear);
}

/** Whether `yearsOf` is all that a filter picks. */
export const isByYearsAlone = (filter?: PaperFilter | null): boolean =>
  Object.entries(filter ?? {}).every(
    ([field, value]) => field === 'fromYear' || field === 'toYear' || (value ?? null) === null,
  );

/** The papers that a filter picks, ascending. The result may share memory with an index, so never change it. */
export function selectPapers(view: CorpusView, filter?: PaperFilter | null): Int32Array {
  const { dataset } = view;
  const { start, end } = yearsOf(view, filter);
  const ranges = filter?.percentiles ?? [];
  if (ranges.length > MOST_RANGES) {
    throw new UserError(`A filter takes at most ${MOST_RANGES} ranges of percentiles.`, 'LIMIT_EXCEEDED');
  }
  const lists = NAMED_FIELDS.flatMap((field) =>
    filter?.[field] ? [papersWithAny(dataset, field, filter[field])] : [],
  );
  if (filter?.ids) lists.push(papersWithIds(dataset, filter.ids));
  const listed = lists.length > 0 ? lists.reduce(intersect) : allPapers(dataset);
  let papers = listed.subarray(lowerBound(listed, start), lowerBound(listed, end));
  if (!filter) return papers;
  if (typeof filter.isStray === 'boolean') {
    const strays = straysOf(dataset);
    papers = papersWhere(papers, (paper) => (strays[paper] === 1) === filter.isStray);
  }
  if (filter.researchFields) papers = inFields(view, papers, filter.researchFields);
  return ranges.reduce((kept, range) => withinRange(view, kept, range, filter), papers);
}
