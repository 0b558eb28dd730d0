import { useEffect, useRef, useState } from 'preact/hooks';
import { send, useCorpus, type Answer } from '../api.js';
import { Select } from '../parts/controls.js';
import { Notice } from '../parts/status.js';
import { linkTo, param, setParams } from '../route.js';
import type * as EditorModule from './editor.js';

const FIRST_EXAMPLE = 'most-surprising-papers';

async function answerTo(query: string, variables: string): Promise<Answer<unknown>> {
  try {
    return await send({ query, variables: JSON.parse(variables.trim() || '{}') as object });
  } catch {
    return { errors: [{ message: 'The variables are not JSON. Write them like { "corpus": "demo" }.' }] };
  }
}

function Workbench({ examples, createEditor }: typeof EditorModule) {
  const example = param('query') ? undefined : (param('example') ?? FIRST_EXAMPLE);
  const text = param('query') ?? examples[example ?? ''] ?? '';
  const corpus = useCorpus().name;
  const given = param('variables') ?? JSON.stringify({ corpus }, null, 2);
  const [variables, setVariables] = useState(given);
  const [result, setResult] = useState<string>();
  const [isRunning, setIsRunning] = useState(false);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<ReturnType<typeof createEditor>>(null);
  const typed = () => editor.current?.state.doc.toString();

  useEffect(() => setVariables(given), [given]);
  useEffect(() => {
    // Running a query puts it in the URL, which must not reset the cursor or the history of edits.
    if (typed() === text || !parent.current) return;
    editor.current?.destroy();
    editor.current = createEditor(parent.current, text);
    setResult(undefined);
  }, [text]);
  useEffect(() => () => editor.current?.destroy(), []);

  async function run() {
    if (isRunning) return;
    const query = typed() ?? '';
    setParams(query === text ? { variables } : { query, variables, example: null });
    setIsRunning(true);
    const answer = await answerTo(query, variables);
    if (typed() === query) setResult(JSON.stringify(answer, null, 2));
    setIsRunning(false);
  }

  function runOnControlEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void run();
  }

  return (
    <div onKeyDownCapture={runOnControlEnter}>
      <div class="panel controls">
        <Select
          label="Example"
          value={example}
          none={example ? undefined : 'Your own'}
          options={Object.keys(examples)}
          onChange={(chosen) => location.assign(linkTo('query', { example: chosen }))}
        />
        <button class="primary" onClick={() => void run()}>
          Run
        </button>
      </div>
      <div class="workbench">
        <div>
          <div ref={parent} />
          <label>
            Variables
            <textarea
              rows={5}
              spellcheck={false}
              value={variables}
              onInput={(event) => setVariables(event.currentTarget.value)}
            />
          </label>
        </div>
        <pre role="region" aria-label="Result" aria-busy={isRunning} tabIndex={0}>
          {result ?? 'Press Run, or Ctrl+Enter.'}
        </pre>
      </div>
    </div>
  );
}

export function QueryView() {
  const [loaded, setLoaded] = useState<typeof EditorModule | 'failed'>();
  useEffect(() => void import('./editor.js').then(setLoaded, () => setLoaded('failed')), []);
  return (
    <>
      <h1>Query</h1>
      <p class="lead">
        Ask the GraphQL API directly. Ctrl+Space lists the fields that fit, each with its definition.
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
