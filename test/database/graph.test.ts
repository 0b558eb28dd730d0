import { Neo4jError } from 'neo4j-driver';
import { describe, expect, it, vi } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import type { Dataset } from '../../src/corpus/dataset.js';
import { identityOf } from '../../src/corpus/identity/find-nodes.js';
import { LookupBuilder } from '../../src/corpus/identity/lookup.js';
import { deleteGraph } from '../../src/store/graph/delete-graph.js';
import { forgetGenerationsBefore } from '../../src/store/graph/forget-generations.js';
import { matchLinks, matchNode } from '../../src/store/graph/generations.js';
import { FACET_OF_LABEL, LINK_TYPES, TARGET_OF_LINK } from '../../src/store/graph/shape.js';
import { writeGraph, type GraphChange } from '../../src/store/graph/write-graph.js';
import { withLease, type Lease } from '../../src/store/lease.js';
import { datasetOf, paper } from '../support/datasets.js';
import {
  allIds,
  expectedGraph,
  expectedLinks,
  publicGraph,
  sorted,
  tangledPapers,
  write,
} from '../support/graphs.js';
import { database } from './support.js';

const change = (cypher: string, parameters = {}) => database.write((run) => run(cypher, parameters));
const leased = <Result>(corpus: string, work: (lease: Lease) => Promise<Result>) =>
  withLease(database, corpus, 'test', work);
const forget = (corpus: string, generation: number) =>
  leased(corpus, (lease) => forgetGenerationsBefore(lease, generation, silent));

const tangled: Dataset[] = [];
for (const seed of [1, 2, 3, 4]) tangled.push(await datasetOf(tangledPapers(seed)));

/** Every link that a traversal finds from the dataset's nodes, walking from one end. */
async function walked(corpus: string, dataset: Dataset, generation: number, from: 'paper' | 'target') {
  const links: unknown[] = [];
  for (const type of LINK_TYPES) {
    const label = from === 'paper' ? 'Paper' : TARGET_OF_LINK[type];
    const property = ({ WROTE: 'institutions', CITES: 'years' } as const)[type as 'WROTE' | 'CITES'];
    const rows = await database.read(
      `UNWIND $ids AS id ${matchNode(from, label, 'id')}
       ${matchLinks({ type, paper: 'paper', target: 'target', from, property })}
       RETURN paper.id, $type, target.id, ${property ?? 'null'}`,
      { corpus, generation, type, ids: allIds(label === 'Paper' ? dataset : dataset[FACET_OF_LABEL[label]]) },
    );
    links.push(...rows);
  }
  return sorted(links);
}

async function expectServed(corpus: string, dataset: Dataset, generation: number) {
  for (const from of ['paper', 'target'] as const)
    expect(await walked(corpus, dataset, generation, from)).toEqual(expectedLinks(dataset));
}

describe('writing the graph', () => {
  it('links a paper to those that it cites, and to its funders and institutions', async () => {
    const plain = await datasetOf([
      paper('old', 2000),
      paper('new', 2001, {
        authors: ['Doe, Jane', 'Roe, Richard'],
        references: [{ id: 'old' }, { id: 'elsewhere' }],
        funders: ['Pottery Trust'],
        institutions: ['Harbour Museum'],
      }),
    ]);
    const affiliations = { authorships: Int32Array.of(1), institutions: Int32Array.of(0) };
    await write(database, 'small', { after: { ...plain, affiliations }, isNew: true });
    expect(
      await database.read(
        `MATCH (author:Author)-[wrote:WROTE]->(p:Paper {corpus: 'small'})-[:REFERENCES]->(cited:Paper),
           (p)-[:FUNDED_BY]->(funder:Funder), (p)-[:FROM_INSTITUTION]->(place:Institution)
         RETURN author.name, place.id IN wrote.institutions, p.id, cited.id, funder.name, place.name ORDER BY author.name`,
      ),
    ).toEqual([
      ['Doe, Jane', null, 'new', 'old', 'Pottery Trust', 'Harbour Museum'],
      ['Roe, Richard', true, 'new', 'old', 'Pottery Trust', 'Harbour Museum'],
    ]);

    const moved = { ...plain, affiliations: { ...affiliations, authorships: Int32Array.of(0) } };
    await write(database, 'small', { before: { ...plain, affiliations }, after: moved, generation: 2 });
    expect(await publicGraph(database, 'small')).toEqual(expectedGraph(moved));
  });

  it('shows each generation as it was, wherever later imports are cut short', async () => {
    const random = seededRandom(1, 'cuts');
    let generation = 1;
    let served = { dataset: tangled[0], generation };
    let before: Dataset | null = served.dataset;
    await write(database, 'tangled', { after: served.dataset, isNew: true });
    await leased('tangled', async (lease) => {
      /** Returns whether the graph was finished within this many transactions. */
      async function attempt(graphChange: GraphChange, transactions: number) {
        const failing: Lease = {
          ...lease,
          write: (work) => (transactions-- > 0 ? lease.write(work) : Promise.reject(new Error('Cut short'))),
        };
        return writeGraph(failing, graphChange, silent).then(
          () => true,
          (error: Error) => (expect(error.message).toBe('Cut short'), false),
        );
      }
      for (let round = 1; round <= 8; round++) {
        const after = tangled[Math.floor(random() * tangled.length)];
        const allowed = round % 2 ? Math.floor(random() * 22) : Infinity;
        const isWhole = await attempt({ before, after, generation: ++generation, isNew: false }, allowed);
        before = isWhole ? after : null;
        await expectServed('tangled', served.dataset, served.generation);
        if (!isWhole) continue;
        expect(await publicGraph(database, 'tangled')).toEqual(expectedGraph(after));
        if (round % 4 > 0) continue;
        served = { dataset: after, generation };
        await forgetGenerationsBefore(lease, generation, silent);
        await expectServed('tangled', after, generation);
      }
    });
    expect(
      await database.read(
        `MATCH (n {corpus: 'tangled'})
         WHERE n:SurprisalFormer OR EXISTS { (n)-[link]-() WHERE link.untilGeneration IS NOT NULL } RETURN n.id`,
      ),
    ).toEqual([]);
  });

  it('finds every difference between two datasets, and leaves an unchanged graph alone', async () => {
    await write(database, 'stepped', { after: tangled[0], isNew: true });
    await leased('stepped', async (lease) => {
      for (const [at, after] of tangled.entries()) {
        await writeGraph(
          lease,
          { before: tangled[Math.max(0, at - 1)], after, generation: at + 2, isNew: false },
          silent,
        );
        expect(await publicGraph(database, 'stepped')).toEqual(expectedGraph(after));
      }
      const after = tangled[3];
      const steps = new Set<string>();
      await writeGraph(lease, { before: null, after, generation: 6, isNew: false }, (step) =>
        steps.add(step),
      );
      expect([...steps]).toEqual(['Comparing the graph']);
      const transactions = vi.spyOn(lease, 'write');
      await writeGraph(lease, { before: after, after, generation: 7, isNew: false }, silent);
      expect(transactions).toHaveBeenCalledOnce();
    });
    await leased('stepped', (lease) => deleteGraph(lease, silent));
    expect(await database.read("MATCH (n {corpus: 'stepped'}) RETURN n.id")).toEqual([]);
  });

  it('makes a node again that a user has deleted, when a paper needs it', async () => {
    const records = [paper('p1', 2000, { concepts: ['Clay'] }), paper('p2', 2001, { concepts: ['Clay'] })];
    const before = await datasetOf(records.slice(0, 1));
    await write(database, 'gapped', { after: before, isNew: true });
    await change("MATCH (n:Concept {corpus: 'gapped'}) DETACH DELETE n");
    await write(database, 'gapped', { before, after: await datasetOf(records), generation: 2 });
    expect(
      await database.read("MATCH (:Paper {corpus: 'gapped', id: 'p2'})-->(c:Concept) RETURN c.name"),
    ).toEqual([['Clay']]);
  });
});

describe("users' own data", () => {
  it('stays when the graph of the first release is brought up to date', async () => {
    await change(
      `CREATE (a:Paper:Surprisal {corpus: 'aged', id: 'a', year: 2000, digest: 'text', rating: 5}),
         (b:Paper:Surprisal {corpus: 'aged', id: 'b', year: 2001, digest: 'text'}),
         (clay:Concept:Surprisal {corpus: 'aged', id: 'clay', name: 'Clay'}),
         (a)-[:HAS_CONCEPT {weight: 2}]->(clay), (a)-[:REFERENCES {mine: true}]->(b), (:Note)-[:REFERENCES]->(a)`,
    );
    const after = await datasetOf([
      paper('a', 2000, { concepts: ['Clay'] }),
      paper('b', 2001, { references: [{ id: 'a' }] }),
    ]);
    await write(database, 'aged', { after });
    await expectServed('aged', after, 1);
    expect(
      await database.read(
        `MATCH (:Note)-->(a:Paper {corpus: 'aged'})-[has:HAS_CONCEPT]->(), (a)-[link:REFERENCES]->(b)
         RETURN a.rating, has.weight, link.mine, b.id`,
      ),
    ).toEqual([[5, 2, true, 'b']]);
  });

  it('follows a merged concept and a paper whose id changes', async () => {
    const first = [
      paper('a', 2000, { doi: '10.5555/a', concepts: ['Clay'] }),
      paper('b', 2000, { concepts: ['Loam'] }),
    ];
    const before = await datasetOf(first);
    const after = await datasetOf([{ ...first[0], id: 'renamed' }, paper('b', 2000, { concepts: ['Clay'] })]);
    const formerIds = new LookupBuilder();
    formerIds.add('loam', 0);
    Object.assign(after.concepts, {
      identity: { ...identityOf(after.concepts), formerIds: formerIds.finish() },
    });
    await write(database, 'merged', { after: before, isNew: true });
    await change(
      `MATCH (clay {corpus: 'merged', id: 'clay'}), (loam {corpus: 'merged', id: 'loam'}), (a {corpus: 'merged', id: 'a'})
       SET clay.colour = 'red', loam.colour = 'brown', loam.wet = true, loam:Soil, a.rating = 5
       CREATE (:Shelf {name: 'merged'})-[:HOLDS {since: date('2020-01-02')}]->(loam)-[:SEE]->(a)`,
    );
    await write(database, 'merged', { before, after, generation: 2 });
    await forget('merged', 2);
    expect(
      await database.read(
        `MATCH (:Shelf {name: 'merged'})-[holds:HOLDS]->(c:Concept:Soil)-[:SEE]->(p:Paper)
         RETURN toString(holds.since), properties(c), p.id, p.rating`,
      ),
    ).toEqual([
      [
        '2020-01-02',
        {
          corpus: 'merged',
          id: 'clay',
          name: 'Clay',
          colour: 'red',
          'colour (from loam)': 'brown',
          wet: true,
        },
        'renamed',
        5,
      ],
    ]);
    expect(await database.read("MATCH (n:SurprisalFormer {corpus: 'merged'}) RETURN n.id")).toEqual([]);
  });

  it('comes back with a paper that was removed', async () => {
    const [both, one] = [
      await datasetOf([paper('a', 2000), paper('b', 2000)]),
      await datasetOf([paper('a', 2000)]),
    ];
    const ratings = () =>
      database.read("MATCH (p:Paper {corpus: 'returned'}) RETURN p.id, p.rating ORDER BY p.id");
    await write(database, 'returned', { after: both, isNew: true });
    await change("MATCH (p:Paper {corpus: 'returned', id: 'b'}) SET p.rating = 5");
    await write(database, 'returned', { before: both, after: one, generation: 2 });
    await forget('returned', 2);
    expect(await ratings()).toEqual([['a', null]]);
    await write(database, 'returned', { before: one, after: both, generation: 3 });
    expect(await ratings()).toEqual([
      ['a', null],
      ['b', 5],
    ]);
  });
});

it('ends a read that passes its time limit', async () => {
  const endless = 'UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN count(a + b)';
  await expect(database.read(endless, {}, { timeoutMs: 50 })).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
});

it("says what to do when Aura's free tier is full", async () => {
  const refusal = new Neo4jError(
    'You have exceeded the logical size limit of 400000 relationships in your database.',
    'Neo.ClientError.Transaction.TransactionHookFailed',
    '50N42',
    '',
  );
  await expect(database.write(() => Promise.reject(refusal))).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining('move to a larger plan'),
  });
});
