/** A DOI may hold a semicolon or a bracket, but does not end in punctuation. */
const DOI = /\b10\.\d{4,9}\/[^\s,"]*[^\s,".;]/g;
/** A semicolon parts ids unless it is the one inside an old DOI, such as "3.0.CO;2-X". */
const BETWEEN_IDS = /[\s,]+|(?<!\.CO);/i;

function idsInLine(line: string): string[] {
  const words = line.split(BETWEEN_IDS).filter(Boolean);
  const isList = words.every((word) => /\d/.test(word));
  if (isList) return words.flatMap((word) => word.match(DOI) ?? word);
  return words.join(' ').match(DOI) ?? [line.trim()];
}

/** The ids of a pasted list, or the DOIs of pasted references. A line with neither is kept, to be reported as unmatched. */
export const idsIn = (text: string): string[] => text.split('\n').flatMap(idsInLine);
