import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';

export interface Request {
  query: string;
  variables?: object;
}

export interface Failure {
  message: string;
  extensions?: { code?: string };
}

export interface Answer<Data> {
  data?: Data;
  errors?: Failure[];
}

export interface Named {
  id: string;
  name: string;
}

export interface Name {
  name: string;
}

export interface Corpus {
  name: string;
  paperCount: number;
  isSynthetic: boolean;
  years: { year: number }[];
  model: { id: string; CONTENT: number[]; CONTEXT: number[]; rivals: { measure: string }[] } | null;
}

export const CORPORA = `query Corpora {
  corpora {
    name paperCount isSynthetic
    years { year }
    model {
      id
      CONTENT: years(hypergraph: CONTENT)
      CONTEXT: years(hypergraph: CONTEXT)
      rivals { measure }
    }
  }
}`;

export const NO_CORPUS: Corpus = { name: '', paperCount: 0, isSynthetic: false, years: [], model: null };

/** The corpus that the page shows. */
export const ShownCorpus = createContext(NO_CORPUS);

export const useCorpus = (): Corpus => useContext(ShownCorpus);

export const TOKEN_KEY = 'surprisal-token';

const UNANSWERED = 'The server did not answer. Check that `surprisal serve` is running.';

/** Never rejects: a failure is an answer too. */
export async function send<Data>(request: Request, signal?: AbortSignal): Promise<Answer<Data>> {
  const token = localStorage.getItem(TOKEN_KEY);
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  try {
    const response = await fetch('graphql', {
      method: 'POST',
      headers,
      body: JSON.stringify(request),
      signal,
    });
    return (await response.json()) as Answer<Data>;
  } catch {
    return { errors: [{ message: UNANSWERED }] };
  }
}

export interface Query<Data> {
  request: Request;
  /** The query's one root field. While loading, it is that of the request before. */
  data?: Data;
  error?: Failure;
  isLoading: boolean;
}

const GONE: Failure = { message: 'This corpus is no longer served. Reload the page.' };

const retries = new EventTarget();

/** What failed together, as when the server restarts, is asked again together. */
export const retryAll = (): void => void retries.dispatchEvent(new Event('retry'));

/** Asks whenever the query or its variables change. `$corpus` is filled in. With null, nothing is asked. */
export function useQuery<Data>(query: string, variables: object | null = {}): Query<Data> {
  const request = { query, variables: { corpus: useCorpus().name, ...variables } };
  const [attempt, setAttempt] = useState(0);
  const key = variables ? JSON.stringify([request, attempt]) : undefined;
  const [last, setLast] = useState<{ key?: string; data?: Data; error?: Failure }>({});

  useEffect(() => {
    if (!last.error) return;
    const retry = () => setAttempt((count) => count + 1);
    retries.addEventListener('retry', retry);
    return () => retries.removeEventListener('retry', retry);
  }, [last]);

  // A plain effect would wait for the next frame.
  useLayoutEffect(() => {
    if (!key) return setLast({});
    const superseded = new AbortController();
    void send<Record<string, Data | null>>(request, superseded.signal).then(({ data, errors }) => {
      if (superseded.signal.aborted) return;
      const [root] = Object.values(data ?? {});
      setLast(errors || !root ? { key, error: errors?.[0] ?? GONE } : { key, data: root });
    });
    return () => superseded.abort();
  }, [key]);

  const isLoading = last.key !== key;
  return { request, data: last.data, error: isLoading ? undefined : last.error, isLoading };
}
