const LITTLE_WORDS = new Set('of the and for in on de la des du der und fur et'.split(' '));

interface Title {
  spelling: string;
  words: string[];
}

/** "biol" for "biological", or a contraction such as "natl" for "national". A number or a series letter is no abbreviation. */
function shortens(short: string, long: string): boolean {
  if (/\d|^[^j]$/.test(short)) return short === long;
  if (long.startsWith(short)) return true;
  if (short.at(-1) !== long.at(-1) || /[aeiou]/.test(short.slice(-2))) return false;
  let at = 0;
  for (const letter of long) if (letter === short[at]) at++;
  return at === short.length;
}

const fits = (short: Title, long: Title) => short.words.every((word, at) => shortens(word, long.words[at]));

/** One shortened word may be chance, as in "Roman Art" and "Roman Artillery", unless it is the J of a journal. */
function isPlainlyShortened(short: Title, long: Title): boolean {
  const shortened = short.words.filter((word, at) => word !== long.words[at]);
  return shortened.length !== 1 || shortened[0] === 'j';
}

/**
 * For each folded name that abbreviates exactly one other, word by word, that other name. Where names of several
 * lengths all lead to one title, they all get it.
 */
export function expandAbbreviations(spellings: Iterable<string>): Map<string, string> {
  const titlesOfInitials = new Map<string, Title[]>();
  for (const spelling of spellings) {
    const words = spelling.split(' ').filter((word) => !LITTLE_WORDS.has(word));
    if (words.length < 2) continue;
    const initials = words.map((word) => word[0]).join('');
    const titles = titlesOfInitials.get(initials) ?? [];
    titlesOfInitials.set(initials, titles);
    titles.push({ spelling, words });
  }
  const expansions = new Map<string, string>();
  for (const titles of titlesOfInitials.values()) {
    const letters = ({ words }: Title) => words.join('').length;
    titles.sort((a, b) => letters(b) - letters(a) || b.spelling.length - a.spelling.length);
    const fullTitles: Title[] = [];
    for (const title of titles) {
      const candidates = fullTitles.filter((full) => fits(title, full));
      const isPlain = candidates.some((full) => isPlainlyShortened(title, full));
      if (!isPlain) fullTitles.push(title);
      else if (candidates.length === 1) expansions.set(title.spelling, candidates[0].spelling);
    }
  }
  return expansions;
}
