import { listAt } from '../../src/corpus/columns/lists.js';
import type { Intake } from '../../src/corpus/records/intake.js';
import { silent } from '../../src/common/progress.js';
import { readerFrom } from '../../src/jobs/read-inputs.js';
import { settleCorpus, type ImportOptions, type SettledCorpus } from '../../src/jobs/settle-corpus.js';
import { withTables } from '../../src/jobs/with-tables.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import type { Dataset, Facet } from '../../src/corpus/dataset.js';
import type { PaperRecord } from '../../src/corpus/records/record.js';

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

type Step =
  | Iterable<PaperRecord>
  | ((intake: Intake) => unknown)
  | { read: (intake: Intake) => unknown; options: ImportOptions };

/** The corpus after these imports, one after another. A step is its records, or a function that reads into the intake. */
export function imported(...steps: Step[]) {
  function after(earlier: SettledCorpus | null, [step, ...later]: Step[]): Promise<SettledCorpus> {
    const read = readerFrom(async (intake) => {
      if (typeof step === 'function') await step(intake);
      else if ('read' in step) await step.read(intake);
      else for (const record of step) intake.paper(record);
    });
    // Each step's files must last until the last one has read them.
    return withTables(async (tables) => {
      const corpus = await settleCorpus(
        tables,
        { read, earlier, ...('options' in step && step.options) },
        silent,
      );
      return later.length > 0 ? after(corpus, later) : corpus;
    });
  }
  return after(null, steps);
}

/** The dataset that these imports would store. */
export const datasetOf = async (...steps: Step[]): Promise<Dataset> => (await imported(...steps)).dataset;

export const idsOf = (facet: Facet, paperIndex: number) =>
  [...listAt(facet.ofPaper, paperIndex)].map((node) => stringAt(facet.ids, node));

export const namesOf = (facet: Facet, paperIndex: number) =>
  [...listAt(facet.ofPaper, paperIndex)].map((node) => stringAt(facet.names, node));
