import { createHash } from 'node:crypto';
import { storedIndex } from '../../common/derived.js';
import { findPapers, type Dataset } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { hasText, textAt, TEXTS_A_PAGE, type Texts } from '../../corpus/columns/texts.js';
import { Leaders } from '../../statistics/leaders.js';
import { findTexts, wordsOf, type Leeway } from './find-texts.js';
import { bySegment, segmentOf, type Segment, type WordIndex } from './word-index.js';

/** Above any count of citations. */
const BETTER_MATCH = 2 ** 32;

type Digested = Segment & { digest: string };

/** The indexes of the import before, whose segments are kept where their texts are unchanged. */
const earlierIndexes = new WeakMap<Dataset, Digested[]>();

function indexTexts(dataset: Dataset, columns: Texts[], textOf: (paper: number) => string): Digested[] {
  return bySegment(dataset.years.length, (start, end) => {
    const pages = columns.flatMap(({ summaries }) =>
      summaries.slice(start / TEXTS_A_PAGE, Math.ceil(end / TEXTS_A_PAGE)),
    );
    const digest = createHash('sha1')
      .update(JSON.stringify([end - start, pages]))
      .digest('base64');
    return (
      earlierIndexes.get(dataset)?.find((earlier) => earlier.digest === digest) ?? {
        ...segmentOf(start, end, textOf),
        digest,
      }
    );
  });
}

const titleWords = storedIndex('titleWords', (dataset: Dataset) =>
  indexTexts(dataset, [dataset.titles], (paper) => textAt(dataset.titles, paper)),
);

const abstractWords = storedIndex('abstractWords', (dataset: Dataset) => {
  const { titles, abstracts } = dataset;
  return indexTexts(dataset, [titles, abstracts], (paper) =>
    hasText(abstracts, paper) ? `${textAt(titles, paper)} ${textAt(abstracts, paper)}` : '',
  );
});

export function preparePaperSearch(dataset: Dataset, earlier?: Dataset | null): void {
  if (earlier) earlierIndexes.set(dataset, [...titleWords(earlier), ...abstractWords(earlier)]);
  titleWords.prepare(dataset);
  abstractWords.prepare(dataset);
  earlierIndexes.delete(dataset);
}

/** The paper with this id, then titles with these words, then abstracts if asked, and failing all those, near misses. */
export function searchPapers(
  dataset: Dataset,
  text: string,
  count: number,
  { inAbstracts = false } = {},
): number[] {
  const { citationCounts } = dataset;
  const words = wordsOf(text);
  const ranked = (index: WordIndex, leeway: Leeway) => {
    const leaders = new Leaders(count);
    findTexts(index, words, leeway, (paper, isExact) =>
      leaders.offer(paper, citationCounts[paper] - NONE + (isExact ? BETTER_MATCH : 0)),
    );
    return leaders.items();
  };
  const found = new Set([
    ...(text.trim() ? findPapers(dataset, text.trim()) : []),
    ...ranked(titleWords(dataset), 'NONE'),
  ]);
  if (inAbstracts && found.size < count)
    for (const paper of ranked(abstractWords(dataset), 'NONE')) found.add(paper);
  return found.size > 0 ? [...found].slice(0, count) : ranked(titleWords(dataset), 'MISSPELT');
}
