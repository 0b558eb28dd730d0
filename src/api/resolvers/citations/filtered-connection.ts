import {
  isByYearsAlone,
  papersWhere,
  selectPapers,
  yearsOf,
  type PaperFilter,
} from '../../../analyses/filters/paper-filter.js';
import type { PageRequest } from '../../../analyses/filters/pages.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { derived } from '../../../common/derived.js';
import { lowerBound } from '../../../common/lower-bound.js';
import type { RequestContext } from '../../context.js';
import { connection } from '../aggregates/paper-lists.js';
import { answerByGroup } from './answer-by-group.js';

export interface ListRequest extends PageRequest {
  filter?: PaperFilter | null;
}

interface Filtering {
  view: CorpusView;
  filter: PaperFilter;
  papers: Int32Array;
}

const textOf = derived((filter: PaperFilter) => JSON.stringify(filter));

/** A filter takes a pass over the corpus, which all the lists of a level share. */
const loadFiltered = (filterings: readonly Filtering[]) =>
  answerByGroup(
    filterings,
    ({ view, filter }) => textOf(filter) + view.name,
    ([{ view, filter }]) => {
      const selected = selectPapers(view, filter);
      return ({ papers }) => papersWhere(papers, (paper) => selected[lowerBound(selected, paper)] === paper);
    },
  );

/** A page of those of the ascending `papers` that the filter picks. */
export function filteredConnection(
  request: RequestContext,
  view: CorpusView,
  papers: Int32Array,
  list: ListRequest,
) {
  const { filter } = list;
  if (!filter) return connection(view, papers, list);
  if (isByYearsAlone(filter)) {
    const { start, end } = yearsOf(view, filter);
    return connection(view, papers.subarray(lowerBound(papers, start), lowerBound(papers, end)), list);
  }
  return request
    .loader(loadFiltered)
    .load({ view, filter, papers })
    .then((picked) => connection(view, picked, list));
}
