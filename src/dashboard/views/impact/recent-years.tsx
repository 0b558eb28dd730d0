import { useCorpus } from '../../api.js';
import { linkWith } from '../../route.js';
import type { Selection } from './selection.js';

/** Says what becomes of the years that are too recent to have gathered citations, and offers the other way. */
export function RecentYears({ recentYears, outcome, filter }: Selection & { recentYears: number[] }) {
  const { years } = useCorpus();
  const { fromYear = -Infinity, toYear } = filter;
  const first = recentYears.at(0);
  if (first === undefined || outcome || Number(toYear) < first) return null;
  const withoutThem = linkWith({ to: null, from: fromYear < first ? filter.fromYear : null });
  const areAll = fromYear >= first;
  return (
    <>
      {areAll ? 'All the selected papers' : `Papers from ${first} on`} are too recent for their citations to
      say much
      {toYear === undefined ? (
        <>
          , and are left out of figures about hits:{' '}
          <a href={linkWith({ to: years.at(-1)?.year })}>count them anyway</a>
          {areAll && [', or ', <a href={withoutThem}>take the earlier years</a>]}.
        </>
      ) : (
        [': ', <a href={withoutThem}>leave them out</a>, '.']
      )}
    </>
  );
}
