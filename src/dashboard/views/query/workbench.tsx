import { useLayoutEffect, useRef } from 'preact/hooks';
import { useCorpus } from '../../api.js';
import { Select } from '../../parts/controls.js';
import { Notice } from '../../parts/status.js';
import { useTyping } from '../../parts/typing.js';
import { param, replaceParams, setParams } from '../../route.js';
import type * as EditorModule from './editor.js';
import { useRuns } from './runs.js';

const FIRST_EXAMPLE = 'most-surprising-papers';
/** In place of an example's name. The reader's own query stays in the address while an example is shown. */
const OWN = 'own';

interface EditorProps extends Pick<typeof EditorModule, 'createEditor'> {
  typing: ReturnType<typeof useTyping>;
}

function Editor({ createEditor, typing: { text, setText, flush } }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<ReturnType<typeof createEditor>>(null);
  useLayoutEffect(() => {
    editor.current = createEditor(parent.current as Element, setText);
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const doc = editor.current?.state.doc;
    if (doc && doc.toString() !== text)
      editor.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);
  return <div ref={parent} onFocusOut={flush} />;
}

export function Workbench({ examples, createEditor }: typeof EditorModule) {
  const example = param('example') ?? (param('query') ? OWN : FIRST_EXAMPLE);
  const texts = new Map([[OWN, param('query') ?? ''], ...Object.entries(examples)]);
  // The first edit of an example is a step for Back, since it replaces any earlier query of the reader's.
  const query = useTyping(texts.get(example) ?? '', (text) =>
    (example === OWN ? replaceParams : setParams)({ query: text, example: OWN }),
  );
  const variables = useTyping(param('variables') ?? '', (text) => replaceParams({ variables: text }));
  const corpus = useCorpus().name;
  const { run, isRunning, result, isOutdated } = useRuns({
    query: query.text,
    variables: variables.text,
    corpus,
  });

  function runOnControlEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void run();
  }

  return (
    <div onKeyDownCapture={runOnControlEnter} aria-busy={!query.isSaved || !variables.isSaved}>
      <div class="panel controls">
        <Select
          label="Example"
          value={example}
          options={[...texts.keys()].filter((name) => name !== OWN || param('query'))}
          textOf={(name) => (name === OWN ? 'Your own query' : name)}
          onChange={(chosen) => setParams({ example: chosen })}
        />
        <button class="primary" onClick={() => void run()}>
          Run
        </button>
      </div>
      {!texts.has(example) && <Notice text={`There is no example named “${example}”. Choose one above.`} />}
      <div class="columns workbench">
        <div>
          <Editor createEditor={createEditor} typing={query} />
          <label>
            Variables
            <textarea
              rows={3}
              spellcheck={false}
              placeholder='{ "measure": "CONTENT" }'
              value={variables.text}
              onInput={(event) => variables.setText(event.currentTarget.value)}
              onBlur={variables.flush}
            />
          </label>
        </div>
        <div class="answer">
          {isOutdated ? (
            <Notice text="This is the result of an earlier query. Press Run for the one that is shown." />
          ) : (
            result?.notices.map((text) => <Notice text={text} />)
          )}
          <pre
            role="region"
            aria-label="Result"
            class={isOutdated ? 'outdated' : ''}
            aria-busy={isRunning}
            tabIndex={0}
          >
            {result?.json ?? (isRunning ? 'Running…' : 'Press Run, or Ctrl+Enter.')}
          </pre>
        </div>
      </div>
    </div>
  );
}
