import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CORPORA, NO_CORPUS, ShownCorpus, useQuery, type Corpus } from './api.js';
import { Loaded } from './parts/status.js';
import { currentView, listParam, param, replaceParams } from './route.js';
import { Footer } from './shell/footer.js';
import { Masthead } from './shell/masthead.js';
import { ignoreSecondClicks, useNavigation } from './shell/navigation.js';
import { Page } from './shell/page.js';
import { VIEWS } from './shell/views.js';

function App() {
  const page = useNavigation();
  const query = useQuery<Corpus[]>(CORPORA);
  const corpora = query.data ?? [];
  const corpus = corpora.find(({ name }) => name === (param('corpus') ?? name));
  const view = VIEWS.find(({ path }) => path === currentView());

  // A link that is passed on must name its corpus, since the server may gain others.
  useLayoutEffect(() => {
    if (corpus && !param('corpus')) replaceParams({ corpus: corpus.name, after: listParam('after') });
  });

  return (
    <ShownCorpus.Provider value={corpus ?? NO_CORPUS}>
      <Masthead corpora={corpora} view={view} />
      <main key={`${page} ${corpus?.name}`} tabIndex={-1}>
        <Loaded query={query}>{() => <Page view={view} corpora={corpora} />}</Loaded>
      </main>
      <Footer />
    </ShownCorpus.Provider>
  );
}

ignoreSecondClicks();
render(<App />, document.body);
