import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { stringCount } from '../../corpus/strings.js';
import { idsOf, NAMED_LABELS } from './shape.js';

// Bytes in Neo4j's files, indexes included, and in the bulk importer's input.
const STORED = { paper: 520, node: 190, link: 36, linkProperty: 41, citedId: 24 };
const INPUT = { paper: 170, node: 70, link: 20, linkProperty: 8, citedId: 20 };

/** Roughly the disk that the dataset's graph takes in the end, and at most while it is written. */
export function graphBytes(dataset: Dataset): { peak: number; final: number } {
  const { authors, concepts, contexts, funders, institutions, citedWorks, affiliations } = dataset;
  const lists = [authors, concepts, contexts, funders, institutions].map(({ ofPaper }) => ofPaper);
  const cited = citedWorks.items;
  let referenceCount = 0;
  for (let at = 0; at < cited.length; at++) if (cited[at] >= 0) referenceCount++;
  const counts = {
    paper: paperCount(dataset),
    node: NAMED_LABELS.reduce((sum, label) => sum + stringCount(idsOf(dataset, label)), 0),
    link: lists.reduce((sum, { items }) => sum + items.length, paperCount(dataset) + referenceCount),
    linkProperty: contexts.ofPaper.items.length + affiliations.authorships.length,
    citedId: cited.length,
  };
  const bytes = (sizes: typeof counts) =>
    Object.entries(counts).reduce(
      (sum, [kind, count]) => sum + count * sizes[kind as keyof typeof counts],
      0,
    );
  return { peak: bytes(STORED) + bytes(INPUT), final: bytes(STORED) };
}
