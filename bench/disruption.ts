// Usage: npm run bench -- disruption
// Five-year disruption of all of archaeology, against PyPI's cdindex and pyscisci. All times are CPU times.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';
import { yearRanges } from '../src/corpus/dataset.js';
import { outcomesOfYear } from '../src/measures/outcomes/year-outcomes.js';
import { realDataset } from './support/corpora.js';
import { pythonPeer } from './support/peers.js';

const YEARS = 5;
const dataset = await realDataset('archaeology');
const { years, citedWorks } = dataset;

/** A dataset of its own has no indexes yet, so each run builds them. */
function timeOurs() {
  const before = process.cpuUsage();
  const source = { dataset: { years, citedWorks } as typeof dataset, model: null };
  const values = new Float64Array(years.length);
  for (const { year, start } of yearRanges(dataset))
    values.set(outcomesOfYear(source, 'DISRUPTION', YEARS, year).values, start);
  const { user, system } = process.cpuUsage(before);
  return { values, seconds: (user + system) / 1e6 };
}

const runs = Array.from({ length: 5 }, timeOurs);
const [{ values }] = runs;
const scored = [...values.keys()].filter((paper) => !Number.isNaN(values[paper]));
const graph = {
  window: YEARS,
  scored,
  years: [...years],
  offsets: [...citedWorks.offsets],
  items: [...citedWorks.items],
};
const peers: Record<'cdindex' | 'pyscisci', { building: number; scoring: number; values: number[] }> =
  JSON.parse(
    execFileSync(
      pythonPeer('disruption', ['cdindex==1.0.20', 'pyscisci==0.92']),
      [fileURLToPath(new URL('disruption_peers.py', import.meta.url))],
      { input: JSON.stringify(graph), encoding: 'utf8', maxBuffer: 2 ** 28 },
    ),
  );

// pyscisci dates a window from each cited work, and not from the focal paper. It runs without one, for its time alone.
const differing = scored.filter((paper, at) => !(Math.abs(values[paper] - peers.cdindex.values[at]) < 1e-12));
deepStrictEqual(differing, []);
console.log(
  `${years.length} papers and ${citedWorks.items.length} references. All ${scored.length} scores equal cdindex's.`,
);

const ours = median(runs.map(({ seconds }) => seconds));
const rounded = (value: number) => Number(value.toPrecision(3));
const row = ({ building, scoring }: (typeof peers)['cdindex']) => ({
  seconds: rounded(building + scoring),
  'of which building its graph': rounded(building),
  'times slower': rounded((building + scoring) / ours),
});
console.table({
  'Surprisal, with indexes and ranks (median of 5)': { seconds: rounded(ours) },
  'Surprisal, first run': { seconds: rounded(runs[0].seconds) },
  cdindex: row(peers.cdindex),
  pyscisci: row(peers.pyscisci),
});
