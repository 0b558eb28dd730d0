import { findPapers, type Dataset } from '../../../corpus/dataset.js';
import { successorsOf } from '../../../corpus/identity/find-nodes.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import type { Run } from '../../connection.js';
import { EMBEDDING_PROPERTIES } from '../embeddings.js';
import { formerType } from '../generations.js';
import { PAPER_PROPERTIES } from '../paper-properties.js';
import { FACET_OF_LABEL, idsOf, LINK_TYPES, matchOwnNode, type Label } from '../shape.js';

const FORMER_TYPES = LINK_TYPES.map(formerType).join('|');

function usersKeys(node: string, label: Label): string {
  const ofLabel =
    label === 'Paper'
      ? ['digest', ...PAPER_PROPERTIES.map(({ name }) => name)]
      : ['name', ...EMBEDDING_PROPERTIES];
  const own = ['corpus', 'id', 'sinceGeneration', 'untilGeneration', 'formerLabel', ...ofLabel];
  return `[key IN keys(${node}) WHERE NOT key IN ${JSON.stringify(own)}]`;
}

const usersLabels = (node: string, label: Label) =>
  `[label IN labels(${node}) WHERE NOT label IN ['${label}', 'Surprisal', 'SurprisalFormer']]`;

/** A condition on a node whose own links are gone. */
export const hasUsersData = (node: string, label: Label): string =>
  `size(${usersKeys(node, label)} + ${usersLabels(node, label)}) > 0 OR EXISTS { (${node})-[:!(${FORMER_TYPES})]-() }`;

function successorOf(
  dataset: Dataset,
  label: Label,
  [id, doi, pmid]: [string, string?, string?],
): number | undefined {
  if (label !== 'Paper') return successorsOf(dataset[FACET_OF_LABEL[label]], id).at(0);
  const candidates = [id, doi, pmid && `pmid:${pmid}`].map((key) => (key ? findPapers(dataset, key) : []));
  return candidates.find((papers) => papers.length === 1)?.[0];
}

/** Where both nodes have a property with different values, the successor keeps its own and gains a second one. */
const moveToSuccessor = (label: Label) => `
  UNWIND $rows AS row ${matchOwnNode('old', label, 'row.old')} ${matchOwnNode('heir', label, 'row.heir')}
  CALL (old, heir) {
    UNWIND ${usersKeys('old', label)} AS key
    WITH key, old[key] AS value, coalesce(heir[key] = old[key], true) AS fits
    REMOVE old[key] SET heir[CASE WHEN fits THEN key ELSE key + ' (from ' + old.id + ')' END] = value
  }
  CALL (old, heir) { UNWIND ${usersLabels('old', label)} AS label REMOVE old:$(label) SET heir:$(label) }
  CALL (old, heir) {
    MATCH (old)-[link:!(${FORMER_TYPES})]-()
    WITH link, type(link) AS type, properties(link) AS values,
      [node IN [startNode(link), endNode(link)] | CASE node WHEN old THEN heir ELSE node END] AS ends
    WITH link, type, values, ends[0] AS source, ends[1] AS target
    DELETE link CREATE (source)-[copy:$(type)]->(target) SET copy = values
  }`;

/** Moves users' own properties, labels and relationships from nodes that were merged to the nodes that they became. */
export async function handOver(run: Run, dataset: Dataset, label: Label, ids: string[]): Promise<void> {
  const holders = await run<[string, string?, string?]>(
    `UNWIND $ids AS id ${matchOwnNode('n', label, 'id')} WITH id, n WHERE ${hasUsersData('n', label)} RETURN id, n.doi, n.pmid`,
    { ids },
  );
  const rows = holders.flatMap((holder) => {
    const heir = successorOf(dataset, label, holder);
    return heir === undefined ? [] : [{ old: holder[0], heir: stringAt(idsOf(dataset, label), heir) }];
  });
  if (rows.length > 0) await run(moveToSuccessor(label), { rows });
}
