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
