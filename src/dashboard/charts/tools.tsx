import { useState } from 'preact/hooks';
import type { Request } from '../api.js';
import { linkTo } from '../route.js';

function QueryText({ query, variables }: Request) {
  // The editor fills in the corpus that is chosen there.
  const forEditor = JSON.stringify({ ...variables, corpus: undefined }, null, 2);
  return (
    <div class="query-text">
      <pre>{`${query}\n\n${JSON.stringify(variables, null, 2)}`}</pre>
      <a href={linkTo('query', { query, variables: forEditor })}>Open in the editor</a>
    </div>
  );
}

interface ToolsProps {
  request: Request;
  canSave: boolean;
  /** What each button does, by its text. */
  savers: Record<string, () => unknown>;
}

/** The links under a chart. */
export function Tools({ request, canSave, savers }: ToolsProps) {
  const [showsQuery, setShowsQuery] = useState(false);
  return (
    <>
      <div class="tools">
        {Object.entries(savers).map(([text, save]) => (
          <button class="link" disabled={!canSave} onClick={save}>
            {text}
          </button>
        ))}
        <button class="link" aria-expanded={showsQuery} onClick={() => setShowsQuery(!showsQuery)}>
          Query
        </button>
      </div>
      {showsQuery && <QueryText {...request} />}
    </>
  );
}
