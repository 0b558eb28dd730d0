/** Answers a loader's keys, in order. `prepare` does the work that the keys of one group share, once. */
export async function answerByGroup<Key, Value>(
  keys: readonly Key[],
  groupOf: (key: Key) => string,
  prepare: (group: Key[]) => Promise<(key: Key) => Value> | ((key: Key) => Value),
): Promise<Value[]> {
  const groups = new Map<string, number[]>();
  keys.forEach((key, at) => {
    const name = groupOf(key);
    if (!groups.get(name)?.push(at)) groups.set(name, [at]);
  });
  const values = new Array<Value>(keys.length);
  for (const positions of groups.values()) {
    const valueOf = await prepare(positions.map((at) => keys[at]));
    for (const at of positions) values[at] = valueOf(keys[at]);
  }
  return values;
}
