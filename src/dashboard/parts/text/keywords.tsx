import type { ComponentChildren } from 'preact';
import type { Name } from '../../api.js';
import { linkTo } from '../../route.js';
import { someNames } from '../../words.js';
import { MarkedText, type ConceptUse } from './marked-text.js';

export const NEW_WORDS = 'newConcepts { name } newPhrases setAsideConcepts { name }';

export interface Words {
  conceptUses: ConceptUse[];
  newConcepts: Name[];
  newPhrases: string[];
  setAsideConcepts: Name[];
}

const MOST_NAMES = 15;

function Terms({ terms }: { terms: Record<string, string | ComponentChildren[]> }) {
  return (
    <dl class="terms">
      {Object.entries(terms).map(
        ([term, names]) =>
          names.length > 0 && (
            <div>
              <dt>{term}</dt>
              <dd>{names}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The abstract and keywords of a paper or an idea. */
export function About({ abstract, conceptUses, setAsideConcepts }: Words & { abstract?: string | null }) {
  const links = (origin: ConceptUse['origin']) =>
    conceptUses
      .filter((use) => use.origin === origin)
      .map(({ concept }, index) => [
        index > 0 && '; ',
        <a href={linkTo('map', { node: concept.id })}>{concept.name}</a>,
      ]);
  const terms = {
    'Keywords given': links('GIVEN'),
    'Found in the text': links('FOUND'),
    'Too general to score': someNames(setAsideConcepts, MOST_NAMES),
  };
  return (
    <section aria-label="What it is about">
      <h2>What it is about</h2>
      {abstract ? (
        <MarkedText text={abstract} uses={conceptUses} />
      ) : (
        <p class="note">There is no abstract.</p>
      )}
      <Terms terms={terms} />
    </section>
  );
}

export function WhatIsNew({ newConcepts, newPhrases }: Words) {
  if (newConcepts.length + newPhrases.length === 0) return null;
  const phrases = newPhrases.map((name) => ({ name }));
  const terms = {
    'Keywords in under five earlier papers, which the scores leave out': someNames(newConcepts, MOST_NAMES),
    'Phrases that no earlier paper featured': someNames(phrases, MOST_NAMES),
  };
  return (
    <section aria-label="What was new">
      <h2>What was new to this corpus</h2>
      <Terms terms={terms} />
    </section>
  );
}
