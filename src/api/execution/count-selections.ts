import { Kind, type DocumentNode, type SelectionSetNode } from 'graphql';
import { LimitError, most } from './limits.js';

/**
 * How many selections a document has once its fragments are written out. Throws past the limits on them, on aliases
 * and on depth. Libraries check those as validation rules, which is too late: validation takes time with the square
 * of a query's size, and half a second for one field repeated 2,500 times.
 */
export function countSelections({ definitions }: DocumentNode): number {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const fragmentNamed = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  const unused = new Set(fragments);
  const entered = new Set<SelectionSetNode>();
  const counts = { selections: 0, aliases: 0 };

  function count(limit: keyof typeof counts): void {
    if (++counts[limit] > most(limit)) throw new LimitError(limit);
  }

  function walk(set: SelectionSetNode | undefined, depth: number): void {
    // A cycle of fragments is left for validation to explain.
    if (!set || entered.has(set)) return;
    if (depth > most('depth')) throw new LimitError('depth');
    entered.add(set);
    for (const selection of set.selections) {
      count('selections');
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        const fragment = fragmentNamed.get(selection.name.value);
        if (fragment) unused.delete(fragment);
        walk(fragment?.selectionSet, depth);
      } else if (selection.kind === Kind.FIELD) {
        if (selection.alias) count('aliases');
        walk(selection.selectionSet, depth + 1);
      } else walk(selection.selectionSet, depth);
    }
    entered.delete(set);
  }

  for (const definition of definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) walk(definition.selectionSet, 1);
  }
  for (const fragment of unused) walk(fragment.selectionSet, 1);
  return counts.selections;
}
