import type { ComponentType } from 'preact';
import type { Corpus } from '../api.js';
import { AuthorView } from '../views/author.js';
import { CorpusView } from '../views/corpus.js';
import { IdeaView } from '../views/idea.js';
import { ImpactView } from '../views/impact.js';
import { impactParameters } from '../views/impact/parameters.js';
import { MapView } from '../views/map.js';
import { paperParameters, PaperView } from '../views/paper.js';
import { PortfolioView } from '../views/portfolio.js';
import { QueryView } from '../views/query.js';
import { COHORTS, HYPERGRAPHS } from '../words.js';
import { anyText, oneOf, YEAR, type Parameters } from './parameters.js';

export interface View {
  path: string;
  title: string;
  Page: ComponentType;
  needs?: 'corpus' | 'model';
  /** All that its address may hold, beside `corpus`. */
  parameters: (corpus: Corpus) => Parameters;
  /** Its address holds what the reader wrote, which outlasts a visit to another view or corpus. */
  holdsWork?: boolean;
}

export const VIEWS: View[] = [
  { path: '', title: 'Corpus', Page: CorpusView, needs: 'corpus', parameters: () => ({}) },
  { path: 'paper', title: 'Papers', Page: PaperView, needs: 'model', parameters: paperParameters },
  {
    path: 'author',
    title: 'Authors',
    Page: AuthorView,
    needs: 'model',
    parameters: () => anyText('id', 'search', 'after'),
  },
  {
    path: 'portfolio',
    title: 'Portfolio',
    Page: PortfolioView,
    needs: 'model',
    parameters: () => ({
      ...anyText('funder', 'institution', 'venue', 'dois', 'title'),
      from: YEAR,
      to: YEAR,
      cohort: oneOf(COHORTS),
    }),
    holdsWork: true,
  },
  { path: 'impact', title: 'Impact', Page: ImpactView, needs: 'model', parameters: impactParameters },
  {
    path: 'map',
    title: 'Map',
    Page: MapView,
    needs: 'model',
    parameters: () => ({ of: oneOf(HYPERGRAPHS), year: YEAR, ...anyText('node') }),
  },
  {
    path: 'idea',
    title: 'Try an idea',
    Page: IdeaView,
    needs: 'model',
    parameters: () => anyText('title', 'abstract', 'references', 'concepts', 'contexts', 'authors', 'venue'),
    holdsWork: true,
  },
  {
    path: 'query',
    title: 'Query',
    Page: QueryView,
    parameters: () => anyText('example', 'query', 'variables'),
    holdsWork: true,
  },
];
