import type { Embeddings } from '../../model/embeddings.js';
import { logProducts, logSumExp } from '../../model/novelty.js';
import { highest } from '../explain/highest.js';
import { weighRows } from '../explain/likeness.js';

const POWER = Number(process.env.POW ?? 0.5);
const BETA = Number(process.env.BETA ?? 1);

/** The rows likeliest to join `rows`, each with its chance among all the others. */
export function completionsOf(embeddings: Embeddings, rows: number[], count: number) {
  const logs = logProducts(embeddings, rows).map((log) => (BETA * log) / Math.max(1, rows.length) ** POWER);
  const logTotal = logSumExp(logs);
  const shares = logs.map((log) => Math.exp(log - logTotal));
  const rates = weighRows(embeddings, shares).map((fit, row) => fit * embeddings.salience[row]);
  for (const row of rows) rates[row] = NaN;
  const total = rates.reduce((sum, rate) => sum + (rate || 0), 0);
  return highest(rates, count).map((row) => ({ row, probability: rates[row] / total }));
}
