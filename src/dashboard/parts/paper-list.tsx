import { useState } from 'preact/hooks';
import { counted, formatCount } from '../../common/format.js';
import { useQuery } from '../api.js';
import { linkTo } from '../route.js';
import { fixed, measureName, titleOf, type Ranking } from '../words.js';
import { Loaded, Notice } from './status.js';
import { Table } from './table.js';

const PAPERS = `query Papers($corpus: String!, $measure: Measure!, $ranking: Ranking!, $filter: PaperFilter, $after: String) {
  corpus(name: $corpus) {
    papers(filter: $filter, orderBy: { by: NOVELTY, measure: $measure, ranking: $ranking }, first: 20, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes {
        id title year citationCount
        venue { name }
        novelty { by(measure: $measure) { percentile adjustedPercentile size } }
      }
    }
  }
}`;

interface Paper {
  id: string;
  title: string | null;
  year: number;
  citationCount: number | null;
  venue: { name: string } | null;
  novelty: { by: { percentile: number | null; adjustedPercentile: number | null; size: number } };
}

interface Page {
  papers: { totalCount: number; pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: Paper[] };
}

const cellsOf = (paper: Paper) => [
  <>
    <a href={linkTo('paper', { id: paper.id })}>{titleOf(paper)}</a>
    <small>{[paper.venue?.name, paper.year].filter(Boolean).join(', ')}</small>
  </>,
  fixed(paper.novelty.by.percentile),
  fixed(paper.novelty.by.adjustedPercentile),
  paper.novelty.by.size,
  paper.citationCount === null ? '–' : formatCount(paper.citationCount),
];

interface PaperListProps {
  measure: string;
  ranking: Ranking;
  filter?: object;
}

function Pages(props: PaperListProps) {
  const [cursors, setCursors] = useState<string[]>([]);
  const query = useQuery<Page>(PAPERS, { ...props, after: cursors.at(-1) });
  const columns = ['Paper', 'Raw', 'Adjusted', 'Size', 'Citations'];
  return (
    <Loaded query={query}>
      {({ papers: { totalCount, pageInfo, nodes } }) =>
        totalCount === 0 ? (
          <Notice text="No paper is selected. Widen the filters." />
        ) : (
          <>
            <p class="note">
              {counted(totalCount, 'paper')}, by {props.ranking.toLowerCase()} percentile of{' '}
              {measureName(props.measure).toLowerCase()} novelty within their year.
            </p>
            <Table label="Papers" columns={columns} rows={nodes.map(cellsOf)} />
            {totalCount > nodes.length && (
              <div class="controls">
                <button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
                  Previous
                </button>
                <button
                  disabled={!pageInfo.hasNextPage}
                  onClick={() => query.isLoading || setCursors([...cursors, pageInfo.endCursor])}
                >
                  Next
                </button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}

/** The most novel first. A cursor holds only for one selection, so another starts afresh. */
export const PaperList = (props: PaperListProps) => <Pages key={JSON.stringify(props)} {...props} />;
