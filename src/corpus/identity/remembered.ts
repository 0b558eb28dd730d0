const MOST_REMEMBERED = 100_000;

/** A function of a text that keeps its results, up to a limit. */
export function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    let value = values.get(text);
    if (value === undefined) {
      if (values.size === MOST_REMEMBERED) values.clear();
      values.set(text, (value = compute(text)));
    }
    return value;
  };
}
