import type { Dataset } from './dataset.js';
import type { Intake } from './intake.js';
import { JoinedPapers } from './join.js';
import { listAt, listLength } from './lists.js';
import { mergeSources, type MergeCounts } from './merge.js';
import type { NameRule } from './record.js';
import { resolveDataset } from './resolve.js';

export interface SettledCorpus {
  papers: JoinedPapers;
  dataset: Dataset;
  counts: MergeCounts;
  /** The user's aliases whose `from` names nothing in the corpus. */
  idleAliases: NameRule[];
}

/** A record that is new to its source adds no paper if another source has the paper too. */
function recountAcrossSources(
  { copies, count }: JoinedPapers,
  isAdded: Uint8Array,
  counts: MergeCounts,
): void {
  for (let paper = 0; paper < count; paper++) {
    if (listLength(copies, paper) < 2) continue;
    const added = listAt(copies, paper).reduce((sum, row) => sum + isAdded[row], 0);
    const isNew = added === listLength(copies, paper);
    counts.added -= added - Number(isNew);
    counts[isNew ? 'copies' : 'replaced'] += added - Number(isNew);
  }
}

/** From all that has been read to the corpus that it makes: merge the copies, join the parts, resolve the names. */
export function settleCorpus(intake: Intake): SettledCorpus {
  const { sources, counts, isAdded } = mergeSources(intake);
  const papers = new JoinedPapers(sources);
  recountAcrossSources(papers, isAdded, counts);
  const idleAliases: NameRule[] = [];
  const dataset = resolveDataset(papers, (rule) => rule.thesaurus ?? idleAliases.push(rule));
  return { papers, dataset, counts, idleAliases };
}
