import type { Lists } from '../corpus/columns/lists.js';
import type { YearEmbeddings } from './embeddings.js';
import type { Fitter } from './fitter.js';
import type { RecentPapers } from './recent-papers.js';
import type { Vocabulary } from './vocabulary.js';
import type { Parameters, YearTask } from './year-task.js';

/**
 * Gives one set of parameters to nodes that have so far been in the very same papers. Only later papers
 * can decide which of them has which row, and those must not change this year's scores.
 */
function equateTwins({ theta, salience }: Parameters, paperCount: number, { twinsUntil }: Vocabulary): void {
  const dimensions = theta.length / salience.length;
  for (let row = 1; row < salience.length; row++) {
    if (twinsUntil[row] < paperCount) continue;
    theta.copyWithin(row * dimensions, (row - 1) * dimensions, row * dimensions);
    salience[row] = salience[row - 1];
  }
}

function papersOfRows(window: Lists[], rowCount: number): Float32Array {
  const papers = new Float32Array(rowCount);
  for (const { items } of window) for (let at = 0; at < items.length; at++) papers[items[at]]++;
  return papers;
}

function smallestOf(theta: Float32Array, year: number): number {
  let smallest = 1;
  for (let at = 0; at < theta.length; at++) {
    if (theta[at] >= smallest) continue;
    smallest = theta[at];
    if (!(smallest > 0)) throw new Error(`The fit for ${year} gave a membership of ${smallest}.`);
  }
  return smallest;
}

/** Fits the year after the papers that `recent` has reached. */
export async function fitYear(
  fitter: Fitter,
  recent: RecentPapers,
  vocabulary: Vocabulary,
  task: Pick<YearTask, 'hypergraph' | 'hasFoundNodes' | 'settings' | 'year'>,
  last: Parameters | undefined,
): Promise<YearEmbeddings> {
  const { year, settings } = task;
  const { periods } = recent;
  const window = recent.window();
  const evidence = papersOfRows(window, recent.rowCount);
  // The published procedure reads one year at a time. Its first fit takes all earlier papers as one year.
  const published = () => [recent.edgesOf(last ? periods[0] : { ...periods[0], start: 0 }, 1)];
  const { theta, salience } = await fitter.fit({
    ...task,
    edges: settings.method === 'em' ? window : published(),
    uses: recent.uses(),
    last: last && { theta: last.theta, salience: last.salience },
  });
  equateTwins({ theta, salience }, periods[0].end, vocabulary);
  return { year, theta, salience, smallestTheta: smallestOf(theta, year), evidence };
}
