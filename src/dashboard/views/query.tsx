import { useEffect, useState } from 'preact/hooks';
import { Heading } from '../parts/heading.js';
import { Notice } from '../parts/status.js';
import type * as EditorModule from './query/editor.js';
import { Workbench } from './query/workbench.js';

export function QueryView() {
  const [loaded, setLoaded] = useState<typeof EditorModule | 'failed'>();
  useEffect(() => void import('./query/editor.js').then(setLoaded, () => setLoaded('failed')), []);
  return (
    <>
      <Heading text="Query" />
      <p class="intro">
        Ask the GraphQL API directly. Ctrl+Space lists the fields that fit, and <code>$corpus</code> is the
        corpus that is chosen above.
      </p>
      {loaded === 'failed' ? (
        <Notice text="The editor did not load. Check that `surprisal serve` is running, then reload the page." />
      ) : loaded ? (
        <Workbench {...loaded} />
      ) : (
        <p class="loading" aria-busy>
          Loading…
        </p>
      )}
    </>
  );
}
