import { draftOf, type Draft } from '../analyses/drafts/draft.js';
import { newestYear } from '../analyses/drafts/years.js';
import { explain } from '../analyses/explain/explanation.js';
import { nearestPapers } from '../analyses/text/nearest-papers.js';
import { rareConceptsOf } from '../analyses/text/work-concepts.js';
import type { CorpusView } from '../analyses/model/view.js';
import { UserError } from '../common/errors.js';
import { NONE } from '../corpus/columns/lists.js';
import { stringAt } from '../corpus/columns/strings.js';
import { textAt } from '../corpus/columns/texts.js';
import type { Proposal } from '../formats/proposals/proposal.js';
import { CORE_MEASURES, unscored } from '../measures/score.js';
import { UNSCORED_CAUSES, unscoredCause } from '../measures/unscored-cause.js';
import { requireModel } from './corpora.js';
import { columnsOf } from './export/cells.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './export/provenance.js';
import { measureCells } from './export/scores.js';
import type { ColumnTypes, Row } from './export/table.js';

const MOST_NAMED = 3;

function draftAt(view: CorpusView, proposal: Proposal): Draft {
  try {
    return draftOf(view, proposal, Math.min(proposal.year ?? Infinity, newestYear(view)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${proposal.place}: ${error.message}`, error.code);
  }
}

/** What lies behind a proposal's ranks, each as a list in one cell. */
function findingsOf(draft: Draft): Row {
  const { view, work, concepts, year } = draft;
  const { dataset } = view;
  const nameOf = (node: number) => stringAt(dataset.concepts.names, node);
  const list = (items: string[]) => items.join('; ') || null;
  const contributions = explain(view, work, 'CONTENT')?.contributions() ?? [];
  const surprising = contributions.toSorted((a, b) => b.amount - a.amount).slice(0, MOST_NAMED);
  const nearest = nearestPapers(dataset, concepts, year, MOST_NAMED).map(({ paper }) => paper);
  const { unscoredReason } = draft.scores.CONTENT;
  return {
    contentNullCause: unscoredReason && UNSCORED_CAUSES[unscoredCause(view, work, 'CONTENT', unscoredReason)],
    concepts: list(concepts.map(nameOf)),
    mostSurprisingConcepts: list(surprising.map(({ node }) => nameOf(node))),
    newConcepts: list([...draft.unheardOf, ...rareConceptsOf(draft).map(({ node }) => nameOf(node))]),
    setAsideConcepts: list(draft.setAside.map(nameOf)),
    contexts: list(
      Array.from(work.contexts).flatMap((node) =>
        node === NONE ? [] : stringAt(dataset.contexts.names, node),
      ),
    ),
    unmatched: list(draft.unmatched.map(({ name }) => name)),
    nearestPapers: list(nearest.map((paper) => stringAt(dataset.ids, paper))),
    nearestTitle: nearest.length > 0 ? textAt(dataset.titles, nearest[0]) || null : null,
  };
}

const FINDINGS: ColumnTypes = {
  contentNullCause: 'STRING',
  concepts: 'STRING',
  mostSurprisingConcepts: 'STRING',
  newConcepts: 'STRING',
  setAsideConcepts: 'STRING',
  contexts: 'STRING',
  unmatched: 'STRING',
  nearestPapers: 'STRING',
  nearestTitle: 'STRING',
};

/** A row for each proposal, as the API's `draft` would score it. */
export function scoreProposals(
  view: CorpusView,
  proposals: Proposal[],
): { columns: ColumnTypes; rows: Row[] } {
  const provenance = provenanceCells(view, requireModel(view));
  if (proposals.length === 0) throw new UserError('No proposal was found to score. Check the path.');
  const measures = [...CORE_MEASURES, 'NEW_PHRASES' as const, 'NEW_PHRASE_PAIRS' as const].map((name) => ({
    name,
    ...measureCells(name),
  }));
  const rows = proposals.map((proposal) => {
    const draft = draftAt(view, proposal);
    const row: Row = {
      id: proposal.id,
      year: proposal.year ?? null,
      title: proposal.title || null,
      modelYear: draft.year,
      cohortYear: draft.scorer.cohortYear,
      readAs: draft.readAs,
    };
    for (const { name, fill } of measures) {
      const score = draft.scores[name] ?? unscored('NOT_COMPUTED');
      fill(row, score, draft.rank(name, score));
    }
    return Object.assign(row, findingsOf(draft), provenance);
  });
  const head: ColumnTypes = {
    id: 'STRING',
    year: 'INT32',
    title: 'STRING',
    modelYear: 'INT32',
    cohortYear: 'INT32',
    readAs: 'STRING',
  };
  return { columns: { ...head, ...columnsOf(measures), ...FINDINGS, ...PROVENANCE_COLUMNS }, rows };
}
