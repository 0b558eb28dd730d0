import { counted } from '../../common/format.js';
import { paperCount } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/strings.js';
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
import { noveltyRanks } from '../cohort-ranks.js';
import { requireNode } from '../search.js';
import { surprisingPapers, type SurprisingPaper } from './surprising-papers.js';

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

/** The funders, institutions and venues of the filter, as the corpus names them. */
function titleOf({ view: { dataset }, filter, papers }: Portfolio): string {
  const named = [
    [filter.funders, dataset.funders, 'funder'],
    [filter.institutions, dataset.institutions, 'institution'],
    [filter.venues, dataset.contexts, 'venue'],
  ] as const;
  const names = named.flatMap(([given, facet, noun]) =>
    (given ?? []).map((name) => stringAt(facet.names, requireNode(dataset, facet, name, noun))),
  );
  return [...new Set(names)].join('; ') || `A portfolio of ${counted(papers.length, 'paper')}`;
}

/** Null if the corpus is not trained. */
export function reportOn(portfolio: Portfolio, title?: string | null): Report | null {
  const { view, papers, cohort } = portfolio;
  const { name, dataset, model } = view;
  if (!model) return null;
  const { listed, strayCount } = surprisingPapers(view, papers);
  return {
    title: title || titleOf(portfolio),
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
    unmatchedIds: portfolio.unmatched,
    ambiguousIds: portfolio.ambiguous.map(({ id }) => id),
  };
}
