import { useQuery } from '../api.js';
import { Subject } from '../charts/chart.js';
import { Switch } from '../parts/controls.js';
import { Heading } from '../parts/heading.js';
import { ScoreList } from '../parts/scores/score-list.js';
import { leadingMeasure } from '../parts/scores/scores.js';
import { Verdict } from '../parts/scores/verdict.js';
import { Loaded, Notice } from '../parts/status.js';
import { About, WhatIsNew } from '../parts/text/keywords.js';
import { choiceParam, linkTo, param } from '../route.js';
import { anyText, oneOf, type Parameters } from '../shell/parameters.js';
import { MEASURES, titleOf } from '../words.js';
import { Byline } from './paper/byline.js';
import { Caveats } from './paper/caveats.js';
import { Citations, LISTS } from './paper/citations.js';
import { Explanation } from './paper/explanation.js';
import { MostSurprising, STRAYS } from './paper/most-surprising.js';
import { PAPER, type Paper } from './paper/paper-query.js';

export const paperParameters = (): Parameters => ({
  ...anyText('id', 'search', 'after'),
  measure: oneOf(MEASURES),
  list: oneOf(LISTS),
  strays: oneOf(STRAYS),
});

function Details({ paper }: { paper: Paper }) {
  const { id, year, novelty } = paper;
  const measure = param('measure') ? choiceParam('measure', MEASURES) : leadingMeasure(novelty);
  return (
    <Subject.Provider value={`${titleOf(paper)} (${year}, ${id})`}>
      <Heading text={titleOf(paper)} />
      <Byline paper={paper} />
      <Verdict scores={novelty} measure={measure} />
      <Caveats paper={paper} measure={measure} />
      <div class="columns">
        <div>
          <About {...paper} />
          {!paper.abstract && <WhatIsNew {...paper} />}
        </div>
        <div>
          <ScoreList scores={novelty} />
          {paper.abstract && <WhatIsNew {...paper} />}
        </div>
      </div>
      <h2 class="part">Why it ranks there</h2>
      <Switch label="Explain" name="measure" value={measure} choices={MEASURES} isTabs />
      <Explanation id={id} year={year} measure={measure} score={novelty[measure]} />
      <h2 class="part">What it built on, and what came of it</h2>
      <Citations id={id} />
    </Subject.Provider>
  );
}

const NotFound = () => (
  <>
    <Heading text="No such paper" />
    <Notice text={`This corpus has no paper whose id, DOI or PMID is “${param('id')}”.`}>
      <a href={linkTo('paper')}>Search by title.</a>
    </Notice>
  </>
);

export function PaperView() {
  const id = param('id');
  const query = useQuery<{ paper: Paper | null }>(PAPER, id ? { id } : null);
  if (!id) return <MostSurprising />;
  return <Loaded query={query}>{({ paper }) => (paper ? <Details paper={paper} /> : <NotFound />)}</Loaded>;
}
