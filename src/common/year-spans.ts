/** "2001-2003, 2007". `to` stands between the ends of a span. */
export function yearSpans(years: number[], to = '-'): string {
  const starts = years.filter((year) => !years.includes(year - 1));
  const ends = years.filter((year) => !years.includes(year + 1));
  return starts.map((start, at) => (start === ends[at] ? `${start}` : `${start}${to}${ends[at]}`)).join(', ');
}
