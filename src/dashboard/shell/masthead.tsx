import { useCorpus, type Corpus } from '../api.js';
import { Select } from '../parts/controls.js';
import { linkTo, param } from '../route.js';
import { keepWork, linkToView } from './kept-work.js';
import { VIEWS, type View } from './views.js';

export function Masthead({ corpora, view }: { corpora: Corpus[]; view?: View }) {
  const { name, isSynthetic } = useCorpus();
  if (view?.holdsWork) keepWork(view.path);
  return (
    <header>
      <div class="masthead">
        <a class="brand" href={linkTo('')}>
          Surprisal
        </a>
        <nav aria-label="Views">
          {VIEWS.map((other) => (
            <a href={linkToView(other.path)} aria-current={other === view ? 'page' : undefined}>
              {other.title}
            </a>
          ))}
        </nav>
        {corpora.length > 0 && (
          <Select
            label="Corpus"
            value={param('corpus') ?? name}
            options={corpora.map((corpus) => corpus.name)}
            onChange={(chosen) => location.assign(linkToView((view ?? VIEWS[0]).path, chosen))}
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
