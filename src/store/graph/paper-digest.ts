import { recordOf } from '../../common/record-of.js';
import type { Dataset } from '../../corpus/dataset.js';
import { stringCount } from '../../corpus/columns/strings.js';
import type { Links } from './paper-links.js';
import type { Property, ValueSink } from './property.js';
import { idsOf, LABELS, TARGET_OF_LINK } from './shape.js';

const SEED = 0x811c9dc5 | 0;
const END_OF_FIELD = -2;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOfBytes(bytes: Buffer, start: number, end: number): number {
  let hash = SEED;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash;
}

class Hasher implements ValueSink {
  readonly hash = Int32Array.of(SEED);

  integer(value: number): void {
    this.hash[0] = mix(this.hash[0], value);
  }

  text(bytes: Buffer, start: number, end: number): void {
    this.integer(hashOfBytes(bytes, start, end));
  }
}

/**
 * A hash of a paper's properties and links, stored on its node once all of them are written. After an import was
 * cut short, it tells which papers need another look. 32 bits fit in the node's record, and are enough for that.
 */
export function paperDigest(dataset: Dataset, properties: Property[], links: Links[]): Property {
  // Filled as needed, so that a small update hashes few ids.
  const hashesOfIds = recordOf(LABELS, (label) => new Int32Array(stringCount(idsOf(dataset, label))));
  const linked = links.map(({ type, targets, property }) => {
    const { bytes, offsets } = idsOf(dataset, TARGET_OF_LINK[type]);
    return { targets, property, bytes, offsets, hashes: hashesOfIds[TARGET_OF_LINK[type]] };
  });
  const hasher = new Hasher();
  function write(sink: ValueSink, paper: number): void {
    hasher.hash[0] = SEED;
    for (const property of properties) {
      property.write(hasher, paper, 0);
      hasher.integer(END_OF_FIELD);
    }
    for (const { targets, property, bytes, offsets, hashes } of linked) {
      for (let at = targets.offsets[paper], end = targets.offsets[paper + 1]; at < end; at++) {
        const node = targets.items[at];
        if (node < 0) continue;
        hasher.integer((hashes[node] ||= hashOfBytes(bytes, offsets[node], offsets[node + 1])));
        property?.write(hasher, paper, at);
      }
      hasher.integer(END_OF_FIELD);
    }
    sink.integer(hasher.hash[0] >>> 0);
  }
  return { name: 'digest', type: 'long', isList: false, write };
}
