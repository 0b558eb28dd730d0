import type { GivenPapers } from '../../given-papers.js';
import { listCount } from '../../columns/lists.js';
import { hasText, textAt } from '../../columns/texts.js';
import { areInitialsOf, CONNECTIVES, definitionsIn, type Definition } from './acronyms.js';
import { keyOfWords, wordKey } from './concept-key.js';

/** A free-text keyword, read. Coded concepts have none. */
export interface Keyword {
  key: string;
  words: string[];
  definition: Definition | null;
}

/** One thing that an acronym stands for. Its long forms differ only in their endings. */
export interface Meaning {
  /** The first, folded. */
  name: string;
  /** Their keys. */
  longForms: string[];
  words: string[];
  /** The papers that define the acronym so. */
  papers: Set<number>;
}

export interface Acronym {
  letters: string;
  /** The commonest first. */
  meanings: Meaning[];
  /** What it means throughout the corpus. Null if each paper must settle that. */
  settled: Meaning | null;
}

/** Rarer long forms than this share of the definitions are taken for slips. */
const SETTLING_SHARE = 0.9;
/** With fewer definitions, an acronym needs three letters, and the support of the abstracts that have it as a keyword. */
const WELL_DEFINED = 3;
const USES_OF_A_LOOSE_DEFINITION = 3;
const MOST_MEANINGS = 50;
const ENDING = /^(?:|al|ation|ing|ed|d|e|y|ic|ical)$/;

/** "geographic" and "geographical", or "microscope" and "microscopy". */
function differInEnding(a: string, b: string): boolean {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return a === b || (shared > 4 && ENDING.test(a.slice(shared)) && ENDING.test(b.slice(shared)));
}

function addDefinition({ meanings }: Acronym, { longForm }: Definition, paper: number): void {
  const key = keyOfWords(longForm);
  const words = longForm.filter((word) => !CONNECTIVES.has(word)).map(wordKey);
  const isAlike = (other: string[]) =>
    other.length === words.length && other.every((word, at) => differInEnding(word, words[at]));
  const meaning =
    meanings.find(({ longForms }) => longForms.includes(key)) ?? meanings.find((it) => isAlike(it.words));
  if (meaning) {
    if (!meaning.longForms.includes(key)) meaning.longForms.push(key);
    meaning.papers.add(paper);
  } else if (meanings.length < MOST_MEANINGS)
    meanings.push({ name: longForm.join(' '), longForms: [key], words, papers: new Set([paper]) });
}

/** The keys under which an acronym may be a keyword: itself, and its plural. */
const keysOfAcronym = (acronym: string): string[] => [...new Set([wordKey(acronym), wordKey(`${acronym}s`)])];

/** 1 if the text has the word as an acronym, −1 if it has it as an ordinary word, and 0 if it does not tell. */
function vote(text: string, key: string): number {
  if (text === text.toUpperCase()) return 0;
  const uses = text.match(new RegExp(`\\b${key}s?\\b`, 'gi')) ?? [];
  return uses.length === 0 ? 0 : uses.some((use) => /.[A-Z]/.test(use)) ? 1 : -1;
}

function speaksOf(text: string, { words }: Meaning): boolean {
  const folded = text.toLowerCase();
  return 2 * words.filter((word) => folded.includes(word.replace(/(?<=.{4})y$/, ''))).length > words.length;
}

/** The acronyms that keywords and texts define, by each key that they may have as a keyword. */
export function settleAcronyms(
  { concepts, columns }: GivenPapers,
  keywords: (Keyword | null)[],
): Map<string, Acronym> {
  const textOf = (paper: number) => `${textAt(columns.titles, paper)}. ${textAt(columns.abstracts, paper)}`;
  const { offsets, items } = concepts.ofPaper;
  const keywordsOf = (paper: number) => {
    const own: Keyword[] = [];
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const keyword = keywords[items[at]];
      if (keyword) own.push(keyword);
    }
    return own;
  };

  const defined = new Map<string, Acronym>();
  for (let paper = 0; paper < listCount(concepts.ofPaper); paper++) {
    const ofKeywords = keywordsOf(paper).map(({ definition }) => definition);
    for (const definition of [...ofKeywords, ...definitionsIn(textOf(paper))]) {
      if (!definition) continue;
      const acronym = defined.get(definition.acronym) ?? {
        letters: definition.acronym,
        meanings: [],
        settled: null,
      };
      defined.set(definition.acronym, acronym);
      addDefinition(acronym, definition, paper);
    }
  }

  const count = ({ meanings }: Acronym) => meanings.reduce((sum, { papers }) => sum + papers.size, 0);
  const acronyms = new Map<string, Acronym>();
  for (const [letters, acronym] of defined) {
    const [commonest] = acronym.meanings.sort((a, b) => b.papers.size - a.papers.size);
    const least = Math.max(SETTLING_SHARE * count(acronym), letters.length > 2 ? 1 : WELL_DEFINED);
    if (commonest.papers.size >= least) acronym.settled = commonest;
    // "EVs" may be the plural of one acronym, and another one.
    for (const key of keysOfAcronym(letters)) {
      const rival = acronyms.get(key);
      if (!rival || count(rival) < count(acronym)) acronyms.set(key, acronym);
    }
  }

  // One paper's "assisted reproductive technology (ART)" must not take all the papers on art.
  const votes = new Map<Acronym, number>();
  const bareUses = new Map<Acronym, number>();
  for (let paper = 0; paper < listCount(concepts.ofPaper); paper++) {
    for (const { key } of keywordsOf(paper)) {
      const acronym = acronyms.get(key);
      if (!acronym?.settled || !/^\w+$/.test(key)) continue;
      bareUses.set(acronym, (bareUses.get(acronym) ?? 0) + 1);
      const isUnrelated =
        count(acronym) < WELL_DEFINED &&
        hasText(columns.abstracts, paper) &&
        !speaksOf(textOf(paper), acronym.settled);
      votes.set(acronym, (votes.get(acronym) ?? 0) + (isUnrelated ? -1 : vote(textOf(paper), key)));
    }
  }
  for (const [acronym, sum] of votes) if (sum < 0) acronym.settled = null;
  // Nor must one "urban sprawl (USA)" take all the papers on the USA.
  for (const [acronym, uses] of bareUses) {
    const isLoose = acronym.settled && !areInitialsOf(acronym.letters, acronym.settled.name.split(' '));
    if (isLoose && count(acronym) < WELL_DEFINED && uses > USES_OF_A_LOOSE_DEFINITION * count(acronym))
      acronym.settled = null;
  }
  return acronyms;
}
