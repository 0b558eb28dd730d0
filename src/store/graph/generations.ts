// The graph shows the newest import, while the API may still serve an earlier one. Each import is a generation.
//
// - A paper that a later generation adds has `sinceGeneration`, and so has a link that it adds to an older paper.
// - Before a link is deleted, it is copied to a private type, with `sinceGeneration` and `untilGeneration`.
// - A node that is removed trades its labels for `SurprisalFormer`.
//
// The copy is committed before the original goes, and these fragments look for the original first. So they miss
// nothing while an import writes. They need the parameters `$corpus` and `$generation`.
import {
  indexHint,
  isOwnNode,
  LABELS,
  ownNode,
  linkPattern,
  matchOwnNode,
  TARGET_OF_LINK,
  type Label,
  type LinkType,
} from './shape.js';

export const formerType = (type: LinkType): string => `SURPRISAL_FORMER_${type}`;

export const matchFormerNode = (variable: string, label: Label, id: string): string =>
  `MATCH (${variable}:SurprisalFormer {corpus: $corpus, id: ${id}, formerLabel: '${label}'}) ${indexHint(variable, 'SurprisalFormer')}`;

/** A clause for each kind of node, of any generation, that binds it to `n`. Papers come first. */
export const NODES_OF_CORPUS = [
  ...LABELS.map((label) => ownNode('n', label)),
  '(n:SurprisalFormer {corpus: $corpus})',
].map((node) => `MATCH ${node} WHERE n.id IS NOT NULL`);

const hasBegun = (variable: string) => `coalesce(${variable}.sinceGeneration, 0) <= $generation`;

/** A clause that binds `variable` to the node whose id is the expression `id`. Take that id from the served data. */
export const matchNode = (variable: string, label: Label, id: string): string => `
  CALL (*) {
    ${matchOwnNode(variable, label, id)} RETURN ${variable}
    UNION
    ${matchFormerNode(variable, label, id)} RETURN ${variable}
  }`;

export interface Step {
  type: LinkType;
  /** The variable of the paper that the link belongs to. For `REFERENCES`, that is the citing paper. */
  paper: string;
  /** The variable of the node at the other end. */
  target: string;
  /** Which of the two is bound already. */
  from: 'paper' | 'target';
  /** A property of the link, to be bound to a variable of the same name. */
  property?: 'institutions' | 'years';
}

/** A clause that binds the other end of each link that `$generation` has, once. */
export function matchLinks({ type, paper, target, from, property }: Step): string {
  const [start, end] = from === 'paper' ? [paper, target] : [target, paper];
  const label = from === 'paper' ? TARGET_OF_LINK[type] : 'Paper';
  const branch = (storedType: string) => `
    MATCH ${linkPattern(type, paper, `storedLink:${storedType}`, target)}
    WHERE ${isOwnNode(end, label, 'SurprisalFormer')}
      AND ${hasBegun('storedLink')} AND coalesce(storedLink.untilGeneration > $generation, true)
      ${from === 'target' ? `AND ${hasBegun(paper)}` : ''}
    RETURN ${end}${property ? `, storedLink.${property} AS ${property}` : ''}`;
  return `CALL (${start}) { ${branch(type)} UNION ${branch(formerType(type))} }`;
}
