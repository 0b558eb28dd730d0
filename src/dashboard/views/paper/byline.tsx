import { linkTo } from '../../route.js';
import type { Paper } from './paper-query.js';

const MOST_AUTHORS = 20;

const idsOf = (things: { id: string }[]) => things.map(({ id }) => id);

const asIdea = ({ title, abstract, conceptUses, contexts, authors, venue }: Paper) => ({
  title,
  abstract,
  concepts: conceptUses.flatMap(({ origin, concept }) => (origin === 'GIVEN' ? concept.id : [])),
  contexts: idsOf(contexts),
  authors: idsOf(authors),
  venue: venue?.id,
});

export function Byline({ paper }: { paper: Paper }) {
  const { authors, venue, year, doi, documentTypes, labels } = paper;
  const facts = [
    venue?.name,
    year,
    ...documentTypes,
    ...labels,
    doi && (
      <a href={`https://doi.org/${doi.split('/').map(encodeURIComponent).join('/')}`} rel="noreferrer">
        doi:{doi}
      </a>
    ),
    <a href={linkTo('idea', asIdea(paper))}>Try it as an idea of today</a>,
  ];
  return (
    <>
      <p class="byline">
        {authors
          .slice(0, MOST_AUTHORS)
          .map(({ id, name }, index) => [index > 0 && '; ', <a href={linkTo('author', { id })}>{name}</a>])}
        {authors.length > MOST_AUTHORS && ` and ${authors.length - MOST_AUTHORS} more`}
      </p>
      <p class="note">{facts.filter(Boolean).map((fact, index) => [index > 0 && ' · ', fact])}</p>
    </>
  );
}
