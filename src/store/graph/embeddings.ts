import type { Model } from '../../measures/model.js';
import type { Dataset } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { facetOf, HYPERGRAPHS } from '../../measures/hypergraphs.js';
import { embeddingsOf, thetaOf } from '../../model/embeddings.js';
import type { Run } from '../connection.js';
import { inBatches } from './batches.js';
import { matchOwnNode, ownNode } from './shape.js';

export const EMBEDDING_PROPERTIES = ['theta', 'salience', 'modelYear', 'modelId'];

export const removeEmbedding = (node: string): string =>
  `REMOVE ${EMBEDDING_PROPERTIES.map((name) => `${node}.${name}`).join(', ')}`;

const NODES_A_STATEMENT = 2000;
const LABELS = { content: 'Concept', context: 'Context' } as const;

/** Puts the newest year's embeddings on the Concept and Context nodes, in place of an earlier model's. */
export async function writeEmbeddings(
  run: Run,
  corpus: string,
  dataset: Dataset,
  model: Model,
  replacesModel: boolean,
): Promise<void> {
  const modelId = model.provenance.id;
  for (const name of HYPERGRAPHS) {
    const hypergraph = model.hypergraphs[name];
    const newest = embeddingsOf(hypergraph, hypergraph.years.at(-1)?.year ?? NaN);
    if (newest) {
      const write = (start: number, end: number) => {
        const rows = [];
        for (let row = start; row < end; row++) {
          const id = stringAt(facetOf(dataset, name).ids, newest.nodeOfRow[row]);
          rows.push([id, Array.from(thetaOf(newest, row)), newest.salience[row]]);
        }
        return run(
          `UNWIND $rows AS row ${matchOwnNode('n', LABELS[name], 'row[0]')}
           SET n += {theta: row[1], salience: row[2], modelYear: toInteger($year), modelId: $modelId}`,
          { corpus, rows, year: newest.year, modelId },
        );
      };
      await inBatches(newest.salience.length, NODES_A_STATEMENT, write, 1);
    }
    if (!replacesModel) continue;
    await run(
      `MATCH ${ownNode('n', LABELS[name])} WHERE n.id IS NOT NULL AND n.modelId <> $modelId
       ${removeEmbedding('n')}`,
      { corpus, modelId },
    );
  }
}
