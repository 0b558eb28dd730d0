import type { CorpusView, Model } from '../../analyses/model/view.js';
import { UserError } from '../../common/errors.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { facetOf, HYPERGRAPHS } from '../../measures/hypergraphs.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './provenance.js';
import type { Columns, Row, Table } from './table.js';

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
  const provenance = provenanceCells(view, model);
  function* rows(): Generator<Row> {
    for (const hypergraph of HYPERGRAPHS) {
      const { ids, names } = facetOf(view.dataset, hypergraph);
      const { years, nodeOfRow } = model.hypergraphs[hypergraph];
      for (const { year, theta, salience } of years.filter(({ year }) => year === (onlyYear ?? year))) {
        for (let at = 0; at < salience.length; at++) {
          const node = nodeOfRow[at];
          const row: Row = {
            hypergraph,
            year,
            id: stringAt(ids, node),
            name: stringAt(names, node),
            salience: salience[at],
          };
          thetaNames.forEach((name, dimension) => (row[name] = theta[at * dimensions + dimension]));
          yield Object.assign(row, provenance);
        }
      }
    }
  }
  const head: Columns = {
    hypergraph: 'STRING',
    year: 'INT32',
    id: 'STRING',
    name: 'STRING',
    salience: 'DOUBLE',
  };
  const thetas: Columns = Object.fromEntries(thetaNames.map((name) => [name, 'DOUBLE']));
  return { columns: { ...head, ...thetas, ...PROVENANCE_COLUMNS }, rows: rows() };
}
