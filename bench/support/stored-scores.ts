// What a Neo4j user would do without Surprisal's server: store each score on its paper, and index it.
import { scoresOf, type CorpusView } from '../../src/analyses/model/view.js';
import { orNull } from '../../src/common/or-null.js';
import { paperCount } from '../../src/corpus/dataset.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { hitJudge } from '../../src/measures/citations.js';
import { CORE_MEASURES } from '../../src/measures/score.js';
import type { Database } from '../../src/store/database.js';
import { inBatches } from '../../src/store/graph/batches.js';
import { MEASURES } from './serve.js';

export const STORED_SCORES = MEASURES.flatMap((measure) => [`${measure}Score`, `${measure}Percentile`]);
const PROPERTIES = [...STORED_SCORES, 'contextSize', 'hit'];

const INDEXES = {
  bench_year: '(p.corpus, p.year)',
  bench_deciles: '(p.corpus, p.year, p.contextPercentile, p.contextSize, p.hit)',
};

/** The second index holds all that this needs, so it reads no node. An unknown `hit` is −1, to be in that index. */
export const DECILES_CYPHER = `
  MATCH (p:Paper {corpus: $corpus}) USING INDEX p:Paper(corpus, year, contextPercentile, contextSize, hit)
  WHERE $fromYear <= p.year <= $toYear
    AND p.contextPercentile IS NOT NULL AND p.contextSize IS NOT NULL AND p.hit IS NOT NULL
  RETURN toInteger(p.contextPercentile / 10) + 1 AS decile, count(*), avg(p.contextPercentile), avg(p.contextSize),
    avg(CASE WHEN p.hit >= 0 THEN p.hit END)
  ORDER BY decile`;

export async function withStoredScores<Result>(
  database: Database,
  view: CorpusView,
  work: () => Promise<Result>,
) {
  const { name: corpus, dataset } = view;
  const write = (cypher: string, parameters = {}) => database.write((run) => run(cypher, parameters));
  const setAll = (valuesOf: (paper: number) => (number | null)[]) =>
    inBatches(paperCount(dataset), 5000, (start, end) =>
      write(
        `UNWIND $rows AS row MATCH (p:Paper {corpus: $corpus, id: row[0]})
         SET p += {${PROPERTIES.map((property, at) => `${property}: row[${at + 1}]`)}}`,
        {
          corpus,
          rows: Array.from({ length: end - start }, (_, at) => [
            stringAt(dataset.ids, start + at),
            ...valuesOf(start + at),
          ]),
        },
      ),
    );
  const isHit = hitJudge(dataset);
  const columns = CORE_MEASURES.map((measure) => scoresOf(view, measure));
  try {
    await setAll((paper) => [
      ...columns.flatMap(({ scores, percentiles }) => [
        orNull(scores[paper]),
        orNull(percentiles.RAW[paper]),
      ]),
      scoresOf(view, 'CONTEXT').sizes[paper],
      Number(isHit(paper) ?? -1),
    ]);
    for (const [name, keys] of Object.entries(INDEXES)) {
      await write(`CREATE INDEX ${name} IF NOT EXISTS FOR (p:Paper) ON ${keys}`);
    }
    await write('CALL db.awaitIndexes(600)');
    return await work();
  } finally {
    for (const name of Object.keys(INDEXES)) await write(`DROP INDEX ${name} IF EXISTS`);
    await setAll(() => PROPERTIES.map(() => null));
  }
}
