/** Consecutive groups of items. A group ends once its items' sizes reach `size`. */
export function* groupsOf<Item>(
  items: Iterable<Item>,
  size: number,
  sizeOf: (item: Item) => number = () => 1,
): Generator<Item[]> {
  let group: Item[] = [];
  let filled = 0;
  for (const item of items) {
    group.push(item);
    if ((filled += sizeOf(item)) < size) continue;
    yield group;
    [group, filled] = [[], 0];
  }
  if (group.length > 0) yield group;
}
