import { Table } from '../../parts/table.js';
import { linkWith, withItem } from '../../route.js';
import { percent, rankText } from '../../words.js';
import type { Draft, Suggestion } from './idea-query.js';

const Likeliest = ({
  label,
  name,
  suggestions,
}: {
  label: string;
  name: string;
  suggestions: Suggestion[];
}) =>
  suggestions.length > 0 && (
    <Table
      label={label}
      columns={[label, 'Chance']}
      rows={suggestions.map(({ node, probability }) => [
        <a href={linkWith(withItem(name, node.id))}>{node.name}</a>,
        percent(probability),
      ])}
    />
  );

const rankOf = ({ novelty }: Draft['nearest'][number]) => novelty.expedition.adjustedPercentile ?? 0;

export function Suggestions({ draft }: { draft: Draft }) {
  const venues = new Map(
    [...draft.nearest, ...draft.furthest.toReversed()].map((row) => [row.venue.id, row]),
  );
  return (
    <>
      <h2 class="part">What could join it</h2>
      <div class="suggestions">
        <Likeliest label="Likeliest next keyword" name="concepts" suggestions={draft.moreConcepts} />
        <Likeliest label="Likeliest next journal" name="contexts" suggestions={draft.moreContexts} />
        {venues.size > 0 ? (
          <Table
            label="Nearest and furthest venues"
            columns={['Nearest and furthest venues', 'Expedition']}
            rows={[...venues.values()]
              .sort((first, second) => rankOf(first) - rankOf(second))
              .map(({ venue, novelty }) => [
                <a href={linkWith({ venue: venue.id })}>{venue.name}</a>,
                rankText(novelty.expedition.adjustedPercentile),
              ])}
          />
        ) : (
          <p class="note">Add an author with earlier papers to see the nearest and furthest venues.</p>
        )}
      </div>
    </>
  );
}
