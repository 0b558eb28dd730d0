import type { ComponentChildren } from 'preact';
import type { Named } from '../../api.js';

export const CONCEPT_USES = 'conceptUses { concept { id name } origin mentions { field start end text } }';

export interface ConceptUse {
  concept: Named;
  origin: 'GIVEN' | 'FOUND';
  mentions: { field: 'TITLE' | 'ABSTRACT'; start: number; end: number; text: string }[];
}

/** An abstract, with the places that name a keyword marked. */
export function MarkedText({ text, uses }: { text: string; uses: ConceptUse[] }) {
  const places = uses
    .flatMap(({ concept, mentions }) => mentions.map((mention) => ({ ...mention, name: concept.name })))
    // While a text is being edited, the places may be those of its last version.
    .filter((place) => place.field === 'ABSTRACT' && text.slice(place.start, place.end) === place.text)
    .sort((first, second) => first.start - second.start || second.end - first.end);
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const place of places) {
    if (place.start < done) continue;
    pieces.push(text.slice(done, place.start), <mark title={place.name}>{place.text}</mark>);
    done = place.end;
  }
  return (
    <p class="abstract">
      {pieces}
      {text.slice(done)}
    </p>
  );
}
