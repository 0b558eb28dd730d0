import { counted } from '../../common/format.js';
import { useQuery, type Named } from '../api.js';
import { PaperList } from '../parts/paper-list.js';
import { Search } from '../parts/search.js';
import { Loaded, Notice } from '../parts/status.js';
import { Table } from '../parts/table.js';
import { linkTo, param } from '../route.js';
import { Career } from './author/career.js';

const AUTHOR = `query Author($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    author(id: $id) { id name paperCount identifiedBy isAmbiguous }
  }
}`;

const PROLIFIC = `query Prolific($corpus: String!) {
  corpus(name: $corpus) {
    searchAuthors(first: 20) { id name paperCount isAmbiguous }
  }
}`;

const EVIDENCE = {
  SOURCE_ID: 'Identified by an id from the source.',
  FULL_NAME: 'Identified by full name, so namesakes count as one.',
  INITIALS: 'Identified by family name and initials only, so namesakes count as one.',
  NOTHING: 'The source gives no id, so their other papers are not joined to this one.',
};

interface Author extends Named {
  paperCount: number;
  identifiedBy: keyof typeof EVIDENCE;
  isAmbiguous: boolean;
}

function Details({ author }: { author: Author | null }) {
  if (!author) {
    return (
      <Notice text="This corpus has no author with that id.">
        <a href={linkTo('author')}>Search by name.</a>
      </Notice>
    );
  }
  return (
    <>
      <h1>{author.name}</h1>
      <p class="lead">
        {counted(author.paperCount, 'paper')} in this corpus, which may be only part of the career.{' '}
        {EVIDENCE[author.identifiedBy]}
      </p>
      {author.isAmbiguous && (
        <Notice text="This name is plainly several people. Do not read it as one career." />
      )}
      <Career id={author.id} />
      <h2>Papers</h2>
      <PaperList measure="EXPEDITION" ranking="ADJUSTED" filter={{ authors: [author.id] }} />
    </>
  );
}

const cellsOf = ({ id, name, paperCount, isAmbiguous }: Author) => [
  <>
    <a href={linkTo('author', { id })}>{name}</a> {isAmbiguous && '(several people)'}
  </>,
  paperCount,
];

function Finder() {
  const query = useQuery<{ searchAuthors: Author[] }>(PROLIFIC);
  return (
    <>
      <h1>Authors</h1>
      <div class="panel controls">
        <Search
          label="Find an author by name"
          field="searchAuthors"
          onPick={(id) => location.assign(linkTo('author', { id }))}
        />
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
    </>
  );
}

export function AuthorView() {
  const id = param('id');
  const query = useQuery<{ author: Author | null }>(AUTHOR, id ? { id } : null);
  return id ? <Loaded query={query}>{Details}</Loaded> : <Finder />;
}
