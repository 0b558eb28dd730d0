import type { Progress } from '../common/progress.js';
import type { Dataset } from '../corpus/dataset.js';
import { resolveNames, resolvePeople } from '../corpus/identity/resolve-names.js';
import { Intake } from '../corpus/records/intake.js';
import { addFoundConcepts } from '../corpus/phrases/add-found-concepts.js';
import type { NameRule } from '../corpus/records/record.js';
import { NO_SHELF, type Shelf } from '../corpus/columns/shelf.js';
import { mergeRecords, type Ledger, type Merged, type MergeReport } from '../tables/merge-records.js';
import { RecordWriter } from '../tables/record-files.js';
import type { Tables } from '../tables/tables.js';
import { changedConcepts, choicesAfter, mixedConcepts, TEXT_CHOICE, type TextChoice } from './choices.js';
import type { InputsRead, Reader } from './read-inputs.js';

export interface ImportOptions {
  /** The new records take the place of the stored ones whole, instead of field by field. */
  replace?: boolean;
  idPrefix?: string;
  /** Set if the user chose the fields that give the concepts. */
  concepts?: string[];
  conceptsFromText?: TextChoice;
}

/** What earlier imports left. Only the ledger is needed: the rest saves work, and keeps ids. */
export interface EarlierCorpus {
  ledger: Ledger;
  merged: Merged | null;
  dataset: Dataset | null;
}

export interface SettledCorpus extends EarlierCorpus, MergeReport {
  merged: Merged;
  dataset: Dataset;
  intake: Intake;
  inputs: InputsRead;
  /** The user's aliases whose `from` names nothing in the corpus. */
  idleAliases: NameRule[];
}

export interface Settling extends ImportOptions {
  read: Reader;
  earlier: EarlierCorpus | null;
  /** Opens a shelf for a corpus of so many records. */
  shelfFor?: (recordCount: number) => Promise<Shelf>;
}

const NO_LEDGER: Ledger = { files: [], batchCount: 0, rules: [], choices: {} };

/** Reads one import's records into files of their own, and gives the ledger with them added. */
export async function readIntoLedger(
  tables: Tables,
  read: Reader,
  { files, batchCount, rules, choices }: Ledger = NO_LEDGER,
  { replace = false, idPrefix }: ImportOptions = {},
): Promise<{ ledger: Ledger; intake: Intake; inputs: InputsRead }> {
  const writer = new RecordWriter(tables, files.at(-1)?.end ?? 0, { number: batchCount, replaces: replace });
  const intake = new Intake({ rules, idPrefix, write: (row) => writer.write(row) });
  const inputs = await read(intake, choices, writer);
  const ledger = {
    files: [...files, ...(await writer.finish())],
    batchCount: batchCount + 1,
    rules: intake.rules,
    choices,
  };
  return { ledger, intake, inputs };
}

/** From all that has been read to the corpus that it makes. It closes `tables`, whose files it leaves for storing. */
export async function settleCorpus(
  tables: Tables,
  settling: Settling,
  progress: Progress,
): Promise<SettledCorpus> {
  const { earlier, concepts, conceptsFromText, shelfFor } = settling;
  const { ledger, intake, inputs } = await readIntoLedger(tables, settling.read, earlier?.ledger, settling);
  const shelf = (await shelfFor?.(ledger.files.at(-1)?.end ?? 0)) ?? NO_SHELF;
  const { merged, report } = await mergeRecords(
    tables,
    ledger,
    { intake, earlier: earlier?.merged ?? null, shelf },
    progress,
  );

  const changed = concepts && changedConcepts(ledger.choices, intake);
  if (changed && (await report.keptWithConcepts()) > 0) throw mixedConcepts(changed, ledger.choices, intake);
  const textChoice = conceptsFromText && {
    [TEXT_CHOICE]: conceptsFromText === 'auto' ? '' : conceptsFromText,
  };
  const choices = choicesAfter({ ...ledger.choices, ...textChoice }, intake, Boolean(changed));
  const { given } = merged;
  given.columns.choices = choices;
  await tables.close();

  progress('Resolving names', 0, 4);
  await shelf.relieve([given, earlier]);
  const { rules } = ledger;
  const before = earlier?.dataset ? { given: earlier.merged?.given ?? null, dataset: earlier.dataset } : null;
  const naming = { rules, earlier: before };
  const people = resolvePeople(given, naming);
  progress('Resolving names', 3, 4);
  await shelf.relieve([given, people, earlier]);
  const { dataset: named, idleRules } = resolveNames(given, naming, people);
  progress('Finding concepts in the text', 0, 1);
  const [keywordsOnly, always] = ['never', 'always'].map((when) => choices[TEXT_CHOICE] === when);
  const dataset = addFoundConcepts(named, given, { rules, keywordsOnly, conceptsFromText: always });
  return {
    ...report,
    ledger: { ...ledger, files: report.neededFiles, choices },
    merged,
    dataset,
    intake,
    inputs,
    idleAliases: idleRules.filter(
      ({ thesaurus, from }) => !thesaurus && !dataset.phrases?.ruledPhrases.includes(from),
    ),
  };
}
