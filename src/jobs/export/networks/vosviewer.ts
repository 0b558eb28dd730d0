import type { Row } from '../table.js';
import type { Network } from './network.js';

function* jsonItems<Item>(items: Iterable<Item>, convert: (item: Item) => object): Generator<string> {
  let separator = '\n';
  for (const item of items) {
    yield separator + JSON.stringify(convert(item));
    separator = ',\n';
  }
}

/** The network as VOSviewer's JSON. Every number of a node is a score that can colour it. */
export function* vosviewerText({ description, nodes, sizeColumn, links }: Network): Generator<string> {
  const itemOf = (node: Row) => ({
    id: node.id,
    label: node.label,
    url: node.doi ? `https://doi.org/${encodeURIComponent(node.doi)}` : undefined,
    weights: { [sizeColumn]: node[sizeColumn] },
    scores: Object.fromEntries(
      Object.entries(node).filter(([name, value]) => typeof value === 'number' && name !== sizeColumn),
    ),
  });
  yield `{"info":${JSON.stringify({ title: description })},"network":{"items":[`;
  yield* jsonItems(nodes.rows, itemOf);
  yield '],"links":[';
  yield* jsonItems(links, ({ source, target, weight }) => ({
    source_id: source,
    target_id: target,
    strength: weight,
  }));
  yield ']}}\n';
}
