import { UserError } from '../../common/errors.js';
import { papersOfNodes, type Dataset, type Facet } from '../../corpus/dataset.js';
import { listLength, NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { LONGEST_TEXT } from './find-texts.js';
import { fittingTitles } from './fitting-titles.js';
import { nodesSpelt } from './nodes-spelt.js';
import { nearestNodes } from './search-nodes.js';

const SUGGESTIONS = 5;

function candidatesFor(dataset: Dataset, facet: Facet, idOrName: string): number[] {
  const known = nodesSpelt(dataset, facet, idOrName);
  if (known.length > 0 || idOrName.length > LONGEST_TEXT) return known;
  if (facet !== dataset.contexts) return [];
  const fitting = fittingTitles(facet, idOrName);
  return fitting.some(({ isSure }) => isSure) ? fitting.map(({ node }) => node) : [];
}

/** By an id of any import, or by any spelling. `NONE` if no node has it, or several do. */
export function findNode(dataset: Dataset, facet: Facet, idOrName: string): number {
  const nodes = candidatesFor(dataset, facet, idOrName);
  return nodes.length === 1 ? nodes[0] : NONE;
}

const quoted = (strings: Facet['names'], nodes: number[]) =>
  nodes.map((node) => `"${stringAt(strings, node)}"`).join(' or ');

/** The refusal of a name that several nodes have, which names the largest. `noun` is what the user was naming. */
export function severalNodes(facet: Facet, nodes: number[], idOrName: string, noun: string): UserError {
  const holders = papersOfNodes(facet);
  const largest = nodes
    .toSorted((a, b) => listLength(holders, b) - listLength(holders, a))
    .slice(0, SUGGESTIONS);
  return new UserError(
    `${nodes.length} ${noun}s are called "${idOrName}". Give an id, such as ${quoted(facet.ids, largest)}.`,
  );
}

/** Like `findNode`, but refuses with the likeliest candidates. */
export function requireNode(dataset: Dataset, facet: Facet, idOrName: string, noun: string): number {
  const nodes = candidatesFor(dataset, facet, idOrName);
  if (nodes.length === 1) return nodes[0];
  if (nodes.length > 1) throw severalNodes(facet, nodes, idOrName, noun);
  const near = nearestNodes(facet, idOrName, SUGGESTIONS);
  const advice = near.length > 0 ? `Did you mean ${quoted(facet.names, near)}?` : 'None has a similar name.';
  throw new UserError(`No ${noun} of this corpus is called "${idOrName}". ${advice}`, 'NOT_FOUND');
}
