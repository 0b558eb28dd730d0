import { useCorpus, type Corpus } from '../api.js';
import { Select } from '../parts/controls.js';
import { linkInCorpus, linkTo, param } from '../route.js';
import { VIEWS, type View } from './views.js';

const workKey = ({ path }: View) => `work-${path}`;

/** Leads back to the work that the reader left in a view, if any. */
const linkToView = (view: View, corpus = param('corpus')) =>
  linkInCorpus(sessionStorage.getItem(workKey(view)) ?? linkTo(view.path), corpus);

export function Masthead({ corpora, view }: { corpora: Corpus[]; view?: View }) {
  const { name, isSynthetic } = useCorpus();
  if (view?.holdsWork) sessionStorage.setItem(workKey(view), location.hash);
  return (
    <header>
      <div class="masthead">
        <a class="brand" href={linkTo('')}>
          Surprisal
        </a>
        <nav aria-label="Views">
          {VIEWS.map((other) => (
            <a href={linkToView(other)} aria-current={other === view ? 'page' : undefined}>
              {other.title}
            </a>
          ))}
        </nav>
        {corpora.length > 0 && (
          <Select
            label="Corpus"
            value={param('corpus') ?? name}
            options={corpora.map((corpus) => corpus.name)}
            onChange={(chosen) => location.assign(linkToView(view ?? VIEWS[0], chosen))}
          />
        )}
      </div>
      {isSynthetic && (
        <p class="synthetic">
          <b>Synthetic corpus.</b> Its papers and people are invented, and nothing here is evidence about
          science.
        </p>
      )}
    </header>
  );
}
