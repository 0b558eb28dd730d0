import { useQuery } from '../../api.js';
import { Finder } from '../../parts/finder.js';
import { Heading } from '../../parts/heading.js';
import { AUTHOR_MATCH, detailOf, type Match } from '../../parts/search-kinds.js';
import { Loaded, Notice } from '../../parts/status.js';
import { Table } from '../../parts/table.js';
import { linkTo } from '../../route.js';

const PROLIFIC = `query Prolific($corpus: String!) {
  corpus(name: $corpus) { searchAuthors(first: 20) { ${AUTHOR_MATCH} isAmbiguous } }
}`;

type Author = Match & { isAmbiguous: boolean };

const cellsOf = ({ paperCount, isAmbiguous, ...author }: Author) => [
  <>
    <a href={linkTo('author', { id: author.id })}>{author.name}</a>{' '}
    {isAmbiguous && <span class="tag">May be several people</span>}
    <small>{detailOf(author)}</small>
  </>,
  paperCount,
];

export function Prolific() {
  const query = useQuery<{ searchAuthors: Author[] }>(PROLIFIC);
  return (
    <div class="narrow">
      <Heading text="Authors" />
      <div class="panel controls">
        <Finder label="Find an author" kind="author" placeholder="Name or ORCID" />
      </div>
      <Loaded query={query}>
        {({ searchAuthors }) =>
          searchAuthors.length > 0 ? (
            <Table
              label="Authors"
              columns={['Those who wrote most', 'Papers']}
              rows={searchAuthors.map(cellsOf)}
            />
          ) : (
            <Notice text="No paper of this corpus names an author. Import files that do." />
          )
        }
      </Loaded>
    </div>
  );
}
