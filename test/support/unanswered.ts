/** Fields that are null or empty when all is well: they say what is missing or wrong. */
const EXCUSED =
  /Reason$|^(unscored|unmatched|ambiguous|unknown|unavailable|unplaced|exclu|warnings|pending|setAside|recentYears)|Without/;

const isEmpty = (value: unknown) =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** The paths of the fields of a result that have no value in any of its rows. */
export function unanswered(data: object): string[] {
  const isAnswered = new Map<string, boolean>();
  function visit(value: unknown, path: string): void {
    if (Array.isArray(value) && value.length > 0) return value.forEach((item) => visit(item, path));
    isAnswered.set(path, isAnswered.get(path) || !isEmpty(value));
    if (typeof value !== 'object' || value === null) return;
    for (const [name, child] of Object.entries(value)) {
      if (!EXCUSED.test(name)) visit(child, path ? `${path}.${name}` : name);
    }
  }
  visit(data, '');
  return [...isAnswered].filter(([, has]) => !has).map(([path]) => path);
}
