import { useRef } from 'preact/hooks';
import { counted, formatCount } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { linkWith, listParam, setParams, type Params } from '../../route.js';
import { Loaded, Notice } from '../status.js';
import { Table } from '../table.js';
import type { Column } from './columns.js';
import { LISTED_PAPER, PaperLink, type ListedPaper } from './paper-link.js';

const PAGE_SIZE = 20;

interface PaperListProps {
  columns: Column[];
  orderBy: object;
  /** Ends the sentence that counts the papers. */
  orderText: string;
  empty: string;
  filter?: object;
  /** A paper's own list, in place of all the corpus's papers. */
  of?: { id: string; list: 'references' | 'citedBy' };
  /** For the link to each paper. */
  params?: Params;
}

interface Page {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: (ListedPaper & Record<`column${number}`, never>)[];
}

function queryFor({ columns, of }: PaperListProps): string {
  const fields = columns.map(({ field }, index) => `column${index}: ${field}`).join(' ');
  const page = `page: ${of?.list ?? 'papers'}(filter: $filter, orderBy: $orderBy, first: ${PAGE_SIZE}, after: $after) {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes { ${LISTED_PAPER} isStray ${fields} }
  }`;
  return `query Papers($corpus: String!, $filter: PaperFilter, $orderBy: PaperOrder, $after: String${of ? ', $id: ID!' : ''}) {
    corpus(name: $corpus) { ${of ? `paper(id: $id) { ${page} }` : page} }
  }`;
}

/** Pages of papers. The address holds the cursors that led to this one, so Back and a reload return to it. */
export function PaperList(props: PaperListProps) {
  const { columns, orderBy, orderText, empty, filter, of, params } = props;
  const list = useRef<HTMLDivElement>(null);
  const cursors = listParam('after');
  const query = useQuery<{ page: Page } | { paper: { page: Page } }>(queryFor(props), {
    filter,
    orderBy,
    after: cursors.at(-1),
    id: of?.id,
  });

  function turnTo(after: string[]) {
    if (query.isLoading) return;
    setParams({ after });
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  function Rows({ totalCount, pageInfo, nodes }: Page) {
    if (totalCount === 0) return <Notice text={empty} />;
    const before = PAGE_SIZE * cursors.length;
    const isPaged = totalCount > PAGE_SIZE;
    const span = isPaged ? `${formatCount(before + 1)}–${formatCount(before + nodes.length)} of ` : '';
    const position = `${span}${counted(totalCount, 'paper')}`;
    return (
      <>
        <p class="note" role="status">
          {position}, {orderText}.
        </p>
        <Table
          label="Papers"
          columns={['Paper', ...columns.map(({ title }) => title)]}
          rows={nodes.map((paper) => [
            <PaperLink paper={paper} params={params} />,
            ...columns.map(({ cell }, index) => cell(paper[`column${index}`])),
          ])}
        />
        {isPaged && (
          <div class="pager">
            <button disabled={cursors.length === 0} onClick={() => turnTo(cursors.slice(0, -1))}>
              Previous
            </button>
            {position}
            <button disabled={!pageInfo.hasNextPage} onClick={() => turnTo([...cursors, pageInfo.endCursor])}>
              Next
            </button>
          </div>
        )}
      </>
    );
  }

  return (
    <div class="paper-list" ref={list} tabIndex={-1}>
      <Loaded query={query}>{(data) => Rows('paper' in data ? data.paper.page : data.page)}</Loaded>
      {query.error && cursors.length > 0 && <a href={linkWith({})}>Go to the first page.</a>}
    </div>
  );
}
