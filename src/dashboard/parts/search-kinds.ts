// What can be searched for, and how a match is told from others of its name.
import { counted } from '../../common/format.js';
import type { Name } from '../api.js';

interface Work {
  year: number;
  venue: Name | null;
}

export interface Match {
  id: string;
  name: string | null;
  paperCount?: number;
  authors?: Name[];
  year?: number;
  venue?: Name | null;
  latest?: { nodes: Work[] };
}

/** Enough to show a namesake, or the paper of a common title. */
export const MOST_MATCHES = 30;

const ASKED = `text: $text, first: ${MOST_MATCHES}`;

const valuesOf = (attribute: string) =>
  `attributeValues(attribute: ${attribute}, ${ASKED}) { id: name name paperCount }`;

export const AUTHOR_MATCH =
  'id name paperCount latest: papers(orderBy: { by: YEAR }, first: 1) { nodes { year venue { name } } }';

export const SEARCHES = {
  paper: `searchPapers(${ASKED}) { id name: title year venue { name } authors { name } }`,
  author: `searchAuthors(${ASKED}) { ${AUTHOR_MATCH} }`,
  concept: `searchConcepts(${ASKED}) { id name paperCount }`,
  context: `searchContexts(${ASKED}) { id name paperCount }`,
  venue: `venues(${ASKED}) { id name paperCount: publishedCount }`,
  venueName: valuesOf('VENUE'),
  funder: valuesOf('FUNDER'),
  institution: valuesOf('INSTITUTION'),
};

export type SearchKind = keyof typeof SEARCHES;

export const sourceOf = ({ venue, year }: Partial<Work>): string =>
  [venue?.name, year].filter(Boolean).join(', ');

export function detailOf(match: Match): string {
  const { paperCount, authors = [], latest } = match;
  return [
    authors.length > 0 && `${authors[0].name}${authors.length > 1 ? ' and others' : ''}`,
    sourceOf(match),
    paperCount !== undefined && counted(paperCount, 'paper'),
    latest?.nodes[0] && `last in ${sourceOf(latest.nodes[0])}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Rows that would read alike get their ids. */
export function describeMatches(matches: Match[]) {
  const rows = matches.map((match) => ({
    id: match.id,
    name: match.name ?? match.id,
    detail: detailOf(match),
  }));
  return rows.map((row) =>
    rows.some((other) => other !== row && other.name === row.name && other.detail === row.detail)
      ? { ...row, detail: `${row.detail} · ${row.id}` }
      : row,
  );
}
