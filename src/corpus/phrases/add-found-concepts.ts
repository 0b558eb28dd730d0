import { paperCount, yearRanges, type Dataset } from '../dataset.js';
import type { GivenPapers } from '../given-papers.js';
import { countMentions } from '../identity/matching.js';
import { invert, listAt, ListsBuilder, NONE } from '../columns/lists.js';
import { nameAt } from '../records/mentions.js';
import type { NameRule } from '../records/record.js';
import { stringCount } from '../columns/strings.js';
import { countUses } from './count-uses.js';
import { keptKeywords } from './lexicon.js';
import { PhraseFinder } from './phrase-finder.js';
import { PhraseTable } from './phrase-table.js';
import { isFeatured, readText } from './read-text.js';
import { textOfPaper } from './text-phrase.js';

export interface TextOptions {
  keywordsOnly?: boolean;
  /** Reads the texts even where concepts are coded. */
  conceptsFromText?: boolean;
  rules: NameRule[];
}

/** Whether most of the concepts that papers give are of a coded scheme. */
function isCoded({ concepts: { mentions, ofPaper } }: GivenPapers): boolean {
  const areCoded = Uint8Array.from({ length: stringCount(mentions) }, (_, at) =>
    nameAt(mentions, at).id ? 1 : 0,
  );
  if (!areCoded.includes(0)) return areCoded.length > 0;
  const uses = countMentions(areCoded.length, ofPaper.items);
  return 2 * uses.reduce((sum, count, mention) => sum + count * areCoded[mention], 0) > ofPaper.items.length;
}

/**
 * Adds the concepts of each paper's title and abstract to its keywords, and sets the generic keywords aside.
 * The years are read in order, each with what the years before it have counted.
 */
export function addFoundConcepts(dataset: Dataset, given: GivenPapers, options: TextOptions): Dataset {
  if (options.keywordsOnly || (!options.conceptsFromText && isCoded(given))) return dataset;
  const rules = options.rules.filter(({ kind, keepsApart }) => kind === 'concept' && !keepsApart);
  const table = new PhraseTable(dataset.concepts, rules);
  const finder = new PhraseFinder();
  const [hyperedges, setAside, conceptsOfText, keyPhrases] = Array.from(
    { length: 4 },
    () => new ListsBuilder(),
  );
  const keywordCounts = new Int32Array(paperCount(dataset));
  const hasAbstract = new Uint8Array(paperCount(dataset));
  const { usage } = table;

  function readPaper(paper: number): void {
    const lexicon = table.lexicon();
    const text = textOfPaper(dataset, paper);
    if (text.abstract) hasAbstract[paper] = 1;
    const reading = readText(text, lexicon, finder);
    const keywords = new Set(listAt(dataset.concepts.ofPaper, paper));
    const kept = keptKeywords(lexicon, keywords);
    for (const keyword of keywords) (kept.has(keyword) ? hyperedges : setAside).push(keyword);
    keywordCounts[paper] = kept.size;
    for (const it of reading.phrases) {
      if (rules.length > 0) table.noteRuled(it);
      if (!isFeatured(it)) continue;
      if (it.phrase === NONE) it.phrase = table.phraseOf(it);
      if (!it.isDefined) table.formVotes.values[it.phrase] += it.wellFormedCount > 0 ? 1 : -1;
    }
    countUses(usage, keywords, kept, reading);
    for (const it of reading.concepts) {
      const node = table.nodeOf(it, text);
      conceptsOfText.push(node);
      if (!keywords.has(node)) hyperedges.push(node);
    }
    for (const { phrase } of reading.keyPhrases) keyPhrases.push(phrase);
    for (const lists of [hyperedges, setAside, conceptsOfText, keyPhrases]) lists.endList();
  }

  for (const { year, start, end } of yearRanges(dataset)) {
    for (let paper = start; paper < end; paper++) readPaper(paper);
    usage.endYear(year);
  }
  return {
    ...dataset,
    concepts: {
      ...dataset.concepts,
      ids: table.ids.finish(),
      names: table.names.finish(),
      ofPaper: hyperedges.finish(),
    },
    phrases: {
      keys: table.keys.keys,
      usage: usage.finish(),
      isExcluded: new Uint8Array(table.isExcluded.finish()),
      isWellFormed: Uint8Array.from(table.formVotes.finish(), (votes) => Number(votes > 0)),
      nodeOfPhrase: table.nodeOfPhrase.finish(),
      phraseOfNode: table.phraseOfNode.finish(),
      keywordCounts,
      setAside: setAside.finish(),
      conceptsOfText: conceptsOfText.finish(),
      keyPhrases: keyPhrases.finish(),
      papersOfKeyPhrase: invert(keyPhrases.finish(), usage.phraseCount),
      hasAbstract,
      ruledPhrases: table.ruledPhrases(),
    },
  };
}
