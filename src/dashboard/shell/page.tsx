import { NO_CORPUS, useCorpus, type Corpus } from '../api.js';
import { Heading } from '../parts/heading.js';
import { Notice } from '../parts/status.js';
import { currentView, linkWith, param } from '../route.js';
import { faultInAddress } from './parameters.js';
import type { View } from './views.js';

function obstacleTo(view: View | undefined, corpus: Corpus, corpora: Corpus[]): string | null {
  if (!view) return `There is no view named “${currentView()}”. Choose one above.`;
  if (corpora.length === 0 && view.needs) {
    return 'There is no corpus yet. Load your papers with `surprisal import`, or try `surprisal demo`.';
  }
  if (corpora.length > 0 && corpus === NO_CORPUS) {
    return `No corpus is named “${param('corpus')}”. Choose one above.`;
  }
  if (view.needs !== 'model' || corpus.model) return null;
  return `This view needs a model. Run \`surprisal train --corpus ${corpus.name}\`, then reload the page.`;
}

/** A view, or why it cannot be shown. */
export function Page({ view, corpora }: { view?: View; corpora: Corpus[] }) {
  const corpus = useCorpus();
  const obstacle = obstacleTo(view, corpus, corpora);
  const fault = view && !obstacle ? faultInAddress(view.parameters(corpus)) : undefined;
  if (view && !obstacle && !fault) return <view.Page />;
  return (
    <>
      <Heading text={view?.title ?? 'Not found'} />
      {obstacle && <Notice text={obstacle} />}
      {fault && (
        <Notice text={fault.message}>
          <a href={linkWith({ [fault.name]: null })}>Go on without it.</a>
        </Notice>
      )}
    </>
  );
}
