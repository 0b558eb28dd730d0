import { counted } from '../../common/format.js';
import { paperCount } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import type { Cohort } from '../../measures/cohorts.js';
import type { Provenance } from '../../measures/model.js';
import { CORE_MEASURES, type CoreMeasure } from '../../measures/score.js';
import {
  hitBenchmark,
  noveltyBenchmark,
  percentileBenchmark,
  type Benchmark,
  type Portfolio,
} from '../aggregates/portfolio.js';
import { needsRank } from '../aggregates/requirements.js';
import { byYear, MET, select } from '../aggregates/sample.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { requireNode } from '../search/find-node.js';
import { searchNodes } from '../search/search-nodes.js';
import type { CorpusView } from '../model/view.js';
import { surprisingPapers, type SurprisingPaper } from './surprising-papers.js';

const MOST_SIMILAR_NAMES = 8;

/** All that a report shows, as plain data. */
export interface Report {
  title: string;
  corpus: { name: string; paperCount: number; isSynthetic: boolean };
  model: Provenance;
  cohort: Cohort;
  paperCount: number;
  /** Content and context together. The verdict rests on this one figure, since one of several would often differ by chance. */
  overall: Benchmark;
  /** The same for each year that has papers. */
  years: (Benchmark & { year: number })[];
  measures: (Benchmark & { measure: CoreMeasure })[];
  hits: Benchmark;
  surprising: SurprisingPaper[];
  strayCount: number;
  /** The commonest funders and institutions whose names hold all the words of one that was asked for. */
  similarNames: string[];
  unmatchedIds: string[];
  ambiguousIds: string[];
}

/** The mean, over papers, of the adjusted content and context percentiles that each has. */
function overallBenchmark({ view, cohort }: Portfolio, papers: Int32Array): Benchmark {
  const choice = { ranking: 'ADJUSTED', cohort } as const;
  const [content, context] = [noveltyRanks(view, 'CONTENT', choice), noveltyRanks(view, 'CONTEXT', choice)];
  const { exclusions, check } = needsRank(view, 'CONTEXT', choice);
  const needsEither = {
    exclusions,
    check: (paper: number) => (Number.isNaN(content[paper]) ? check(paper) : MET),
  };
  const selection = select(view, papers, [needsEither]);
  return percentileBenchmark(selection, cohort, (paper) => {
    if (Number.isNaN(content[paper])) return context[paper];
    return Number.isNaN(context[paper]) ? content[paper] : (content[paper] + context[paper]) / 2;
  });
}

/** The funders, institutions and venues of the filter. */
function subjectsOf({ view: { dataset }, filter }: Portfolio) {
  const named = [
    [filter.funders, dataset.funders, 'funder'],
    [filter.institutions, dataset.institutions, 'institution'],
    [filter.venues, dataset.contexts, 'venue'],
  ] as const;
  return named.flatMap(([given, facet, noun]) =>
    [...new Set(given?.map((name) => requireNode(dataset, facet, name, noun)))].map((node) => ({
      facet,
      name: stringAt(facet.names, node),
    })),
  );
}

/** Sources spell one funder in many ways, and a reader must see what a report on one spelling misses. */
function similarNamesOf({ dataset }: CorpusView, subjects: ReturnType<typeof subjectsOf>): string[] {
  const asked = new Set(subjects.map(({ name }) => name));
  const similar = subjects
    .filter(({ facet }) => facet !== dataset.contexts)
    .slice(0, MOST_SIMILAR_NAMES)
    .flatMap(({ facet, name }) =>
      searchNodes(dataset, facet, name, MOST_SIMILAR_NAMES + asked.size).map((node) =>
        stringAt(facet.names, node),
      ),
    );
  return [...new Set(similar)].filter((name) => !asked.has(name)).slice(0, MOST_SIMILAR_NAMES);
}

/** Null if the corpus is not trained. */
export function reportOn(portfolio: Portfolio, title?: string | null): Report | null {
  const { view, papers, cohort } = portfolio;
  const { name, dataset, model } = view;
  if (!model) return null;
  const subjects = subjectsOf(portfolio);
  const { listed, strayCount } = surprisingPapers(view, papers);
  return {
    title:
      title ||
      subjects.map(({ name }) => name).join('; ') ||
      `A portfolio of ${counted(papers.length, 'paper')}`,
    corpus: { name, paperCount: paperCount(dataset), isSynthetic: dataset.isSynthetic },
    model: model.provenance,
    cohort,
    paperCount: papers.length,
    overall: overallBenchmark(portfolio, papers),
    years: byYear(view, papers).map(({ year, papers: ofYear }) => ({
      year,
      ...overallBenchmark(portfolio, ofYear),
    })),
    measures: CORE_MEASURES.map((measure) => ({
      ...noveltyBenchmark(portfolio, measure, 'ADJUSTED'),
      measure,
    })),
    hits: hitBenchmark(portfolio),
    surprising: listed,
    strayCount,
    similarNames: similarNamesOf(view, subjects),
    unmatchedIds: portfolio.unmatched,
    ambiguousIds: portfolio.ambiguous.map(({ id }) => id),
  };
}
