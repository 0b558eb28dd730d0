import { csvLine } from '../../common/csv-line.js';
import { counted, formatCount } from '../../common/format.js';
import { FEWEST_VENUES } from './controls.js';
import type { Regression, RegressionTerm } from './regress.js';

export const TABLE_FORMATS = ['MARKDOWN', 'CSV', 'LATEX'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const HEADINGS = ['Term', 'Odds ratio', '95% interval', 'p'];
const CSV_COLUMNS = [
  'name',
  'oddsRatio',
  'oddsRatioLow',
  'oddsRatioHigh',
  'coefficient',
  'standardError',
  'pValue',
] as const;
const COUNT_LABELS: Partial<Record<string, string>> = {
  AUTHOR_COUNT: 'authors',
  CONCEPT_COUNT: 'concepts',
  CONTEXT_COUNT: 'cited contexts',
};
/** Under this many clusters, clustered intervals are known to run narrow. */
const ENOUGH_CLUSTERS = 30;

const words = (name: string) => name.toLowerCase().replaceAll('_', ' ');

const labelOf = ({ name, measure }: RegressionTerm) =>
  measure ? `${name[0]}${words(name.slice(1))} novelty` : `ln(1 + ${COUNT_LABELS[name] ?? words(name)})`;

const ratio = (value: number) => (value < 0.1 ? value.toPrecision(2) : value.toFixed(2));

const cellsOf = (term: RegressionTerm) => [
  labelOf(term),
  ratio(term.oddsRatio),
  `${ratio(term.oddsRatioLow)} to ${ratio(term.oddsRatioHigh)}`,
  term.pValue < 0.001 ? '<0.001' : term.pValue.toFixed(3),
];

function errorsNote({ isClusteredByVenue, clusterCount }: Regression): string {
  if (!isClusteredByVenue)
    return `Errors are robust but not clustered, since there are under ${FEWEST_VENUES} venues.`;
  const caution =
    clusterCount < ENOUGH_CLUSTERS ? ', which are few enough that the intervals may be too narrow' : '';
  return `Errors are clustered by venue (${formatCount(clusterCount)} clusters${caution}).`;
}

const noteOf = (regression: Regression) =>
  [
    `Logistic regression on ${counted(regression.sample.paperCount, 'paper')}, with ${counted(regression.hitCount, 'hit')}.`,
    regression.hitDefinition,
    `A measure's odds ratio compares the highest ${words(regression.ranking)} percentile with the lowest.`,
    'Year and main document type are held fixed.',
    errorsNote(regression),
  ].join(' ');

function markdown(regression: Regression): string {
  const rows = [HEADINGS, ...regression.rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(4, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? '-'.repeat(width) : ':'.padStart(width, '-')));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column])).join(' | ')} |`;
  return [...rows.toSpliced(1, 0, rule).map(line), '', noteOf(regression), ''].join('\n');
}

function latex(regression: Regression): string {
  const escaped = (text: string) => text.replaceAll('%', '\\%').replaceAll('<', '$$<$$');
  const line = (cells: string[]) => `${cells.map(escaped).join(' & ')} \\\\`;
  return [
    '\\begin{table}',
    '\\centering',
    `\\caption{${escaped(noteOf(regression))}}`,
    '\\begin{tabular}{lrrr}',
    '\\hline',
    line(HEADINGS),
    '\\hline',
    ...regression.rows.map((term) => line(cellsOf(term))),
    '\\hline',
    '\\end{tabular}',
    '\\end{table}',
    '',
  ].join('\n');
}

function csv({ rows, ranking, sample, hitCount, clusterCount }: Regression): string {
  const about = { ranking, paperCount: sample.paperCount, hitCount, clusterCount };
  const lines = rows.map((term) => [...CSV_COLUMNS.map((name) => term[name]), ...Object.values(about)]);
  return [[...CSV_COLUMNS, ...Object.keys(about)], ...lines].map(csvLine).join('');
}

/** Null if the regression could not be fitted. */
export const regressionTable = (regression: Regression, format: TableFormat): string | null =>
  regression.unfittedReason === null
    ? { MARKDOWN: markdown, CSV: csv, LATEX: latex }[format](regression)
    : null;
