import { UserError } from '../../common/errors.js';
import { NONE } from '../../corpus/lists.js';
import { indexOfString, stringAt } from '../../corpus/strings.js';
import type { CorpusView } from '../../measures/corpus-view.js';
import type { Database } from '../database.js';
import { matchLinks, matchNode } from '../graph/generations.js';
import { idsOf, TARGET_OF_LINK, type Label } from '../graph/shape.js';
import { neighbourCount, neighboursInColumns, RELATIONS, type Relation } from './relations.js';

const TIMEOUT_MS = 10_000;

/** Neo4j sends every id of a list, even for one page of it. Past these bounds the served index is read instead. */
const LONGEST_LIST = 10_000;
const MOST_LINKS_A_STATEMENT = 50_000;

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
function chooseForGraph(
  { dataset }: CorpusView,
  relation: Relation,
  nodes: Set<number>,
): Map<number, number> {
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

async function askGraph(database: Database, view: CorpusView, relation: Relation, nodes: Set<number>) {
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
      generation: (view as { generation?: number }).generation ?? 1,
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
  const found = database && (await askGraph(database, view, relation, nodes));
  return (node) => found?.get(node) ?? neighboursInColumns(view.dataset, relation, node);
}
