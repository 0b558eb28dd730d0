import type { ComponentChildren } from 'preact';
import { useQuery, type Name, type Named } from '../../api.js';
import { AUTHOR_MATCH, detailOf, type Match } from '../../parts/search-kinds.js';
import { Loaded } from '../../parts/status.js';
import { Table } from '../../parts/table.js';
import { linkTo } from '../../route.js';
import { spanOfYears } from '../../words.js';

const TIES = `query Ties($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    author(id: $id) {
      coauthors(first: 10) { author { id name } paperCount: sharedPaperCount firstYear lastYear }
      affiliations { institution { name } paperCount firstYear lastYear }
    }
  }
}`;

const SIMILAR = `query Similar($corpus: String!, $name: String!) {
  corpus(name: $corpus) { searchAuthors(text: $name, first: 7) { ${AUTHOR_MATCH} } }
}`;

type Tie = Record<'paperCount' | 'firstYear' | 'lastYear', number>;

interface Author {
  coauthors: (Tie & { author: Named })[];
  affiliations: (Tie & { institution: Name })[];
}

const MOST_INSTITUTIONS = 8;

const row = (link: string, name: string | null, detail: string, paperCount?: number) => [
  <>
    <a href={link}>{name}</a>
    <small>{detail}</small>
  </>,
  paperCount,
];

const tieRow = (link: string, name: string, { firstYear, lastYear, paperCount }: Tie) =>
  row(link, name, spanOfYears(firstYear, lastYear), paperCount);

const List = ({ label, rows }: { label: string; rows: ComponentChildren[][] }) =>
  rows.length > 0 && <Table label={label} columns={[label, 'Papers']} rows={rows} />;

export function Ties({ id }: { id: string }) {
  return (
    <Loaded query={useQuery<{ author: Author }>(TIES, { id })}>
      {({ author: { coauthors, affiliations } }) => (
        <div class="stack">
          <List
            label="Closest co-authors"
            rows={coauthors.map((tie) =>
              tieRow(linkTo('author', { id: tie.author.id }), tie.author.name, tie),
            )}
          />
          <List
            label="Main institutions"
            rows={affiliations
              .toSorted((first, second) => second.paperCount - first.paperCount)
              .slice(0, MOST_INSTITUTIONS)
              .map(({ institution: { name }, ...tie }) =>
                tieRow(linkTo('portfolio', { institution: name }), name, tie),
              )}
          />
        </div>
      )}
    </Loaded>
  );
}

/** One person's papers may lie under several of these. */
export function SimilarNames({ id, name }: Named) {
  return (
    <Loaded query={useQuery<{ searchAuthors: Match[] }>(SIMILAR, { name })}>
      {({ searchAuthors }) => (
        <List
          label="Similar names"
          rows={searchAuthors
            .filter((other) => other.id !== id)
            .map(({ paperCount, ...other }) =>
              row(linkTo('author', { id: other.id }), other.name, detailOf(other), paperCount),
            )}
        />
      )}
    </Loaded>
  );
}
