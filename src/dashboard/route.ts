// The whole state of the page is in its URL: #/view?name=value

export type Params = Record<string, string | number | string[] | null | undefined>;

const routeUrl = (hash = location.hash) => new URL(hash.replace(/^#\/*/, '/'), 'route:/');

export const paramNames = (): string[] => [...new Set(routeUrl().searchParams.keys())];

export const currentView = (): string => routeUrl().pathname.slice(1);

export const param = (name: string): string | undefined => routeUrl().searchParams.get(name) || undefined;

export const listParam = (name: string): string[] => routeUrl().searchParams.getAll(name);

export const integerParam = (name: string): number | undefined =>
  /^-?\d+$/.test(param(name) ?? '') ? Number(param(name)) : undefined;

/** One of the keys of `choices`: the first, unless the URL names another. */
export function choiceParam<Choice extends string>(name: string, choices: Record<Choice, unknown>): Choice {
  const keys = Object.keys(choices) as Choice[];
  return keys.find((key) => key === param(name)) ?? keys[0];
}

function hashOf(view: string, search: URLSearchParams, changes: Params): string {
  for (const [name, values] of Object.entries(changes)) {
    search.delete(name);
    for (const value of [values ?? []].flat()) if (value !== '') search.append(name, String(value));
  }
  return `#/${view}${search.size > 0 ? '?' : ''}${search}`;
}

/** A link to another view of the same corpus. */
export const linkTo = (view: string, params: Params = {}): string =>
  hashOf(view, new URLSearchParams(), { corpus: param('corpus'), ...params });

/** A link to this view with some parameters changed. A list then starts at its first page, unless `after` is given. */
export const linkWith = (changes: Params): string =>
  hashOf(currentView(), routeUrl().searchParams, { after: null, ...changes });

/** The address `link`, for another corpus. */
export function linkInCorpus(link: string, corpus: string | undefined): string {
  const { pathname, searchParams } = routeUrl(link);
  return hashOf(pathname.slice(1), searchParams, { corpus, after: null });
}

export const setParams = (changes: Params): void => location.assign(linkWith(changes));

/** Like `setParams`, without a new step for Back to undo. */
export function replaceParams(changes: Params): void {
  history.replaceState(history.state, '', linkWith(changes));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export const withItem = (name: string, item: string): Params => ({
  [name]: [...new Set([...listParam(name), item])],
});

export const withoutItem = (name: string, item: string): Params => ({
  [name]: listParam(name).filter((other) => other !== item),
});
