import { join } from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import type { Progress } from '../../../common/progress.js';
import { paperCount, type Dataset } from '../../../corpus/dataset.js';
import { stringCount } from '../../../corpus/columns/strings.js';
import { stepOf } from '../batches.js';
import { graphRows } from '../graph-rows.js';
import type { Links } from '../paper-links.js';
import { stringProperty, type Property } from '../property.js';
import { endsAtPaper, idsOf, LABELS, namesOf, TARGET_OF_LINK, type Label } from '../shape.js';
import { CsvFile } from './csv-file.js';

const ROWS_A_STEP = 20_000;

export interface CsvInput {
  kind: 'nodes' | 'relationships';
  /** The labels, or the type. */
  name: string;
  file: string;
  isMultiline: boolean;
  longestRowBytes: number;
}

function constantProperty(name: string, value: string): Property {
  const bytes = Buffer.from(value);
  return { name, type: 'string', isList: false, write: (sink) => sink.text(bytes, 0, bytes.length) };
}

function writeNodes(
  csv: CsvFile,
  properties: Property[],
  firstNode: number,
  start: number,
  end: number,
): void {
  for (let node = start; node < end; node++) {
    csv.node(firstNode + node);
    for (const property of properties) csv.field(property, node, 0);
    csv.endRow();
  }
}

function writeLinks(
  csv: CsvFile,
  { targets, property }: Links,
  firstTarget: number,
  start: number,
  end: number,
): void {
  const { offsets, items } = targets;
  for (let paper = start; paper < end; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (items[at] < 0) continue;
      csv.link(paper, firstTarget + items[at]);
      if (property) csv.field(property, paper, at);
      csv.endRow();
    }
  }
}

/** Writes the importer's files. Nodes are numbered label by label, papers first, and the numbers become Neo4j's own. */
export async function writeCsv(
  folder: string,
  { corpus, generation }: { corpus: string; generation: number },
  dataset: Dataset,
  progress: Progress,
): Promise<CsvInput[]> {
  const rows = graphRows(dataset);
  const countOf = (label: Label) => stringCount(idsOf(dataset, label));
  const sumOf = (labels: Label[]) => labels.reduce((sum, label) => sum + countOf(label), 0);
  const firstOf = (label: Label) => sumOf(LABELS.slice(0, LABELS.indexOf(label)));
  const advance = stepOf(
    progress,
    'Writing the graph to files',
    sumOf(LABELS) + 1 + rows.links.length * paperCount(dataset),
  );

  async function fill(csv: CsvFile, count: number, write: (start: number, end: number) => void) {
    try {
      for (let start = 0; start < count; start += ROWS_A_STEP) {
        const end = Math.min(count, start + ROWS_A_STEP);
        write(start, end);
        advance(end - start);
        await yieldToEvents();
      }
    } finally {
      csv.close();
    }
    return { isMultiline: csv.isMultiline, longestRowBytes: csv.longestRowBytes };
  }

  const inputs: CsvInput[] = [];
  for (const label of LABELS) {
    const properties = [
      constantProperty('corpus', corpus),
      stringProperty('id', idsOf(dataset, label)),
      ...(label === 'Paper'
        ? [...rows.properties, rows.digest]
        : [stringProperty('name', namesOf(dataset, label))]),
    ];
    const file = `${label}.csv`;
    const csv = new CsvFile(join(folder, file), [':ID'], properties);
    const found = await fill(csv, countOf(label), (start, end) =>
      writeNodes(csv, properties, firstOf(label), start, end),
    );
    inputs.push({ kind: 'nodes', name: `${label}:Surprisal`, file, ...found });
  }
  // With this node, a graph that has replaced the database is known as unfinished from its first moment.
  const marks: Property[] = [
    constantProperty('name', corpus),
    { name: 'generation', type: 'long', isList: false, write: (sink) => sink.integer(generation) },
  ];
  const mark = new CsvFile(join(folder, 'corpus.csv'), [':ID'], marks);
  const written = await fill(mark, 1, (start, end) => writeNodes(mark, marks, sumOf(LABELS), start, end));
  inputs.push({ kind: 'nodes', name: 'SurprisalCorpus', file: 'corpus.csv', ...written });
  for (const links of rows.links) {
    const { type, property } = links;
    const file = `${type}.csv`;
    const ends = endsAtPaper(type) ? [':END_ID', ':START_ID'] : [':START_ID', ':END_ID'];
    const csv = new CsvFile(join(folder, file), ends, property ? [property] : []);
    const firstTarget = firstOf(TARGET_OF_LINK[type]);
    const found = await fill(csv, paperCount(dataset), (start, end) =>
      writeLinks(csv, links, firstTarget, start, end),
    );
    inputs.push({ kind: 'relationships', name: type, file, ...found });
  }
  return inputs;
}
