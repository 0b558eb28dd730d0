import { render, type ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CORPORA, NO_CORPUS, ShownCorpus, TOKEN_KEY, useQuery, type Corpus } from './api.js';
import { Select } from './parts/controls.js';
import { Loaded, Notice } from './parts/status.js';
import { currentView, linkTo, linkWith, param } from './route.js';
import { AuthorView } from './views/author.js';
import { CorpusView } from './views/corpus.js';
import { IdeaView } from './views/idea.js';
import { ImpactView } from './views/impact.js';
import { MapView } from './views/map.js';
import { PaperView } from './views/paper.js';
import { QueryView } from './views/query.js';

interface View {
  path: string;
  title: string;
  Page: ComponentType;
  needs?: 'corpus' | 'model';
}

const VIEWS: View[] = [
  { path: '', title: 'Corpus', Page: CorpusView, needs: 'corpus' },
  { path: 'impact', title: 'Novelty and impact', Page: ImpactView, needs: 'model' },
  { path: 'paper', title: 'Paper', Page: PaperView, needs: 'model' },
  { path: 'author', title: 'Author', Page: AuthorView, needs: 'model' },
  { path: 'map', title: 'Map', Page: MapView, needs: 'model' },
  { path: 'idea', title: 'Try an idea', Page: IdeaView, needs: 'model' },
  { path: 'query', title: 'Query', Page: QueryView },
];

function obstacleTo(view: View | undefined, corpus: Corpus | undefined, corpora: Corpus[]): string | null {
  if (!view) return 'There is no such view. Choose one above.';
  if (!view.needs) return null;
  if (corpora.length === 0) {
    return 'There is no corpus yet. Load your papers with `surprisal import`, or try `surprisal demo`.';
  }
  if (!corpus) return 'No corpus has the name in this link. Choose one above.';
  if (view.needs === 'corpus' || corpus.model) return null;
  return `This view needs a model. Run \`surprisal train --corpus ${corpus.name}\`, then reload the page.`;
}

function Masthead({ corpus, corpora, view }: { corpus?: Corpus; corpora: Corpus[]; view?: View }) {
  return (
    <header>
      <div class="masthead">
        <a class="brand" href={linkTo('')}>
          Surprisal
        </a>
        <nav aria-label="Views">
          {VIEWS.map(({ path, title }) => (
            <a href={linkTo(path)} aria-current={path === view?.path ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {corpora.length > 0 && (
          <Select
            label="Corpus"
            value={corpus?.name ?? param('corpus')}
            options={corpora.map(({ name }) => name)}
            onChange={(name) => location.assign(linkTo(view?.path ?? '', { corpus: name }))}
          />
        )}
      </div>
      {corpus?.isSynthetic && (
        <p class="synthetic">
          <b>Synthetic corpus.</b> Its papers and people are invented, and nothing here is evidence about
          science.
        </p>
      )}
    </header>
  );
}

function forgetToken() {
  localStorage.removeItem(TOKEN_KEY);
  location.reload();
}

function App() {
  const [, setHash] = useState(location.hash);
  useEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);

  const query = useQuery<Corpus[]>(CORPORA);
  const corpora = query.data ?? [];
  const corpus = corpora.find(({ name }) => name === (param('corpus') ?? name));
  const view = VIEWS.find(({ path }) => path === currentView());
  const obstacle = obstacleTo(view, corpus, corpora);

  // A link that is passed on must name its corpus, since the server may gain others.
  useEffect(() => {
    if (corpus && !param('corpus')) location.replace(linkWith({ corpus: corpus.name }));
  });

  const page = JSON.stringify([view?.path, corpus?.name, param('id')]);
  useEffect(() => {
    document.title = [view?.title, corpus?.name, 'Surprisal'].filter(Boolean).join(' · ');
    scrollTo(0, 0);
  }, [page]);

  return (
    <ShownCorpus.Provider value={corpus ?? NO_CORPUS}>
      <Masthead corpus={corpus} corpora={corpora} view={view} />
      <main key={page}>
        <Loaded query={query}>{() => (obstacle ? <Notice text={obstacle} /> : view && <view.Page />)}</Loaded>
      </main>
      <footer>
        Novelty by the hypergraph model of Shi and Evans (2023). It measures surprise, not quality.
        {corpus?.model && ` Model ${corpus.model.id}. `}
        {localStorage.getItem(TOKEN_KEY) && (
          <button class="link" onClick={forgetToken}>
            Forget the token
          </button>
        )}
      </footer>
    </ShownCorpus.Provider>
  );
}

render(<App />, document.body);
