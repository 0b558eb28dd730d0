import * as Plot from '@observablehq/plot';
import { useQuery, type Named, type Query } from '../api.js';
import { Chart } from '../charts/chart.js';
import { BLUE, PALE, PERCENTILE_AXIS, RANKING_KEY, reference, VERMILION } from '../charts/theme.js';
import { Chip } from '../parts/controls.js';
import { ScoreCards, SCORES_FRAGMENT, type Scores } from '../parts/scores.js';
import { Search } from '../parts/search.js';
import { Loaded, Notice } from '../parts/status.js';
import { Table } from '../parts/table.js';
import { linkWith, listParam, param, setParams } from '../route.js';
import { fixed, FIVE_MEASURES, measureName, percent } from '../words.js';

const IDEA = `query Idea($corpus: String!, $concepts: [String!]!, $contexts: [String!]!, $authors: [String!]!, $venue: String) {
  corpus(name: $corpus) {
    draft(concepts: $concepts, contexts: $contexts, authors: $authors, venue: $venue) {
      year cohortYear
      concepts { id name }
      contexts { id name }
      authors { id name }
      venue { id name }
      unmatched { name }
      novelty {
        ...Scores
        content { explanation { unknown { name } } }
        context { explanation { unknown { name } } }
        team { explanation { authorsWithoutHistory { name } } }
      }
      moreConcepts: completions(hypergraph: CONTENT, first: 8) { ...Suggestion }
      moreContexts: completions(hypergraph: CONTEXT, first: 8) { ...Suggestion }
      nearest: byVenue(order: NEAREST, first: 4) { ...Destination }
      furthest: byVenue(order: FURTHEST, first: 4) { ...Destination }
    }
  }
}

fragment Suggestion on Completion { node { id name } probability novelty }

fragment Destination on Draft {
  venue { id name }
  novelty { expedition { percentile adjustedPercentile } }
}

${SCORES_FRAGMENT}`;

type Explained<List extends string> = { explanation: Record<List, { name: string }[]> | null };
type Suggestion = { node: Named; probability: number; novelty: number | null };
type Destination = {
  venue: Named;
  novelty: { expedition: Record<'percentile' | 'adjustedPercentile', number | null> };
};

interface Draft extends Record<'concepts' | 'contexts' | 'authors', Named[]> {
  year: number;
  cohortYear: number | null;
  venue: Named | null;
  unmatched: { name: string }[];
  novelty: Scores &
    Record<'content' | 'context', Explained<'unknown'>> & { team: Explained<'authorsWithoutHistory'> };
  moreConcepts: Suggestion[];
  moreContexts: Suggestion[];
  nearest: Destination[];
  furthest: Destination[];
}

const PARTS = [
  ['concepts', 'Concepts', 'searchConcepts'],
  ['contexts', 'Cited journals', 'searchContexts'],
  ['authors', 'Authors', 'searchAuthors'],
  ['venue', 'Venue', 'searchContexts'],
] as const;

type Part = (typeof PARTS)[number][0];

const adding = (part: Part, id: string) => ({
  [part]: part === 'venue' ? id : [...new Set([...listParam(part), id])],
});

function Parts({ draft }: { draft?: Draft }) {
  return (
    <div class="panel parts">
      {PARTS.map(([part, label, field]) => (
        <div>
          <Search label={label} field={field} onPick={(id) => setParams(adding(part, id))} />
          {listParam(part).map((id) => (
            <Chip
              name={[draft?.[part] ?? []].flat().find((node) => node.id === id)?.name ?? id}
              onRemove={() => setParams({ [part]: listParam(part).filter((other) => other !== id) })}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

function Results({ draft: { unmatched, novelty } }: { draft: Draft }) {
  const unknown = [novelty.content, novelty.context].flatMap(({ explanation }) => explanation?.unknown ?? []);
  const leftOut = (reason: string, things: { name: string }[]) =>
    things.length > 0 && (
      <Notice text={`Left out ${reason}: ${things.map(({ name }) => name).join('; ')}.`} />
    );
  return (
    <>
      {leftOut('as not found in the corpus', unmatched)}
      {leftOut('as too rare for the model to know', unknown)}
      {leftOut(
        'for having no earlier paper in a known venue',
        novelty.team.explanation?.authorsWithoutHistory ?? [],
      )}
      <ScoreCards scores={novelty} />
    </>
  );
}

const Ranks = ({ query }: { query: Query<{ draft: Draft }> }) => (
  <Chart
    title="Where the idea would rank"
    query={query}
    rows={({ draft }) => {
      const rows = FIVE_MEASURES.map((measure) => ({ measure, ...draft.novelty[measure] }));
      return rows.some(({ percentile }) => percentile !== null) ? rows : [];
    }}
    empty="Add two concepts, two cited journals or an author, or start from a suggestion below."
    caption={({ draft: { year, cohortYear } }) =>
      `Scored by the model for ${year}${cohortYear === null ? '' : `, and ranked among the papers of ${cohortYear}`}.`
    }
    drawing={(rows) => ({
      height: 180,
      marginLeft: 72,
      marginTop: 8,
      key: RANKING_KEY.slice(0, 2),
      x: { ...PERCENTILE_AXIS, label: 'Novelty percentile' },
      y: { domain: FIVE_MEASURES, tickFormat: measureName, tickSize: 0, grid: true },
      marks: [
        reference(50, Plot.ruleX),
        Plot.ruleY(rows, {
          y: 'measure',
          x1: 'percentile',
          x2: 'adjustedPercentile',
          stroke: PALE,
          strokeWidth: 3,
        }),
        Plot.dot(rows, { y: 'measure', x: 'percentile', fill: BLUE, r: 6, className: 'RAW' }),
        Plot.dot(rows, {
          y: 'measure',
          x: 'adjustedPercentile',
          fill: VERMILION,
          r: 4.5,
          className: 'ADJUSTED',
        }),
      ],
    })}
  />
);

function Suggestions({ draft }: { draft: Draft }) {
  const link = (part: Part, { id, name }: Named) => <a href={linkWith(adding(part, id))}>{name}</a>;
  const likeliest = (part: Part, label: string, suggestions: Suggestion[]) =>
    suggestions.length > 0 && (
      <Table
        label={label}
        columns={[label, 'Chance', 'New score']}
        rows={suggestions.map(({ node, probability, novelty }) => [
          link(part, node),
          percent(probability),
          fixed(novelty, 2),
        ])}
      />
    );
  const venues = new Map(
    [...draft.nearest, ...draft.furthest.toReversed()].map((row) => [row.venue.id, row]),
  );
  return (
    <div class="suggestions">
      {likeliest('concepts', 'Likeliest next concept', draft.moreConcepts)}
      {likeliest('contexts', 'Likeliest next journal', draft.moreContexts)}
      {venues.size > 0 ? (
        <Table
          label="Venues by expedition percentile"
          columns={['Venues, by expedition', 'Raw', 'Adjusted']}
          rows={[...venues.values()].map(({ venue, novelty: { expedition } }) => [
            link('venue', venue),
            fixed(expedition.percentile),
            fixed(expedition.adjustedPercentile),
          ])}
        />
      ) : (
        <p class="note">Add an author with earlier papers to see the nearest and furthest venues.</p>
      )}
    </div>
  );
}

export function IdeaView() {
  const query = useQuery<{ draft: Draft }>(IDEA, {
    concepts: listParam('concepts'),
    contexts: listParam('contexts'),
    authors: listParam('authors'),
    venue: param('venue'),
  });
  return (
    <>
      <h1>Try an idea</h1>
      <p class="lead">
        Describe a paper that has not been written, and see how surprising the newest model finds it.
      </p>
      <Parts draft={query.data?.draft} />
      <Loaded query={query}>
        {(data) => (
          <>
            <Results {...data} />
            <Ranks query={query} />
            <Suggestions {...data} />
          </>
        )}
      </Loaded>
    </>
  );
}
