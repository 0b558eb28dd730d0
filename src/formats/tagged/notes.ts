/** Scopus and Web of Science put the citation count in a note: "Cited By: 5", "Times Cited in ...: 5". */
export const citationCountIn = (notes: string): string =>
  /(?:Cited By(?: \(since \d+\))?|Times Cited(?: in Web of Science(?: Core Collection)?)?)[ :]+(\d+)/i.exec(
    notes,
  )?.[1] ?? '';
