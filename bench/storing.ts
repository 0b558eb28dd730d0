// Writes one corpus's graph in each of Surprisal's two ways, and with the usual UNWIND and MERGE loader. Each gets a
// new server with the same indexes. Give the name of a real corpus, or a number of synthetic papers.
import { silent, type Progress } from '../src/common/progress.js';
import { paperCount, type Dataset } from '../src/corpus/dataset.js';
import { indexOfString, stringAt } from '../src/corpus/columns/strings.js';
import { syntheticPapers } from '../src/corpus/synthetic/papers.js';
import { readPaths } from '../src/formats/read-paths.js';
import { openDatabase } from '../src/store/database.js';
import { graphRows } from '../src/store/graph/graph-rows.js';
import { typed, valueOf } from '../src/store/graph/property.js';
import { idsOf, linkPattern, namesOf, ownNode, TARGET_OF_LINK } from '../src/store/graph/shape.js';
import { wantedLinks } from '../src/store/graph/update/links.js';
import { writeGraph } from '../src/store/graph/write-graph.js';
import { withLease, type Lease } from '../src/store/lease.js';
import { datasetOf } from '../test/support/datasets.js';
import { realDataPath } from './support/corpora.js';
import { inNewHome } from './support/homes.js';

const PAPERS_A_BATCH = 1000;

async function mergeLoader(lease: Lease, dataset: Dataset) {
  const { properties, links } = graphRows(dataset);
  const statement = `UNWIND $rows AS row MERGE ${ownNode('paper', 'Paper', 'row.id')}
    SET ${properties.map((own) => `paper.${own.name} = ${typed(own, `row.${own.name}`)}`)}
    ${links
      .map(
        ({ type, property }) => `FOREACH (item IN row.${type} |
          MERGE ${ownNode('n', TARGET_OF_LINK[type], 'item.id')} ON CREATE SET n.name = item.name
          MERGE ${linkPattern(type, 'paper', `link:${type}`, 'n')}
          ${property ? `SET link.${property.name} = ${typed(property, 'item.value')}` : ''})`,
      )
      .join('\n')}`;
  const rowOf = (paper: number) => ({
    id: stringAt(dataset.ids, paper),
    ...Object.fromEntries(properties.map((property) => [property.name, valueOf(property, paper)])),
    ...Object.fromEntries(
      links.map((ofType) => {
        const label = TARGET_OF_LINK[ofType.type];
        const nameOf = (id: string) =>
          label === 'Paper'
            ? null
            : stringAt(namesOf(dataset, label), indexOfString(idsOf(dataset, label), id));
        return [
          ofType.type,
          wantedLinks(dataset, ofType, paper).map(([id, value]) => ({ id, name: nameOf(id), value })),
        ];
      }),
    ),
  });
  for (let start = 0; start < paperCount(dataset); start += PAPERS_A_BATCH) {
    const length = Math.min(PAPERS_A_BATCH, paperCount(dataset) - start);
    const rows = Array.from({ length }, (_, at) => rowOf(start + at));
    await lease.write((run) => run(statement, { corpus: lease.corpus, rows }));
  }
}

const ourLoader = (bulk: 'always' | 'never') => (lease: Lease, after: Dataset, progress: Progress) => {
  process.env.SURPRISAL_BULK_IMPORT = bulk;
  return writeGraph(lease, { before: null, after, generation: 1, isNew: true }, progress);
};

const LOADERS = { bulk: ourLoader('always'), transactions: ourLoader('never'), merge: mergeLoader };

const [name = 'machine-learning', ...chosen] = process.argv.slice(2);
const dataset = await datasetOf(
  /^\d+$/.test(name)
    ? syntheticPapers({ papers: Number(name), seed: 1 })
    : (intake) => readPaths([realDataPath('corpora', name)], intake, {}, silent),
);

for (const [loader, load] of Object.entries(LOADERS)) {
  if (chosen.length > 0 && !chosen.includes(loader)) continue;
  await inNewHome(async (env) => {
    const database = await openDatabase(silent, env);
    const starts = new Map<string, number>();
    const seconds = await withLease(database, name, 'import', async (lease) => {
      const start = performance.now();
      const elapsed = () => +((performance.now() - start) / 1000).toFixed(1);
      await load(lease, dataset, (step) => starts.has(step) || starts.set(step, elapsed()));
      return elapsed();
    });
    const [[nodes, links]] = await database.read<number[]>(
      'RETURN COUNT { (:Surprisal) }, COUNT { ()-->() }',
    );
    await database.close();
    console.log(`${loader}: ${seconds} s for ${nodes} nodes and ${links} relationships`);
    for (const [step, at] of starts) console.log(`  at ${at} s: ${step}`);
  });
}
