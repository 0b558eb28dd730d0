import { paperFieldsOf } from '../../analyses/filters/paper-fields.js';
import { recentYearsOf } from '../../analyses/filters/recent-years.js';
import type { CorpusView } from '../../analyses/model/view.js';
import type { Facet } from '../../corpus/dataset.js';
import { listAt, listLength, NONE } from '../../corpus/columns/lists.js';
import { stringAt, type Strings } from '../../corpus/columns/strings.js';
import { citationCountOf, citationPercentile, hitJudge } from '../../measures/citations.js';
import { isStray } from '../../measures/strays.js';
import { cell, type Cells } from './cells.js';

/** The strings of some nodes as one cell. */
export const joined = (strings: Strings, nodes: Int32Array): string | null =>
  Array.from(nodes, (node) => stringAt(strings, node)).join('; ') || null;

const stringOrNull = (strings: Strings, node: number | undefined) =>
  node === undefined || node === NONE ? null : stringAt(strings, node);

/** Analyses leave out the hits of recent years, so a table says which those are. */
export function citationCells(view: CorpusView): Cells[] {
  const { dataset } = view;
  const recentYears = recentYearsOf(view);
  return [
    cell('citationCount', 'INT32', (paper) => citationCountOf(dataset, paper)),
    cell('citationPercentile', 'DOUBLE', (paper) => citationPercentile(dataset, paper)),
    cell('isHit', 'BOOLEAN', hitJudge(dataset)),
    cell('isTooRecent', 'BOOLEAN', (paper) => recentYears.includes(dataset.years[paper])),
  ];
}

/** What an analysis holds fixed or groups by. A count of 0 means that the source gave no list, so it is null. */
export function traitCells(view: CorpusView): Cells[] {
  const { documentTypes, contexts, venues, authors, references, citedWorks, funders } = view.dataset;
  const fields = paperFieldsOf(view);
  const mainName = ({ names, ofPaper }: Facet, paper: number) =>
    stringOrNull(names, listAt(ofPaper, paper).at(0));
  // A reference may name its context, the work itself, or both.
  const referenceCount = (paper: number) =>
    Math.max(listLength(references, paper), listLength(citedWorks, paper));
  return [
    cell('documentType', 'STRING', (paper) => mainName(documentTypes, paper)),
    cell('venueId', 'STRING', (paper) => stringOrNull(contexts.ids, venues[paper])),
    cell('venue', 'STRING', (paper) => stringOrNull(contexts.names, venues[paper])),
    cell('authorCount', 'INT32', (paper) => listLength(authors.ofPaper, paper) || null),
    cell('referenceCount', 'INT32', (paper) => referenceCount(paper) || null),
    cell('field', 'STRING', (paper) => fields.names[fields.ofPaper[paper]] ?? null),
    cell('funders', 'STRING', (paper) => joined(funders.names, listAt(funders.ofPaper, paper))),
    cell('isStray', 'BOOLEAN', (paper) => isStray(view.dataset, paper)),
  ];
}
