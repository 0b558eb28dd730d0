import { LRUCache } from 'lru-cache';
import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { NONE } from '../../corpus/columns/lists.js';
import { indexOfString, stringAt } from '../../corpus/columns/strings.js';
import type { CorpusView } from '../../measures/corpus-view.js';
import type { Database } from '../database.js';
import { matchLinks, matchNode } from '../graph/generations.js';
import { idsOf, TARGET_OF_LINK, type Label } from '../graph/shape.js';
import { neighbourCount, neighboursInColumns, RELATIONS, type Relation } from './relations.js';

const TIMEOUT_MS = 10_000;

/** Neo4j sends every id of a list, even for one page of it. Past these bounds the served index is read instead. */
const LONGEST_LIST = 1_000;
const MOST_LINKS_A_STATEMENT = 20_000;

/** A view never changes, so what Neo4j has said of it stays true. This is about 40 MB. */
const MOST_LISTS_KEPT = 100_000;
const MOST_LINKS_KEPT = 4_000_000;

const keptLists = derived<CorpusView, LRUCache<string, Int32Array>>(
  () =>
    new LRUCache({ max: MOST_LISTS_KEPT, maxSize: MOST_LINKS_KEPT, sizeCalculation: ({ length }) => length }),
);

function endsOf(relation: Relation): { start: Label; end: Label } {
  const { type, from } = RELATIONS[relation];
  return from === 'paper'
    ? { start: 'Paper', end: TARGET_OF_LINK[type] }
    : { start: TARGET_OF_LINK[type], end: 'Paper' };
}

function statementOf(relation: Relation): string {
  const { type, from } = RELATIONS[relation];
  return `UNWIND $ids AS id
    ${matchNode(from, endsOf(relation).start, 'id')}
    ${matchLinks({ type, paper: 'paper', target: 'target', from })}
    RETURN id, collect(${from === 'paper' ? 'target' : 'paper'}.id)`;
}

/** The nodes to ask Neo4j about, with how many neighbours each must have. */
function chooseForGraph({ dataset }: CorpusView, relation: Relation, nodes: number[]): Map<number, number> {
  const chosen = new Map<number, number>();
  let room = MOST_LINKS_A_STATEMENT;
  for (const node of nodes) {
    const count = neighbourCount(dataset, relation, node);
    if (count === 0 || count > Math.min(room, LONGEST_LIST)) continue;
    chosen.set(node, count);
    room -= count;
  }
  return chosen;
}

async function askGraph(database: Database, view: CorpusView, relation: Relation, nodes: number[]) {
  const found = new Map<number, Int32Array>();
  const expected = chooseForGraph(view, relation, nodes);
  if (expected.size === 0) return found;
  const { start, end } = endsOf(relation);
  const [startIds, endIds] = [idsOf(view.dataset, start), idsOf(view.dataset, end)];
  const nodeOfId = new Map(Array.from(expected.keys(), (node) => [stringAt(startIds, node), node]));
  const rows = await database.read<[string, string[]]>(
    statementOf(relation),
    {
      corpus: view.name,
      generation: view.generation,
      ids: [...nodeOfId.keys()],
    },
    { timeoutMs: TIMEOUT_MS },
  );
  for (const [id, ids] of rows) {
    const neighbours = new Int32Array(ids.map((own) => indexOfString(endIds, own)));
    found.set(nodeOfId.get(id) ?? NONE, neighbours.sort());
  }
  for (const [node, count] of expected) {
    const neighbours = found.get(node);
    if (neighbours?.length === count && neighbours[0] !== NONE) continue;
    throw new UserError(
      `The graph of "${view.name}" does not match the served data at ${start} "${stringAt(startIds, node)}". ` +
        'If the corpus was trained just now, ask again. Otherwise run `surprisal doctor`.',
      'UNAVAILABLE',
    );
  }
  return found;
}

/**
 * The neighbours of each node as the view has them, ascending, from one Cypher statement at most. A corpus that is
 * held in memory alone has no graph, and answers from its columns.
 */
export async function findNeighbours(
  database: Database | undefined,
  view: CorpusView,
  relation: Relation,
  nodes: Set<number>,
): Promise<(node: number) => Int32Array> {
  const found = new Map<number, Int32Array | undefined>();
  if (database && view.generation !== undefined) {
    const kept = keptLists(view);
    for (const node of nodes) found.set(node, kept.get(relation + node));
    const missing = [...nodes].filter((node) => !found.get(node));
    for (const [node, neighbours] of await askGraph(database, view, relation, missing)) {
      found.set(node, neighbours);
      kept.set(relation + node, neighbours);
    }
  }
  return (node) => found.get(node) ?? neighboursInColumns(view.dataset, relation, node);
}
