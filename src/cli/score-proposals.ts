import { counted } from '../common/format.js';
import type { Proposal } from '../formats/proposals/proposal.js';
import { servedView } from '../jobs/corpora.js';
import { formatOf, writeTable, type Row } from '../jobs/export/table.js';
import { scoreProposals } from '../jobs/score-proposals.js';
import { CORE_MEASURES } from '../measures/score.js';
import { printResult, printable, textTable } from './output.js';
import { withDatabase } from './with-database.js';

type Options = Parameters<typeof writeTable>[1] & { corpus: string; json?: boolean };

const MEASURES = [...CORE_MEASURES.map((measure) => measure.toLowerCase()), 'newPhrases'];
const MOST_IN_FULL = 10;
const FINDINGS = {
  contentNullCause: 'No content score',
  concepts: 'Concepts',
  mostSurprisingConcepts: 'Most surprising',
  newConcepts: 'New or rare',
  setAsideConcepts: 'Set aside',
  contexts: 'Cites',
  unmatched: 'Not found',
  nearestTitle: 'Nearest paper',
};

function findingsText(row: Row): string[] {
  const lines = Object.entries(FINDINGS).flatMap(([column, label]) =>
    row[column] ? `  ${label}: ${row[column]}` : [],
  );
  return [`${row.id}: ${row.title ?? ''}`, ...lines, ''];
}

function proposalsText(rows: Row[], remarks: string[]): string {
  const ranked = MEASURES.filter(
    (name) => name === 'content' || rows.some((row) => row[`${name}Score`] !== null),
  );
  const rank = (row: Row, name: string) => {
    const percentile = row[`${name}AdjustedPercentile`];
    return percentile === null ? null : Number(percentile).toFixed(0);
  };
  const cells = rows.map((row) => [
    String(row.id),
    row.cohortYear as number | null,
    ...ranked.map((name) => rank(row, name)),
  ]);
  return [
    textTable([['Proposal', 'Ranked in', ...ranked], ...cells]),
    '',
    ...(rows.length <= MOST_IN_FULL ? rows.flatMap(findingsText) : []),
    ...remarks,
    'Percentiles adjusted for size, among papers that were read in the same way. Higher is more novel. ' +
      '--json and --output give the scores, the concepts, and why a score is missing.',
  ].join('\n');
}

export async function printProposalScores(
  { proposals, remarks }: { proposals: Proposal[]; remarks: string[] },
  options: Options,
): Promise<void> {
  const { corpus, output, format } = options;
  formatOf(options);
  const table = await withDatabase(async (database) =>
    scoreProposals(await servedView(database, corpus), proposals),
  );
  const { rows: papers } = table;
  if (!output && !format)
    return printResult(options, { papers, remarks }, () => proposalsText(papers, remarks));
  await writeTable(table, options, { corpus });
  if (!output) return remarks.forEach((line) => console.error(printable(line)));
  printResult(options, { output, paperCount: papers.length, remarks }, () =>
    [`Wrote the scores of ${counted(papers.length, 'proposal')} to ${output}.`, ...remarks].join('\n'),
  );
}
