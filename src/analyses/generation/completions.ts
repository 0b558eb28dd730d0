import type { Embeddings } from '../../model/embeddings.js';
import { logProducts, logSumExp } from '../../model/novelty.js';
import { highest } from '../../statistics/leaders.js';
import { weighRows } from '../explain/likeness.js';

/**
 * The rows likeliest to join `rows`, each with its chance among all the others. The given rows' evidence is
 * divided by √size, as in fitting: nodes of one paper are not independent, and a long list would allow one dimension only.
 */
export function completionsOf(embeddings: Embeddings, rows: number[], count: number) {
  const logs = logProducts(embeddings, rows).map((log) => log / Math.sqrt(rows.length || 1));
  const logTotal = logSumExp(logs);
  const shares = logs.map((log) => Math.exp(log - logTotal));
  const rates = weighRows(embeddings, shares).map((fit, row) => fit * embeddings.salience[row]);
  for (const row of rows) rates[row] = NaN;
  const total = rates.reduce((sum, rate) => sum + (rate || 0), 0);
  return highest(rates, count).map((row) => ({ row, probability: rates[row] / total }));
}
