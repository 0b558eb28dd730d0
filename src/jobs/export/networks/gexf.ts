import type { Row } from '../table.js';
import type { Network } from './network.js';

const GEXF_TYPES = { STRING: 'string', INT32: 'integer', DOUBLE: 'double', BOOLEAN: 'boolean' };

const UNSAFE = /[&<>"\p{Cc}\uFFFE\uFFFF]/u;

/** XML cannot hold most control characters even as references, so those become spaces. */
function escaped(value: Row[string]): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  if (!UNSAFE.test(value)) return value;
  return value
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
}

/** The network as GEXF, Gephi's own format. */
export function* gexfText({ description, isDirected, nodes, links }: Network): Generator<string> {
  const attributes = Object.entries(nodes.columns).filter(([name]) => name !== 'id' && name !== 'label');
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n';
  yield `<meta><creator>Surprisal</creator><description>${escaped(description)}</description></meta>\n`;
  yield `<graph defaultedgetype="${isDirected ? 'directed' : 'undirected'}">\n<attributes class="node">\n`;
  for (const [name, type] of attributes)
    yield `<attribute id="${name}" title="${name}" type="${GEXF_TYPES[type]}"/>\n`;
  yield '</attributes>\n<nodes>\n';
  for (const node of nodes.rows) {
    const values = attributes.map(([name]) =>
      node[name] === null ? '' : `<attvalue for="${name}" value="${escaped(node[name])}"/>`,
    );
    yield `<node id="${escaped(node.id)}" label="${escaped(node.label)}"><attvalues>${values.join('')}</attvalues></node>\n`;
  }
  yield '</nodes>\n<edges>\n';
  let id = 0;
  for (const { source, target, weight } of links)
    yield `<edge id="${escaped(id++)}" source="${escaped(source)}" target="${escaped(target)}" weight="${weight}"/>\n`;
  yield '</edges>\n</graph>\n</gexf>\n';
}
