import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { stringCount } from '../../corpus/columns/strings.js';
import { countLinks } from './paper-links.js';
import { idsOf, NAMED_LABELS } from './shape.js';

// Bytes in Neo4j's files, indexes included, and in the bulk importer's input.
const STORED = { paper: 360, node: 150, link: 35, linkProperty: 41, citedId: 18 };
const INPUT = { paper: 130, node: 55, link: 18, linkProperty: 5, citedId: 10 };

/** Roughly the disk that the dataset's graph takes in the end, and at most while it is written. */
export function graphBytes(dataset: Dataset): { peak: number; final: number } {
  const { contexts, citedWorks, affiliations } = dataset;
  const counts = {
    paper: paperCount(dataset),
    node: NAMED_LABELS.reduce((sum, label) => sum + stringCount(idsOf(dataset, label)), 0),
    link: countLinks(dataset),
    linkProperty: contexts.ofPaper.items.length + affiliations.authorships.length,
    citedId: citedWorks.items.length,
  };
  const bytes = (sizes: typeof counts) =>
    Object.entries(counts).reduce(
      (sum, [kind, count]) => sum + count * sizes[kind as keyof typeof counts],
      0,
    );
  return { peak: bytes(STORED) + bytes(INPUT), final: bytes(STORED) };
}
