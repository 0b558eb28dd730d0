import { counted } from '../../common/format.js';
import { useCorpus, useQuery } from '../api.js';
import { Heading } from '../parts/heading.js';
import { Loaded, Notice } from '../parts/status.js';
import { linkTo } from '../route.js';
import { linkToView } from '../shell/kept-work.js';
import { spanOfYears } from '../words.js';
import { Coverage, PapersByYear } from './corpus/contents.js';
import { HEALTH, type Health } from './corpus/health-query.js';
import { Mending } from './corpus/mending.js';
import { Making } from './corpus/making.js';
import { Prediction } from './corpus/prediction.js';
import { TrustByYear, TrustTable, trustText } from './corpus/trust.js';

export function CorpusView() {
  const { name, model, paperCount, years } = useCorpus();
  const query = useQuery<Health>(HEALTH);
  const span = years.length > 0 ? ` of ${spanOfYears(years[0].year, years[years.length - 1].year)}` : '';
  return (
    <>
      <Heading text={`The ${name} corpus`} />
      <p class="intro">
        {counted(paperCount, 'paper')}
        {span}. A paper is surprising when the years before it gave little reason to expect its keywords, or
        the journals it cites, together. See <a href={linkTo('paper')}>which surprise most</a>,{' '}
        <a href={linkToView('portfolio')}>how a funder’s papers compare</a>, or{' '}
        <a href={linkTo('impact')}>whether surprise goes with impact</a>.
      </p>
      {!model && (
        <Notice
          text={`This corpus has no model yet, so nothing is scored. Run \`surprisal train --corpus ${name}\`, then reload the page.`}
        />
      )}
      <Loaded query={query}>
        {(health) => (
          <>
            {model && (
              <>
                <p class="verdict">{trustText(health)}</p>
                <div class="columns">
                  <TrustTable {...health} />
                  <TrustByYear query={query} />
                </div>
              </>
            )}
            <Mending {...health} />
          </>
        )}
      </Loaded>
      <div class="columns">
        <PapersByYear />
        <Coverage />
        {model && <Prediction hypergraph="CONTENT" />}
        {model && <Prediction hypergraph="CONTEXT" />}
      </div>
      <Making />
    </>
  );
}
