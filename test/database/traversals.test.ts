import { beforeAll, expect, it, vi } from 'vitest';
import { runQuery } from '../../src/api/execution/run-query.js';
import { silent } from '../../src/common/progress.js';
import { importCorpus } from '../../src/jobs/import.js';
import type { Reader } from '../../src/jobs/read-inputs.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { paper } from '../support/datasets.js';
import { sourceOf } from '../support/server.js';
import { ask } from '../support/views.js';
import { WALK, WALKED, WALKED_PAPERS } from '../support/walks.js';
import { database, importRecords, served, synthetic, train } from './support.js';

// Only a trained corpus keeps an import pending, and a model needs more papers than can be worked by hand.
const background = synthetic(300);
const BY_HAND = WALK.replace(
  'papers {',
  `papers(filter: { ids: ${JSON.stringify(WALKED_PAPERS.map(({ id }) => id))} }) {`,
);

const queryOf = (selection: string) => `{ corpus(name: "traversed") { ${selection} } }`;

/** Whether the graph shows the paper to be removed and the one to be added, and how many links it has. */
const GRAPH_STATE = `RETURN EXISTS { (:Paper {corpus: 'traversed', id: 'p4'}) }, EXISTS { (:Paper {corpus: 'traversed', id: 'p8'}) },
  COUNT { (:Paper {corpus: 'traversed'})--() }`;

beforeAll(async () => {
  await importRecords('traversed', [...WALKED_PAPERS, ...background]);
  await train('traversed');
});

/** The corpus's fields, and how many statements walked the graph for them. */
async function walk(selection: string, source = storedCatalog(database)) {
  const read = vi.spyOn(database, 'read');
  const { data, errors } = await runQuery(source, queryOf(selection), {}, { database });
  const statementCount = read.mock.calls.filter(
    ([, parameters]) => 'generation' in (parameters ?? {}),
  ).length;
  read.mockRestore();
  if (errors) throw new Error(errors[0].message);
  return { corpus: data?.corpus, statementCount };
}

it('walks three levels in three statements, however wide, and finds what the columns hold', async () => {
  const levels = (width: number) => `venues(first: ${width}) { publishedPapers(first: 20) { nodes {
    citedBy(first: 5) { nodes { references(first: 5) { totalCount nodes { id } } } } } } }`;
  const [narrow, wide] = [await walk(levels(5)), await walk(levels(200))];
  expect([narrow.statementCount, wide.statementCount]).toEqual([3, 3]);
  expect(wide.corpus).toEqual(await ask(await served('traversed'), levels(200)));
});

it('asks Neo4j for no list twice while it serves the same data', async () => {
  const source = storedCatalog(database);
  const [first, second] = [await walk(BY_HAND, source), await walk(BY_HAND, source)];
  expect(first.statementCount).toBeGreaterThan(0);
  expect(second).toEqual({ corpus: WALKED, statementCount: 0 });
});

it('keeps to the served data while an import is half written, and while it is pending', async () => {
  const change: Reader = async (intake) => {
    const added = {
      authors: [
        { id: 'b', name: 'Author b' },
        { id: 'e', name: 'Author e' },
      ],
      venue: 'home',
      concepts: ['late'],
    };
    intake.paper(paper('p8', 2004, { ...added, references: [{ id: 'p2' }], funders: ['Example Fund'] }));
    intake.deletion('p4');
    intake.rule({ kind: 'author', from: 'x', to: 'c' });
    return { files: [], doisNotFound: [], forgetDownloads: async () => undefined };
  };
  // A copy of the view remembers no lists, so each walk asks Neo4j afresh.
  const view = await served('traversed');
  const walksOfState = new Map<string, ReturnType<typeof runQuery>>();
  const write = database.write.bind(database);
  const afterEachWrite = vi.spyOn(database, 'write').mockImplementation(async (work) => {
    const result = await write(work);
    const [state] = await database.read(GRAPH_STATE);
    if (!walksOfState.has(String(state)))
      walksOfState.set(String(state), runQuery(sourceOf([{ ...view }]), queryOf(BY_HAND), {}, { database }));
    await walksOfState.get(String(state));
    return result;
  });
  await importCorpus(database, 'traversed', change, silent);
  afterEachWrite.mockRestore();

  const papersSeen = [...walksOfState.keys()].map((state) => state.replace(/,\d+$/, ''));
  expect([...new Set(papersSeen)]).toEqual(['true,false', 'true,true', 'false,true']);
  for (const [state, answer] of walksOfState)
    expect(await answer, state).toEqual({ data: { corpus: WALKED } });
  expect((await served('traversed')).pendingPaperCount).not.toBeNull();
  expect((await walk(BY_HAND)).corpus).toEqual(WALKED);

  await train('traversed');
  const after = await walk(
    'paper(id: "p2") { citedBy { nodes { id } } } author(id: "b") { coauthors { author { id } sharedPaperCount } }',
  );
  expect(after.corpus).toEqual({
    paper: { citedBy: { nodes: [{ id: 'p3' }, { id: 'p8' }] } },
    author: {
      coauthors: [
        { author: { id: 'a' }, sharedPaperCount: 2 },
        { author: { id: 'c' }, sharedPaperCount: 2 },
        { author: { id: 'e' }, sharedPaperCount: 1 },
      ],
    },
  });
});

it('gives an error, and not a shorter list, where a link has been deleted by hand', async () => {
  await database.write((run) =>
    run("MATCH (:Paper {corpus: 'traversed', id: 'p2'})-[link:REFERENCES]->() DELETE link"),
  );
  await expect(walk('paper(id: "p1") { citedBy { totalCount } }')).rejects.toThrow('unavailable');
});
