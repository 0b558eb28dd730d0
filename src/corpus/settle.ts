import type { Dataset } from './dataset.js';
import type { Intake } from './intake.js';
import { JoinedPapers } from './join.js';
import { mergeSources, type MergeCounts } from './merge.js';
import { resolveDataset } from './resolve.js';

export interface SettledCorpus {
  papers: JoinedPapers;
  dataset: Dataset;
  counts: MergeCounts;
}

/** From all that has been read to the corpus that it makes: merge the copies, join the parts, resolve the names. */
export function settleCorpus(intake: Intake): SettledCorpus {
  const { sources, counts } = mergeSources(intake);
  const papers = new JoinedPapers(sources);
  return { papers, dataset: resolveDataset(papers), counts };
}
