import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { useQuery } from '../api.js';
import { describeMatches, MOST_MATCHES, SEARCHES, type Match, type SearchKind } from './search-kinds.js';

interface SearchProps {
  label: string;
  kind: SearchKind;
  placeholder?: string;
  initialText?: string;
  onPick: (id: string, typed: string) => void;
}

/** A text box with completion, as an ARIA combobox. */
export function Search({
  label,
  kind,
  placeholder = 'Type to search',
  initialText = '',
  onPick,
}: SearchProps) {
  const id = useId();
  const [text, setText] = useState(initialText);
  const [active, setActive] = useState(0);
  const [hasFocus, setHasFocus] = useState(false);
  const [isEntered, setIsEntered] = useState(false);
  const { data, error, isLoading } = useQuery<{ matches: Match[] }>(
    `query Search($corpus: String!, $text: String!) { corpus(name: $corpus) { matches: ${SEARCHES[kind]} } }`,
    hasFocus && text.trim() ? { text: text.trim() } : null,
  );
  const matches = describeMatches(data?.matches ?? []);
  const isOpen = matches.length > 0;

  function type(typed: string) {
    setText(typed);
    setActive(0);
    setIsEntered(false);
  }

  function pick(match: { id: string }) {
    type('');
    onPick(match.id, text);
  }

  // Enter may come before the matches do.
  useLayoutEffect(() => {
    if (!isEntered || isLoading) return;
    setIsEntered(false);
    if (isOpen) pick(matches[Math.min(active, matches.length - 1)]);
  });

  function move(step: number) {
    const next = (active + step + matches.length) % matches.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') type('');
    else if (event.key === 'Enter') setIsEntered(true);
    else if (event.key === 'ArrowDown' && isOpen) move(1);
    else if (event.key === 'ArrowUp' && isOpen) move(-1);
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
        placeholder={placeholder}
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
      <div class="matches" hidden={!data && !error} onMouseDown={(event) => event.preventDefault()}>
        <ul
          id={`${id}-list`}
          role="listbox"
          tabIndex={-1}
          aria-label={`${label}: matches`}
          aria-busy={isLoading}
          hidden={!isOpen}
        >
          {matches.map((match, index) => (
            <li
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => pick(match)}
            >
              {match.name}
              <small>{match.detail}</small>
            </li>
          ))}
        </ul>
        {matches.length === MOST_MATCHES && (
          <p>These are the first {MOST_MATCHES}. Type more to narrow them.</p>
        )}
        {!isOpen && !isLoading && (
          <p role="status">{error?.message ?? `Nothing in this corpus is like “${text.trim()}”.`}</p>
        )}
      </div>
    </div>
  );
}
