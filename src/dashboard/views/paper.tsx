import { counted } from '../../common/format.js';
import { useQuery, type Named } from '../api.js';
import { Switch } from '../parts/controls.js';
import { PaperList } from '../parts/paper-list.js';
import { ScoreCards, SCORES_FRAGMENT, type Scores } from '../parts/scores.js';
import { Search } from '../parts/search.js';
import { Loaded, Notice } from '../parts/status.js';
import { choiceParam, linkTo, param } from '../route.js';
import { fixed, FIVE_MEASURES, MEASURES, titleOf } from '../words.js';
import { Distribution } from './paper/distribution.js';
import { Explanation } from './paper/explanation.js';

const PAPER = `query Paper($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    paper(id: $id) {
      id title year doi citationCount citationPercentile isHit documentTypes labels
      venue { id name }
      authors { id name }
      concepts { id }
      contexts { id }
      novelty { ...Scores }
    }
  }
}

${SCORES_FRAGMENT}`;

interface Paper {
  id: string;
  title: string | null;
  year: number;
  doi: string | null;
  citationCount: number | null;
  citationPercentile: number | null;
  isHit: boolean | null;
  documentTypes: string[];
  labels: string[];
  venue: Named | null;
  authors: Named[];
  concepts: { id: string }[];
  contexts: { id: string }[];
  novelty: Scores;
}

const MOST_AUTHORS_SHOWN = 30;

const idsOf = (nodes: { id: string }[]) => nodes.map(({ id }) => id);

function Heading({ paper }: { paper: Paper }) {
  const { authors, venue, citationCount, citationPercentile } = paper;
  const facts = [
    venue?.name,
    paper.year,
    ...paper.documentTypes,
    paper.doi && `doi:${paper.doi}`,
    citationCount === null ? 'citations unknown' : counted(citationCount, 'citation'),
    citationPercentile !== null &&
      `citation percentile ${fixed(citationPercentile)}${paper.isHit ? ', a hit' : ''}`,
    ...paper.labels,
  ];
  const idea = {
    concepts: idsOf(paper.concepts),
    contexts: idsOf(paper.contexts),
    authors: idsOf(authors),
    venue: venue?.id,
  };
  return (
    <>
      <h1>{titleOf(paper)}</h1>
      <p class="lead">
        {authors
          .slice(0, MOST_AUTHORS_SHOWN)
          .map(({ id, name }, index) => [index > 0 && '; ', <a href={linkTo('author', { id })}>{name}</a>])}
        {authors.length > MOST_AUTHORS_SHOWN && ` and ${authors.length - MOST_AUTHORS_SHOWN} more`}
      </p>
      <p class="note">
        {facts.filter(Boolean).join(' · ')} · <a href={linkTo('idea', idea)}>Try it as an idea of today</a>
      </p>
    </>
  );
}

function Details({ paper }: { paper: Paper | null }) {
  if (!paper) {
    return (
      <Notice text="This corpus has no paper with that id, DOI or PMID.">
        <a href={linkTo('paper')}>Search by title.</a>
      </Notice>
    );
  }
  const measure = choiceParam('measure', MEASURES);
  return (
    <>
      <Heading paper={paper} />
      <ScoreCards scores={paper.novelty} />
      <div class="five">
        {FIVE_MEASURES.map((name) => (
          <Distribution measure={name} year={paper.year} score={paper.novelty[name].score} />
        ))}
      </div>
      <div class="panel controls">
        <Switch label="Explain its novelty of" name="measure" value={measure} choices={MEASURES} />
      </div>
      <Explanation id={paper.id} year={paper.year} measure={measure} />
    </>
  );
}

function Finder() {
  const measure = choiceParam('measure', MEASURES);
  return (
    <>
      <h1>Papers</h1>
      <div class="panel controls">
        <Search
          label="Find a paper by title"
          field="searchPapers"
          onPick={(id) => location.assign(linkTo('paper', { id }))}
        />
        <Switch label="Or list the most surprising by" name="measure" value={measure} choices={MEASURES} />
      </div>
      <PaperList measure={measure} ranking="ADJUSTED" />
    </>
  );
}

export function PaperView() {
  const id = param('id');
  const query = useQuery<{ paper: Paper | null }>(PAPER, id ? { id } : null);
  return id ? <Loaded query={query}>{Details}</Loaded> : <Finder />;
}
