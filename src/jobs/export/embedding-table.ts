import type { CorpusView, Model } from '../../analyses/model/view.js';
import { UserError } from '../../common/errors.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { facetOf, HYPERGRAPHS } from '../../measures/hypergraphs.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './provenance.js';
import { blankRow, type ColumnTypes, type Row, type Table } from './table.js';

/** One row for each known node and year: of all years, or of the one named. */
export function embeddingTable(view: CorpusView, model: Model, onlyYear?: number): Table {
  const { dimensions } = model.provenance;
  const modelYears = HYPERGRAPHS.flatMap((name) => model.hypergraphs[name].years.map(({ year }) => year));
  if (onlyYear !== undefined && !modelYears.includes(onlyYear)) {
    throw new UserError(
      `${onlyYear} has no model. Choose a year from ${Math.min(...modelYears)} to ${Math.max(...modelYears)}.`,
    );
  }
  const thetaNames = Array.from({ length: dimensions }, (_, dimension) => `theta${dimension}`);
  const columns: ColumnTypes = {
    hypergraph: 'STRING',
    year: 'INT32',
    id: 'STRING',
    name: 'STRING',
    salience: 'DOUBLE',
    ...Object.fromEntries(thetaNames.map((name) => [name, 'DOUBLE'])),
    ...PROVENANCE_COLUMNS,
  };
  const blank = Object.assign(blankRow(columns), provenanceCells(view, model));
  function* rows(): Generator<Row> {
    for (const hypergraph of HYPERGRAPHS) {
      const { ids, names } = facetOf(view.dataset, hypergraph);
      const { years, nodeOfRow } = model.hypergraphs[hypergraph];
      for (const { year, theta, salience } of years.filter(({ year }) => year === (onlyYear ?? year))) {
        for (let at = 0; at < salience.length; at++) {
          const row = { ...blank };
          row.hypergraph = hypergraph;
          row.year = year;
          row.id = stringAt(ids, nodeOfRow[at]);
          row.name = stringAt(names, nodeOfRow[at]);
          row.salience = salience[at];
          thetaNames.forEach((name, dimension) => (row[name] = theta[at * dimensions + dimension]));
          yield row;
        }
      }
    }
  }
  return { columns, rows: rows() };
}
