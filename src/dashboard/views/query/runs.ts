import { useState } from 'preact/hooks';
import { send, type Answer } from '../../api.js';

export interface Question {
  query: string;
  variables: string;
  corpus: string;
}

export interface Result {
  json: string;
  /** What the JSON does not say plainly. */
  notices: string[];
}

function parseVariables(text: string): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = JSON.parse(text.trim() || '{}');
    return parsed?.constructor === Object ? (parsed as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** GraphQL ignores a variable that is not declared, and answers a wrong corpus with a bare null. */
function noticesOn(
  query: string,
  given: Record<string, unknown>,
  { data, errors = [] }: Answer<object>,
): string[] {
  const declared = new Set(query.match(/(?<=\$)\w+(?=\s*:)/g));
  const ignored = Object.keys(given).filter((name) => name !== 'corpus' && !declared.has(name));
  const lacksCorpus = errors.length === 0 && data && 'corpus' in data && data.corpus === null;
  const name = /corpus\s*\(\s*name:\s*"([^"]*)"/.exec(query)?.[1] ?? String(given.corpus);
  return [
    ...ignored.map((variable) => `The query has no variable “${variable}”, so its value was ignored.`),
    ...(lacksCorpus ? [`No corpus is named “${name}”.`] : []),
    ...errors.slice(0, 1).map(({ message }) => message),
  ];
}

async function resultOf({ query, variables, corpus }: Question): Promise<Result> {
  const parsed = parseVariables(variables);
  if (!parsed)
    return { json: '', notices: ['The variables are not a JSON object. Write them like { "year": 2020 }.'] };
  const given = { corpus, ...parsed };
  const answer = await send<object>({ query, variables: given });
  return { json: JSON.stringify(answer, null, 2), notices: noticesOn(query, given, answer) };
}

/** Keeps each result with its question, so that none is ever shown as the answer to another. */
export function useRuns(question: Question) {
  const [runs, setRuns] = useState(new Map<string, Result | 'running'>());
  const [latest, setLatest] = useState<Result>();
  const key = JSON.stringify(question);
  const own = runs.get(key);

  async function run() {
    if (own === 'running') return;
    const keep = (value: Result | 'running') => setRuns((kept) => new Map(kept).set(key, value));
    keep('running');
    const result = await resultOf(question);
    keep(result);
    setLatest(result);
  }

  const isRunning = own === 'running';
  return {
    run,
    isRunning,
    result: isRunning ? undefined : (own ?? latest),
    isOutdated: !own && Boolean(latest),
  };
}
