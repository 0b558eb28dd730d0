// Races the rival measures against novelpy on the same real papers, and times all five on the whole corpus.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { silent } from '../src/common/progress.js';
import { nodeCount, paperCount, yearRange, yearRanges, type Dataset } from '../src/corpus/dataset.js';
import { listAt, listsOf } from '../src/corpus/columns/lists.js';
import { fosterOn } from '../src/measures/rivals/foster.js';
import { computeRivals } from '../src/measures/rivals/index.js';
import type { Year } from '../src/measures/rivals/pairs/years.js';
import { wangScores } from '../src/measures/rivals/wang.js';
import type { ScoreColumns } from '../src/measures/score.js';
import { spearman } from '../src/statistics/ranks.js';
import { realDataset } from './support/corpora.js';
import { pythonPeer } from './support/peers.js';

const rival = (name: string) => async (dataset: Dataset) =>
  (await computeRivals(dataset, { names: [name], seed: 1 }, silent))[name.toUpperCase()].columns;

interface Race {
  /** Small enough for novelpy to finish in under a minute. */
  year: number;
  /** How many years before and after it both sides are given. */
  before: number;
  after: number;
  score: (dataset: Dataset, year: Year) => ScoreColumns | Promise<ScoreColumns>;
}

const RACES: Record<string, Race> = {
  uzzi: { year: 1991, before: 0, after: 0, score: rival('uzzi') },
  lee: { year: 2004, before: 0, after: 0, score: rival('lee') },
  wang: { year: 2000, before: 3, after: 3, score: (dataset, year) => wangScores(dataset, [year]).reused },
  foster: {
    year: 1998,
    before: 3,
    after: 0,
    score: (dataset, year) => fosterOn(dataset, 'context', 1, [year]).columns,
  },
};

/** novelpy holds dense tables of all pairs of journals, which would not fit in memory with the rarer ones. */
const FEWEST_CITATIONS = 5;

/** The columns that these measures read, for some years and their commoner journals. Each call starts afresh. */
function yearsOf(dataset: Dataset, fromYear: number, toYear: number): Dataset {
  const { start, end } = yearRange(dataset, fromYear, toYear);
  const { offsets, items } = dataset.references;
  const citations = new Int32Array(nodeCount(dataset.contexts));
  for (const context of items.subarray(offsets[start], offsets[end])) citations[context]++;
  const kept = Array.from({ length: end - start }, (_, index) =>
    Array.from(listAt(dataset.references, start + index), (_, at) => offsets[start + index] + at).filter(
      (at) => citations[items[at]] >= FEWEST_CITATIONS,
    ),
  );
  const cited = kept.map((places) => places.map((at) => items[at]));
  return {
    ...dataset,
    years: dataset.years.slice(start, end),
    references: listsOf(cited),
    referenceYears: Int16Array.from(kept.flat(), (at) => dataset.referenceYears[at]),
    contexts: { ...dataset.contexts, ofPaper: listsOf(cited.map((contexts) => [...new Set(contexts)])) },
  };
}

function runNovelpy(
  name: string,
  dataset: Dataset,
  year: number,
): { seconds: number; scores: [number, number][] } {
  // novelpy fails on scipy 1.14, and on 1.13 a fault in `setdiag` wipes some of its cosines.
  const python = pythonPeer('novelpy', ['novelpy==1.4', 'scipy==1.12.0', 'numpy<2']);
  const folder = mkdtempSync(join(tmpdir(), 'surprisal-novelpy-'));
  try {
    mkdirSync(join(folder, 'Data/docs/papers'), { recursive: true });
    for (const { year, start, end } of yearRanges(dataset)) {
      const papers = Array.from({ length: end - start }, (_, index) => ({
        id: start + index,
        year,
        references: Array.from(listAt(dataset.references, start + index), (context, at) => ({
          item: `J${context}`,
          year: dataset.referenceYears[dataset.references.offsets[start + index] + at],
        })),
      }));
      writeFileSync(join(folder, `Data/docs/papers/${year}.json`), JSON.stringify(papers));
    }
    const script = fileURLToPath(new URL('rivals_novelpy.py', import.meta.url));
    execFileSync(python, [script, name, String(year)], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
    return JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** In seconds of CPU time, which novelpy's side measures too. */
async function timed<Result>(work: () => Result | Promise<Result>) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

const rounded = (value: number) => Number(value.toPrecision(3));

async function race(corpus: Dataset, name: string) {
  const { year, before, after, score } = RACES[name];
  const given = () => yearsOf(corpus, year - before, year + after);
  const peer = runNovelpy(name, given(), year);
  const { start, end } = yearRange(given(), year);
  const runs = [];
  for (const dataset of [given(), given(), given()])
    runs.push(await timed(() => score(dataset, { year, start, end })));
  const { result, seconds } = runs.toSorted((a, b) => a.seconds - b.seconds)[1];
  const both = peer.scores.filter(([paper]) => !Number.isNaN(result.scores[paper]));
  const [theirs, ours] = [both.map(([, value]) => value), both.map(([paper]) => result.scores[paper])];
  const gaps = ours.map((value, at) => value - theirs[at]);
  return {
    measure: name,
    year,
    papers: end - start,
    'novelpy (s)': rounded(peer.seconds),
    'ours, median of 3 (s)': rounded(seconds),
    'ours, first (s)': rounded(runs[0].seconds),
    'times faster': Math.round(peer.seconds / seconds),
    'both score': both.length,
    'novelpy scores': peer.scores.length,
    'we score': result.scores.subarray(start, end).filter(Number.isFinite).length,
    'equal to 1e-9': gaps.filter((gap) => Math.abs(gap) < 1e-9).length,
    'higher by a whole number': gaps.filter((gap) => gap > 0.5 && Math.abs(gap - Math.round(gap)) < 1e-9)
      .length,
    Spearman: rounded(spearman(ours, theirs)),
  };
}

const corpus = await realDataset('machine-learning');
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(RACES), 'whole'];
const rows = [];
for (const name of wanted.filter((name) => name in RACES)) rows.push(await race(corpus, name));
console.table(rows);
if (wanted.includes('whole')) {
  const { seconds } = await timed(() => computeRivals(corpus, { names: ['all'], seed: 1 }, silent));
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.table([
    { 'all five on': paperCount(corpus), seconds: rounded(seconds), 'peak with import (MB)': peak },
  ]);
}
