import { linkTo, listParam, param, replaceParams, type Params } from '../route.js';
import { Search } from './search.js';

interface FinderProps {
  label: string;
  /** The view that opens a match. */
  kind: 'paper' | 'author';
  placeholder: string;
  params?: Params;
}

/** A search that leads to another page, and is still there after Back. */
export function Finder({ params, ...search }: FinderProps) {
  function open(id: string, typed: string) {
    replaceParams({ search: typed, after: listParam('after') });
    location.assign(linkTo(search.kind, { id, ...params }));
  }
  return <Search {...search} initialText={param('search')} onPick={open} />;
}
