/** Computes a value once for each immutable owner, and lets it go with the owner. */
export function derived<Owner extends object, Value>(
  compute: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!values.has(owner)) values.set(owner, compute(owner));
    return values.get(owner) as Value;
  };
}

/**
 * Like `derived`, for an index of a whole corpus. A job computes it with `prepare` and stores it with its owner,
 * so that no request has to. The value must be plain data and typed arrays.
 */
export function storedIndex<Owner extends object, Value>(name: string, compute: (owner: Owner) => Value) {
  const key = `$${name}`;
  const ofOwner = derived(
    (owner: Owner) => (owner as Record<string, Value | undefined>)[key] ?? compute(owner),
  );
  const prepare = (owner: Owner): void => void Object.assign(owner, { [key]: ofOwner(owner) });
  return Object.assign(ofOwner, { prepare });
}
