/** Computes a value when it is first asked for. */
export function lazy<Value>(compute: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => (kept ??= { value: compute() }).value;
}

/** Adds fields that cost nothing until they are read. A copy of the object, or its JSON, reads them all. */
export function withLazyFields<Known extends object, Later extends object>(
  known: Known,
  later: { [Name in keyof Later]: () => Later[Name] },
): Known & Later {
  for (const [name, compute] of Object.entries<() => unknown>(later)) {
    Object.defineProperty(known, name, { get: lazy(compute), enumerable: true });
  }
  return known as Known & Later;
}
