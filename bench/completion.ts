// Hides each concept of each paper in turn, and counts how often it is among the ten likeliest completions
// of the rest. The peer suggests the most popular concepts. Both know only the years before the paper's.
import { completionsOf } from '../src/analyses/generation/completions.js';
import { highest } from '../src/statistics/leaders.js';
import { paperCountBefore } from '../src/analyses/explain/trajectory.js';
import { yearRange } from '../src/corpus/dataset.js';
import { listAt } from '../src/corpus/columns/lists.js';
import { hypergraphOf } from '../src/measures/hypergraphs.js';
import { embeddingsOf, knownRows } from '../src/model/embeddings.js';
import { fitHypergraph } from '../src/model/fit.js';
import { fitSettings } from '../src/model/settings.js';
import { realDataset } from './support/corpora.js';

const TOP = 10;
const [fromYear = 2010, toYear = 2018] = process.argv.slice(2).map(Number);

const dataset = await realDataset('archaeology');
const { model } = await fitHypergraph(hypergraphOf(dataset, 'content'), 'content', fitSettings());

const found = { model: 0, 'popularity, all earlier years': 0, 'popularity, lately (salience)': 0 };
let trials = 0;
for (let year = fromYear; year <= toYear; year++) {
  const embeddings = embeddingsOf(model, year);
  if (!embeddings) continue;
  const { salience, nodeOfRow } = embeddings;
  const counts = salience.map((_, row) => paperCountBefore(dataset, dataset.concepts, nodeOfRow[row], year));
  const [ever, lately] = [counts, salience].map((popularity) => highest(popularity, 200));
  const { start, end } = yearRange(dataset, year);
  for (let paper = start; paper < end; paper++) {
    const rows = knownRows(embeddings, listAt(dataset.concepts.ofPaper, paper));
    for (const hidden of rows.length < 2 ? [] : rows) {
      const given = rows.filter((row) => row !== hidden);
      const finds = (suggested: number[]) =>
        Number(
          suggested
            .filter((row) => !given.includes(row))
            .slice(0, TOP)
            .includes(hidden),
        );
      found.model += finds(completionsOf(embeddings, given, TOP).map(({ row }) => row));
      found['popularity, all earlier years'] += finds(ever);
      found['popularity, lately (salience)'] += finds(lately);
      trials++;
    }
  }
}

console.log(`Archaeology, ${fromYear}-${toYear}: ${trials} hidden concepts`);
console.table(
  Object.entries(found).map(([method, count]) => ({
    method,
    'in the top ten': `${((100 * count) / trials).toFixed(1)}%`,
    'model ÷ this': (found.model / count).toFixed(2),
  })),
);
