// Mixes 300 of archaeology's papers, drawn at random, into smart-city, and counts the strays among each.
import { silent } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import { paperCount } from '../src/corpus/dataset.js';
import type { PaperRecord, RecordSink } from '../src/corpus/records/record.js';
import { stringAt } from '../src/corpus/columns/strings.js';
import { readPaths } from '../src/formats/read-paths.js';
import { strayPapers } from '../src/measures/strays.js';
import { datasetOf } from '../test/support/datasets.js';
import { realDataPath } from './support/corpora.js';

const MIXED_IN = 300;

async function recordsOf(name: string): Promise<PaperRecord[]> {
  const records = new Map<string, PaperRecord>();
  const paper = (record: PaperRecord) => void records.set(record.id, record);
  const sink = new Proxy({} as RecordSink, {
    get: (_, method) => (method === 'paper' ? paper : () => undefined),
  });
  await readPaths([realDataPath('corpora', name)], sink, {}, silent);
  return [...records.values()];
}

const random = seededRandom(Number(process.argv[2] ?? 1), 'strays');
const others = await recordsOf('archaeology');
const mixedIn = Array.from({ length: MIXED_IN }, () => others.splice(random() * others.length, 1)[0]);
others.length = 0;
const dataset = await datasetOf([...(await recordsOf('smart-city')), ...mixedIn]);

const strays = strayPapers(dataset);
const ids = new Set(mixedIn.map(({ id }) => id));
const found = strays.filter((paper) => ids.has(stringAt(dataset.ids, paper))).length;
console.log(
  `Flagged: ${found} of the ${MIXED_IN} mixed in, and ${strays.length - found} of the other ${paperCount(dataset) - MIXED_IN}.`,
);
