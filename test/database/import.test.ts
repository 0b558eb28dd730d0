import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { runQuery } from '../../src/api/execution/run-query.js';
import { silent } from '../../src/common/progress.js';
import { deleteCorpus, listCorpora } from '../../src/jobs/corpora.js';
import { readerOf, rehearseImport } from '../../src/jobs/import.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { paper } from '../support/datasets.js';
import { ask } from '../support/views.js';
import {
  database,
  graphOf,
  importInputs,
  importRecords,
  jsonLines,
  saved,
  served,
  synthetic,
} from './support.js';

const cited = (name: string, year?: number) => ({ context: { name }, year });
const first = paper('p1', 2000, {
  title: "Robert'); MATCH (n) DETACH DELETE n //",
  venue: 'Alpha',
  authors: ['Doe, Jane'],
  concepts: ['Clay', 'Kiln'],
  references: [cited('Beta', 1990), { ...cited('Beta', 1995), id: '10.5555/X' }, cited('Alpha')],
  citationCount: 3,
  documentTypes: ['Article'],
  funders: ['Fund A'],
  institutions: ['Institute B'],
});
const second = paper('p2', 2001, { venue: 'Beta', authors: ['Roe, Richard'], concepts: ['clay', 'Glaze'] });

describe('the property graph', () => {
  it('can be walked in Cypher', async () => {
    await importRecords('walked', [first, second]);
    const { nodes, links } = await graphOf('walked');
    expect(links).toEqual([
      ['doe, jane', 'WROTE', 'p1', null],
      ['p1', 'CITES', 'alpha', [0]],
      ['p1', 'CITES', 'beta', [1990, 1995]],
      ['p1', 'FROM_INSTITUTION', 'institute b', null],
      ['p1', 'FUNDED_BY', 'fund a', null],
      ['p1', 'HAS_CONCEPT', 'clay', null],
      ['p1', 'HAS_CONCEPT', 'kiln', null],
      ['p1', 'PUBLISHED_IN', 'alpha', null],
      ['p2', 'HAS_CONCEPT', 'clay', null],
      ['p2', 'HAS_CONCEPT', 'glaze', null],
      ['p2', 'PUBLISHED_IN', 'beta', null],
      ['roe, richard', 'WROTE', 'p2', null],
    ]);
    const { title, documentTypes, funders, institutions } = first;
    expect(nodes.at(-2)).toMatchObject([
      'Paper',
      {
        id: 'p1',
        year: 2000,
        citationCount: 3,
        title,
        documentTypes,
        funders,
        institutions,
        citedIds: ['10.5555/x'],
      },
    ]);
  });

  it('is the same after replacing papers as after importing the replacements alone', async () => {
    const changed = {
      ...second,
      concepts: [{ name: 'CLAY' }, { name: 'Slip' }],
      authors: [],
      citationCount: 9,
    };
    await importRecords('replaced', [first, second]);
    const { records } = await importInputs('replaced', {
      paths: [jsonLines([changed, first, first])],
      replace: true,
    });
    expect(records).toMatchObject({ read: 3, added: 0, replaced: 2, copies: 1 });
    await importRecords('direct', [first, changed]);
    expect(await graphOf('replaced')).toEqual(await graphOf('direct'));
  });

  it("leaves other corpora and other people's nodes alone, also when a corpus is deleted", async () => {
    await database.write((run) =>
      run("CREATE (:Paper {corpus: 'doomed', id: 'p1', mine: true})-[:CITES]->(:Context {mine: true})"),
    );
    await importRecords('neighbour', [first]);
    const before = await graphOf('neighbour');
    await importRecords('doomed', [first, second]);
    await deleteCorpus(database, 'doomed', silent);
    const left = await database.read(
      "MATCH (n) WHERE n.corpus = 'doomed' OR n.name = 'doomed' RETURN n.mine, COUNT { (n)--() }",
    );
    expect(left).toEqual([[true, 1]]);
    expect(await graphOf('neighbour')).toEqual(before);
    await expect(deleteCorpus(database, 'neighbor', silent)).rejects.toThrow('nearest name is "neighbour"');
  });

  it('takes a name longer than an index key', async () => {
    const long = 'word '.repeat(3000).trim();
    await importRecords('wordy', [paper('p1', 2000, { concepts: [long, `${long} more`] })]);
    const { paper: stored } = await ask(await served('wordy'), 'paper(id: "p1") { concepts { name } }');
    expect(stored.concepts).toEqual([{ name: long }, { name: `${long} more` }]);
  });
});

describe('an import', () => {
  it('is never seen in part', async () => {
    const records = synthetic(1300);
    await importRecords('growing', records.slice(0, 100));
    const source = storedCatalog(database);
    const count = async () =>
      JSON.stringify(
        await runQuery(source, '{ corpus(name: "growing") { paperCount years { paperCount } } }'),
      );
    const seen = new Set([await count()]);
    let isRunning = true;
    const importing = importRecords('growing', records).finally(() => (isRunning = false));
    while (isRunning) seen.add(await new Promise((resolve) => setTimeout(() => resolve(count()), 10)));
    await importing;
    seen.add(await count());
    expect([...seen].map((json) => JSON.parse(json).data.corpus.paperCount)).toEqual([100, 1300]);
  });

  it.each([
    [
      'a truncated file',
      'cut.jsonl.gz',
      gzipSync(JSON.stringify(second).repeat(50)).subarray(0, 60),
      /cut\.jsonl\.gz/,
    ],
    ['a cut line', 'cut.jsonl', `${JSON.stringify(second)}\n{"id": "p3", "ye`, /cut\.jsonl.*2/],
    ['an unknown format', 'notes.txt', 'Some words\nand some more\n', /notes\.txt/],
    ['an empty file', 'empty.jsonl', '', /empty\.jsonl/],
  ])('refuses %s, and leaves what is stored as it was', async (_, name, content, message) => {
    await importRecords('kept', [first]);
    const before = [await graphOf('kept'), (await served('kept')).dataset];
    const paths =
      name === 'empty.jsonl' ? [saved(name, content)] : [jsonLines([second]), saved(name, content)];
    await expect(importInputs('kept', { paths })).rejects.toThrow(message);
    await expect(importInputs('never made', { paths })).rejects.toThrow(message);
    expect([await graphOf('kept'), (await served('kept')).dataset]).toEqual(before);
    expect((await listCorpora(database)).map(({ name }) => name)).not.toContain('never made');
  });

  it('stores nothing in a dry run, but reports what would happen', async () => {
    await importRecords('rehearsed', [first]);
    const write = vi.spyOn(database, 'write');
    const report = await rehearseImport(
      database,
      'rehearsed',
      readerOf({ paths: [jsonLines([first, second])] }, silent),
      silent,
    );
    expect(write).not.toHaveBeenCalled();
    write.mockRestore();
    expect(report).toMatchObject({ outcome: 'DRY_RUN', paperCount: 2, records: { added: 1, replaced: 1 } });
    expect(report.topConcepts[0]).toEqual({ name: 'Clay', paperCount: 2 });
    expect(report.measures.map(({ share }) => share)).toEqual([0, 0, 0, 0, 0]);
  });

  it('adds labels from each file, replaces those of a file given again, and reports ids that match nothing', async () => {
    await importRecords('labelled', [first, second]);
    await importInputs('labelled', { labels: [saved('prizes.csv', 'id,label\np1,Medal\n')] });
    await importInputs('labelled', { labels: [saved('tags.csv', 'id,label\np1,Method\n')] });
    const { unmatched } = await importInputs('labelled', {
      labels: [saved('prizes.csv', 'id,label\np1,Cup\np9,Cup\n')],
    });
    expect(unmatched).toMatchObject([{ count: 1, ids: ['p9'] }]);
    await importRecords('labelled', [first]);
    expect((await ask(await served('labelled'), 'paper(id: "p1") { labels }')).paper.labels).toEqual([
      'Method',
      'Cup',
    ]);
  });
});
