import { enforce, LimitError, most } from './limits.js';

/** How many values lie within variables or arguments, at any depth. */
export function countValues(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > most('depth')) throw new LimitError('depth');
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  enforce('listLength', items.length);
  let count = items.length;
  for (const item of items) count += countValues(item, depth + 1);
  return count;
}
