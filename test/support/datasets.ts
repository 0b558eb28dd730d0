import { listAt } from '../../src/corpus/lists.js';
import { Intake } from '../../src/corpus/intake.js';
import { settleCorpus } from '../../src/corpus/settle.js';
import { stringAt } from '../../src/corpus/strings.js';
import type { Dataset, Facet } from '../../src/corpus/dataset.js';
import type { PaperRecord } from '../../src/corpus/record.js';

/** A record in short: names as plain strings, and `cites` for the cited contexts. */
export const paper = (
  id: string,
  year: number,
  { venue, authors, concepts, cites, ...rest }: ShortFields = {},
) =>
  ({
    source: 'test',
    id,
    year,
    venue: typeof venue === 'string' ? { name: venue } : venue,
    authors: authors?.map((author) => (typeof author === 'string' ? { name: author } : author)),
    concepts: concepts?.map((concept) => (typeof concept === 'string' ? { name: concept } : concept)),
    references: cites?.map((name) => ({ context: { name } })),
    ...rest,
  }) satisfies PaperRecord;

interface ShortFields extends Partial<Omit<PaperRecord, 'venue' | 'authors' | 'concepts'>> {
  venue?: string | PaperRecord['venue'];
  authors?: (string | NonNullable<PaperRecord['authors']>[number])[];
  concepts?: (string | NonNullable<PaperRecord['concepts']>[number])[];
  cites?: string[];
}

/** The dataset that importing these records would store. */
export async function datasetOf(records: Iterable<PaperRecord>): Promise<Dataset> {
  const intake = new Intake();
  for (const record of records) intake.paper(record);
  return settleCorpus(intake).dataset;
}

export const idsOf = (facet: Facet, paperIndex: number) =>
  [...listAt(facet.ofPaper, paperIndex)].map((node) => stringAt(facet.ids, node));

export const namesOf = (facet: Facet, paperIndex: number) =>
  [...listAt(facet.ofPaper, paperIndex)].map((node) => stringAt(facet.names, node));
