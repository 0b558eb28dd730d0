import { useId, useState } from 'preact/hooks';
import { counted } from '../../common/format.js';
import { useQuery } from '../api.js';
import { titleOf } from '../words.js';

const FIELDS = {
  searchPapers: 'id title year',
  searchAuthors: 'id name paperCount',
  searchConcepts: 'id name paperCount',
  searchContexts: 'id name paperCount',
  venues: 'id name paperCount: publishedCount',
};

type Match =
  { id: string; name: string; paperCount: number } | { id: string; title: string | null; year: number };

interface SearchProps {
  label: string;
  /** The field of `Corpus` that finds the matches. */
  field: keyof typeof FIELDS;
  onPick: (id: string) => void;
}

const describe = (match: Match) =>
  'year' in match ? [titleOf(match), match.year] : [match.name, counted(match.paperCount, 'paper')];

/** A text box with completion, as an ARIA combobox. */
export function Search({ label, field, onPick }: SearchProps) {
  const id = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const [hasFocus, setHasFocus] = useState(false);
  const { data, error, isLoading } = useQuery<{ matches: Match[] }>(
    `query Search($corpus: String!, $text: String!) {
      corpus(name: $corpus) { matches: ${field}(text: $text, first: 8) { ${FIELDS[field]} } }
    }`,
    hasFocus && text.trim() ? { text } : null,
  );
  const matches = data?.matches ?? [];
  const isOpen = matches.length > 0;

  function type(typed: string) {
    setText(typed);
    setActive(0);
  }

  function pick(match: Match) {
    type('');
    onPick(match.id);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') type('');
    else if (!isOpen) return;
    else if (event.key === 'ArrowDown') setActive((active + 1) % matches.length);
    else if (event.key === 'ArrowUp') setActive((active + matches.length - 1) % matches.length);
    else if (event.key === 'Enter' && !isLoading) pick(matches[Math.min(active, matches.length - 1)]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="field search">
      <label for={id}>{label}</label>
      <input
        id={id}
        role="combobox"
        autocomplete="off"
        placeholder="Type to search"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={`${id}-list`}
        aria-activedescendant={isOpen ? `${id}-${active}` : undefined}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
      />
      {/* Pressing on the list would take the focus, and so close it before the click. */}
      <ul
        id={`${id}-list`}
        role="listbox"
        aria-label={`${label}: matches`}
        aria-busy={isLoading}
        hidden={!isOpen}
        onMouseDown={(event) => event.preventDefault()}
      >
        {matches.map((match, index) => (
          <li
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => pick(match)}
          >
            {describe(match).map((part) => (
              <span>{part}</span>
            ))}
          </li>
        ))}
      </ul>
      {!isOpen && (data || error) && (
        <p role="status">{error?.message ?? 'No match. Try the start of a word.'}</p>
      )}
    </div>
  );
}
