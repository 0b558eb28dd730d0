import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
import { beforeAll, expect, it } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { storedLedger } from '../../src/jobs/corpora.js';
import { exportCorpus, type ExportRequest } from '../../src/jobs/export/export.js';
import { readerOf, rehearseImport } from '../../src/jobs/import.js';
import { scoreOutsidePapers } from '../../src/jobs/score.js';
import { ask } from '../support/views.js';
import {
  database,
  importInputs,
  importRecords,
  jsonLines,
  saved,
  scratch,
  served,
  synthetic,
  train,
} from './support.js';

const FORMULA = '=HYPERLINK("x"), \'quoted\'\nand é';
const records = synthetic();
const last = { ...records[records.length - 1], title: FORMULA };
records[records.length - 1] = last;

beforeAll(async () => {
  await importRecords('exported', records);
  await train('exported');
});

async function exported(kind: ExportRequest['kind'], ending: string, more = {}) {
  const output = join(scratch(), `${kind}.${ending}`);
  await exportCorpus(database, { corpus: 'exported', kind, output, ...more });
  return output;
}

const linesOf = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('exports the scores that the API serves, with their model, alike in each format', async () => {
  const rows = linesOf(await exported('scores', 'jsonl'));
  const { model, paper } = await ask(
    await served('exported'),
    `model { id } paper(id: "${last.id}") { isHit novelty { context { score percentile adjustedPercentile size } } }`,
  );
  const { score, percentile, adjustedPercentile, size } = paper.novelty.context;
  expect(rows.find(({ id }) => id === last.id)).toMatchObject({
    title: FORMULA,
    isHit: paper.isHit,
    contextScore: score,
    contextPercentile: percentile,
    contextAdjustedPercentile: adjustedPercentile,
    contextSize: size,
    modelId: model.id,
    synthetic: true,
  });
  expect(rows[0]).toMatchObject({ contentScore: null, contentNullReason: 'NO_MODEL' });
  expect(
    await parquetReadObjects({ file: await asyncBufferFromFile(await exported('scores', 'parquet')) }),
  ).toEqual(rows);

  const table = parse<Record<string, string>>(readFileSync(await exported('scores', 'csv')), {
    columns: true,
  });
  expect(table).toHaveLength(records.length);
  expect(table.find(({ id }) => id === last.id)).toMatchObject({
    title: `'${FORMULA}`,
    contextScore: `${score}`,
  });
});

it('exports the embeddings of a year, and refuses a year without a model', async () => {
  const [row] = linesOf(await exported('embeddings', 'jsonl', { year: last.year }));
  const { embeddings } = await ask(
    await served('exported'),
    `embeddings(hypergraph: CONTENT, year: ${last.year}, ids: ["${row.id}"]) { theta }`,
  );
  expect(embeddings[0].theta).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((dimension) => row[`theta${dimension}`]));
  await expect(exported('embeddings', 'csv', { year: 1900 })).rejects.toThrow('1900 has no model');
});

it.each(['csv', 'jsonl', 'parquet'])(
  'exports papers as %s that import again without loss',
  async (ending) => {
    await importInputs(`again-${ending}`, { paths: [await exported('papers', ending)] });
    expect((await served(`again-${ending}`)).dataset).toEqual((await served('exported')).dataset);
  },
);

it('exports aliases that import again', async () => {
  const [from, to] = (last.references ?? []).flatMap(({ context }) => context?.name ?? []);
  await importInputs('aliased', {
    paths: [jsonLines([last])],
    aliases: [saved('rules.csv', `kind,from,to\ncontext,${from},${to}\nconcept,-ism,\n`)],
  });
  const output = await exported('aliases', 'csv', { corpus: 'aliased' });
  await importInputs('aliased again', { paths: [jsonLines([last])], aliases: [output] });
  expect((await storedLedger(database, 'aliased again'))?.rules).toEqual(
    (await storedLedger(database, 'aliased'))?.rules,
  );
});

it('scores outside papers as the corpus would, without joining them to it', async () => {
  const copy = { ...last, id: 'outside', doi: undefined };
  const read = readerOf(
    {
      paths: [
        jsonLines([copy, { ...copy, id: 'later', year: last.year + 3 }, { ...copy, id: 'old', year: 1900 }]),
      ],
    },
    silent,
  );
  const view = await served('exported');
  const { rows } = await scoreOutsidePapers(database, view, read);
  const stored = linesOf(await exported('scores', 'jsonl')).find(({ id }) => id === last.id);
  const measures = Object.entries(stored).filter(([name]) =>
    /^(content|context|career|team|expedition)(?!NullCause)/.test(name),
  );
  expect(stored.contextPercentile).toBeGreaterThan(0);
  expect(rows).toMatchObject([
    { id: 'old', contextScore: null, contextNullReason: 'NO_MODEL' },
    { id: 'outside', modelYear: last.year, ...Object.fromEntries(measures) },
    { id: 'later', modelYear: last.year + 1, cohortYear: last.year, contextPercentile: expect.any(Number) },
  ]);
  expect((await rehearseImport(database, 'exported', read, silent)).records.added).toBe(3);
});
