// Every view of the dashboard and every filter, as addresses that suit a served corpus.

export const RUNS = 5;

const SAMPLES = `query ($corpus: String!) {
  corpus(name: $corpus) {
    years { year }
    authors: searchAuthors(first: 1) { id }
    venues(first: ${RUNS + 1}) { id name }
    concepts: searchConcepts(first: ${RUNS}) { id }
    types: attributeValues(attribute: DOCUMENT_TYPE, first: ${RUNS}) { name }
    papers(orderBy: { by: SURE_NOVELTY, measure: CONTEXT }, filter: { isStray: false }, first: 20) {
      pageInfo { endCursor }
      nodes { id title abstract contexts { name } }
    }
  }
}`;

type Params = Record<string, string | number>;

export async function stepsFor(server: string, corpus: string) {
  const response = await fetch(new URL('/graphql', server), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: SAMPLES, variables: { corpus } }),
  });
  const found = (await response.json()).data?.corpus;
  if (!found) throw new Error(`${server} serves no corpus named "${corpus}" without a token.`);

  const hashOf = (view: string, params: Params = {}) =>
    `#/${view}?${new URLSearchParams({ corpus, ...params } as Record<string, string>)}`;
  const column = <Row>(rows: Row[], name: keyof Row) => rows.map((row) => String(row[name]));
  /** Each run takes the next of the values, so that it does not repeat the last one's question. Null if the corpus has none. */
  const change = (view: string, name: string, values: (string | number)[], params: Params = {}) =>
    values.length === 0
      ? null
      : {
          before: hashOf(view, params),
          after: (run: number) => hashOf(view, { ...params, [name]: values[run % values.length] }),
        };

  const years = column(found.years, 'year');
  const [earlyYears, lateYears] = [years.slice(1), years.slice(0, -3).reverse()];
  const [concepts, venues] = [column(found.concepts, 'id'), column(found.venues, 'name')];
  const [paper] = found.papers.nodes;
  const measures = ['CONTEXT', 'CAREER', 'TEAM', 'EXPEDITION'];
  const idea = {
    title: paper.title ?? '',
    abstract: paper.abstract ?? '',
    references: column(paper.contexts, 'name')
      .map((name) => `Author A. A title. ${name}. 2010;1:2-3.`)
      .join('\n'),
    authors: found.authors[0].id,
  };
  const portfolio = { venue: venues[0] };
  const tabs = ['deciles', 'grid', 'groups', 'comparison'];
  const onTabs = <Step>(name: string, step: (show: string) => Step) =>
    Object.fromEntries(tabs.map((show) => [`impact, ${show}${name}`, step(show)]));

  return {
    views: {
      corpus: hashOf(''),
      papers: hashOf('paper'),
      'one paper': hashOf('paper', { id: paper.id }),
      authors: hashOf('author'),
      'one author': hashOf('author', { id: found.authors[0].id }),
      portfolio: hashOf('portfolio', portfolio),
      impact: hashOf('impact'),
      ...onTabs('', (show) => hashOf('impact', { show })),
      map: hashOf('map'),
      idea: hashOf('idea', idea),
      query: hashOf('query'),
    },
    changes: {
      'papers: measure': change('paper', 'measure', measures),
      'papers: strays': change('paper', 'strays', ['shown']),
      'papers: page': change('paper', 'after', [found.papers.pageInfo.endCursor], { measure: 'CONTEXT' }),
      'one paper: measure': change('paper', 'measure', measures, { id: paper.id, measure: 'CONTENT' }),
      'one paper: citers': change('paper', 'list', ['citedBy'], { id: paper.id }),
      'portfolio: venue': change('portfolio', 'venue', venues.slice(1), portfolio),
      'portfolio: years': change('portfolio', 'from', earlyYears, portfolio),
      'portfolio: cohort': change('portfolio', 'cohort', ['YEAR', 'YEAR_AND_FIELD'], portfolio),
      'impact: measure': change('impact', 'measure', measures),
      'impact: outcome': change('impact', 'outcome', ['CITATIONS_WITHIN', 'DISRUPTION', 'REACH']),
      'impact: window': change('impact', 'window', [2, 3, 10], { outcome: 'CITATIONS_WITHIN' }),
      'impact: first year': change('impact', 'from', earlyYears),
      'impact: last year': change('impact', 'to', lateYears),
      'impact: ranking': change('impact', 'ranking', ['RAW']),
      'impact: hit': change('impact', 'hit', [99]),
      'impact: cohort': change('impact', 'cohort', ['YEAR_AND_TYPE', 'YEAR_AND_FIELD']),
      'impact: type': change('impact', 'type', column(found.types, 'name')),
      'impact: venue': change('impact', 'venue', column(found.venues, 'id')),
      'impact: keyword': change('impact', 'concept', concepts),
      'impact: bin': change('impact', 'bin', ['CONTENT~ADJUSTED~90~95', 'CONTENT~ADJUSTED~5~10']),
      ...onTabs(': first year', (show) => change('impact', 'from', earlyYears, { show })),
      'impact, groups: grouping': change('impact', 'group', ['DOCUMENT_TYPE', 'FUNDER', 'RESEARCH_FIELD'], {
        show: 'groups',
      }),
      'map: year': change('map', 'year', lateYears),
      'map: journals': change('map', 'of', ['CONTEXT']),
      'map: keyword': change('map', 'node', concepts),
      'idea: keyword': change('idea', 'concepts', concepts, idea),
    },
  };
}
