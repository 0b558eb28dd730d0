import type { ComponentChildren } from 'preact';
import { retryAll, TOKEN_KEY, type Failure, type Query } from '../api.js';

/** Sets `commands` as code, as the API's messages mark them. */
export const withCode = (text: string) =>
  text.split('`').map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));

export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <p class="notice" role="status">
      {withCode(text)} {children}
    </p>
  );
}

function TokenForm() {
  function keep(event: Event) {
    event.preventDefault();
    localStorage.setItem(TOKEN_KEY, new FormData(event.target as HTMLFormElement).get('token') as string);
    location.reload();
  }
  const problem = localStorage.getItem(TOKEN_KEY)
    ? 'The server refused that token.'
    : 'This server needs a token.';
  return (
    <form onSubmit={keep}>
      <Notice text={`${problem} Enter its \`SURPRISAL_TOKEN\`, which this browser will keep.`} />
      <div class="controls">
        <label>
          Token
          <input name="token" type="password" pattern="[ -~]+" required />
        </label>
        <button>Open</button>
      </div>
    </form>
  );
}

export function Problem({ error }: { error: Failure }) {
  if (error.extensions?.code === 'UNAUTHENTICATED') return <TokenForm />;
  return (
    <Notice text={error.message}>
      <button onClick={retryAll}>Try again</button>
    </Notice>
  );
}

/** A query's data, or why there is none. Earlier data stays, faded, while the next loads. */
export function Loaded<Data>(props: { query: Query<Data>; children: (data: Data) => ComponentChildren }) {
  const { data, error, isLoading } = props.query;
  return (
    <div aria-busy={isLoading}>
      {error && <Problem error={error} />}
      {data ? props.children(data) : isLoading && <p class="loading">Loading…</p>}
    </div>
  );
}
