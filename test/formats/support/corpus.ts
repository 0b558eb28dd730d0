import { seededRandom } from '../../../src/common/random.js';

/** A synthetic paper with only what every format can hold. */
export interface PlainPaper {
  number: number;
  year: number;
  title: string;
  journal: string;
  concepts: string[];
  authors: { family: string; given: string; number: number }[];
  cites: PlainPaper[];
  citations: number;
}

/** Papers in three fields over six years. They cite only one another, as a citation table needs. */
export function plainCorpus(count: number): PlainPaper[] {
  const random = seededRandom(1, 'plain corpus');
  const below = (limit: number) => Math.floor(random() * limit);
  const some = (most: number, draw: () => number) => [...new Set(Array.from({ length: most }, draw))];
  const papers: PlainPaper[] = [];
  for (let index = 0; index < count; index++) {
    const inField = (size: number) => 3 * below(size) + (random() < 0.9 ? index % 3 : below(3));
    const earlier = index < 3 ? [] : some(8, () => inField(Math.floor(index / 3)));
    for (const cited of earlier) papers[cited].citations++;
    papers.push({
      number: 1_000_000 + index,
      year: 2001 + Math.floor((6 * index) / count),
      title: `Synthetic café, "study" ${index}`,
      journal: `Journal ${inField(4)}`,
      concepts: some(4, () => inField(8)).map((number) => `Topic ${number}`),
      authors: some(3, () => inField(10)).map((number) => ({
        family: `Doe${number}`,
        given: 'Jane',
        number,
      })),
      cites: earlier.map((cited) => papers[cited]),
      citations: 0,
    });
  }
  return papers;
}
