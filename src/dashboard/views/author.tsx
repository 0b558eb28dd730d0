import { counted } from '../../common/format.js';
import { useQuery, type Name, type Named } from '../api.js';
import { Subject } from '../charts/chart.js';
import { Heading } from '../parts/heading.js';
import { CITATION_COUNT, rankColumn } from '../parts/papers/columns.js';
import { PaperList } from '../parts/papers/paper-list.js';
import { Loaded, Notice } from '../parts/status.js';
import { linkTo, param } from '../route.js';
import { someNames } from '../words.js';
import { Career } from './author/career.js';
import { EXPEDITION_COLUMN } from './author/expeditions.js';
import { Prolific } from './author/prolific.js';
import { SimilarNames, Ties } from './author/ties.js';

const AUTHOR = `query Author($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    author(id: $id) { id name paperCount identifiedBy isAmbiguous spellings { name } }
  }
}`;

const EVIDENCE = {
  SOURCE_ID: 'Identified by an id from the source.',
  FULL_NAME: 'Told from namesakes by co-authors, institutions and references.',
  INITIALS: 'Known only by family name and initials, so namesakes may be mixed in.',
  NOTHING: 'The source gives no id, so their other papers are not joined to this one.',
};

interface Author extends Named {
  paperCount: number;
  identifiedBy: keyof typeof EVIDENCE;
  isAmbiguous: boolean;
  spellings: Name[];
}

const Details = ({ id, name, paperCount, identifiedBy, isAmbiguous, spellings }: Author) => (
  <Subject.Provider value={`The papers of ${name} (${id})`}>
    <Heading text={name} />
    <p class="intro">
      {counted(paperCount, 'paper')} in this corpus, which may be only part of the career.{' '}
      {EVIDENCE[identifiedBy]} {spellings.length > 0 && `Also written as ${someNames(spellings, 5)}`}
    </p>
    {isAmbiguous && (
      <Notice text="This name may be several people. Check before you read it as one career." />
    )}
    <Career id={id} />
    <div class="with-aside">
      <section aria-label="Their papers">
        <h2>Papers</h2>
        <PaperList
          filter={{ authors: [id] }}
          orderBy={{ by: 'YEAR' }}
          orderText="the newest first, with their percentiles of surprise"
          columns={[rankColumn('CONTENT'), rankColumn('CONTEXT'), EXPEDITION_COLUMN, CITATION_COUNT]}
          empty="This author has no papers."
        />
      </section>
      <div class="stack">
        <Ties id={id} />
        <SimilarNames id={id} name={name} />
      </div>
    </div>
  </Subject.Provider>
);

const NotFound = () => (
  <>
    <Heading text="No such author" />
    <Notice text={`This corpus has no author whose id or name is “${param('id')}”.`}>
      <a href={linkTo('author')}>Search by name.</a>
    </Notice>
  </>
);

export function AuthorView() {
  const id = param('id');
  const query = useQuery<{ author: Author | null }>(AUTHOR, id ? { id } : null);
  if (!id) return <Prolific />;
  return <Loaded query={query}>{({ author }) => (author ? <Details {...author} /> : <NotFound />)}</Loaded>;
}
