// Each reader's speed and memory at 1× and 10×, and PubMed XML beside PyPI's pubmed_parser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { silent } from '../src/common/progress.js';
import type { RecordSink } from '../src/corpus/records/record.js';
import { readPaths } from '../src/formats/read-paths.js';
import { ALL_WRITERS } from '../test/formats/support/all-writers.js';
import { plainCorpus } from '../test/formats/support/corpus.js';
import { lensPatents } from '../test/formats/support/more-writers.js';
import type { Files } from '../test/formats/support/writers.js';
import { realDataPath } from './support/corpora.js';
import { pythonPeer } from './support/peers.js';

const PAPERS = 10_000;
const PUBMED_ARTICLES = 5000;
const ROUNDS = 3;

interface Measured {
  records: number;
  seconds: number;
  peakMegabytes: number;
}

/** Records are dropped as they come, so that the figures are the reader's alone. */
async function measureHere(path: string): Promise<Measured> {
  const sink = new Proxy({}, { get: () => silent }) as RecordSink;
  const start = performance.now();
  const files = await readPaths([path], sink, {}, silent);
  return {
    records: files.reduce((sum, file) => sum + ('records' in file ? file.records : 0), 0),
    seconds: (performance.now() - start) / 1000,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  };
}

/** Through a shell, since on Linux a child would start with this process's peak memory as its own. */
const measure = (...command: string[]): Measured =>
  JSON.parse(execFileSync('sh', ['-c', '"$@"; exit', 'sh', ...command], { encoding: 'utf8' })) as Measured;

const measureReader = (path: string): Measured =>
  measure(process.execPath, '--import', 'tsx', fileURLToPath(import.meta.url), path);

function inFolder<Result>(files: Files, use: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'surprisal-readers-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const figures = ({ records, seconds, peakMegabytes }: Measured, suffix = '') => ({
  [`records/s${suffix}`]: Math.round(records / seconds),
  [`peak MB${suffix}`]: Math.round(peakMegabytes),
});

function compareSizes(): void {
  const [small, large] = [plainCorpus(PAPERS), plainCorpus(10 * PAPERS)];
  console.log(`Synthetic papers, ${PAPERS} at 1×. Each row of a side table counts as a record.`);
  console.table(
    Object.entries({ ...ALL_WRITERS, 'Lens patents': lensPatents }).map(([format, write]) => ({
      format,
      ...figures(inFolder(write(small), measureReader), ' at 1×'),
      ...figures(inFolder(write(large), measureReader), ' at 10×'),
    })),
  );
}

function measureBlankLines(): void {
  const { seconds } = inFolder(
    { 'blank.csv': `id,year,title\n${'\n'.repeat(1e6)}1,2001,Pots\n` },
    measureReader,
  );
  console.log(`A CSV file with a million blank lines: ${seconds.toFixed(2)} s.`);
}

/** The real sample articles, repeated to fill one file like those of the baseline. */
function pubmedFile(): Buffer {
  const folder = realDataPath('formats', 'pubmed-xml', 'metapub');
  const articles = readdirSync(folder).flatMap(
    (name) => readFileSync(join(folder, name), 'utf8').match(/<PubmedArticle>.*?<\/PubmedArticle>/gs) ?? [],
  );
  const repeated = Array.from({ length: PUBMED_ARTICLES }, (_, at) => articles[at % articles.length]);
  return gzipSync(`<PubmedArticleSet>\n${repeated.join('\n')}\n</PubmedArticleSet>`, { level: 1 });
}

function comparePubmedParser(): void {
  const name = 'pubmed.xml.gz';
  const files = { [name]: pubmedFile() };
  const python = pythonPeer('pubmed-parser', ['pubmed_parser==0.5.1']);
  const script = fileURLToPath(new URL('readers_pubmed_parser.py', import.meta.url));
  const rounds = inFolder(files, (folder) =>
    Array.from({ length: ROUNDS }, () => [
      measureReader(join(folder, name)),
      measure(python, script, join(folder, name)),
    ]),
  );
  const [ours, peer] = [0, 1].map(
    (side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0],
  );
  console.log(`${PUBMED_ARTICLES} real PubMed articles, gzipped; the best of ${ROUNDS} rounds.`);
  console.table([
    {
      reader: 'Surprisal',
      records: ours.records,
      ...figures(ours),
      'times as fast': Number((peer.seconds / ours.seconds).toFixed(2)),
    },
    { reader: 'pubmed_parser', records: peer.records, ...figures(peer), 'times as fast': 1 },
  ]);
}

const path = process.argv.at(2);
if (path) console.log(JSON.stringify(await measureHere(path)));
else {
  compareSizes();
  measureBlankLines();
  comparePubmedParser();
}
