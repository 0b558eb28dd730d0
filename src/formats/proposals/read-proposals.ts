import { basename } from 'node:path';
import type { RecordSink } from '../../corpus/records/record.js';
import { listFiles, unpack } from '../input/files.js';
import { UnknownTable } from '../input/table.js';
import type { ReadOptions } from '../options.js';
import { readTable } from '../read-table.js';
import { Reading } from '../reading.js';
import type { Proposal } from './proposal.js';
import { isProse, readProse } from './prose.js';
import { proposalTable } from './table.js';

const TEXT_FILE = /\.(txt|md|text)$/i;
const TABLE_FILE = /\.(csv|tsv|tab|txt|xlsx|parquet)(\.gz)?$/i;

/** Keeps what a reader remarks on. No record reaches it. */
function remarkSink(remarks: Set<string>): RecordSink {
  const skipped = (reason: string, place: string) => remarks.add(`Skipped ${place}: ${reason}.`);
  const tally = (what: string) => remarks.add(`There are ${what}.`);
  const ignore = () => undefined;
  return {
    skipped,
    tally,
    paper: ignore,
    part: ignore,
    citations: ignore,
    deletion: ignore,
    rule: ignore,
    choice: ignore,
  };
}

/**
 * Reads tables of proposals and text files. Null if the first file is neither, as it is then an export of papers.
 * With `isSure`, any table with a title or an abstract holds proposals.
 */
export async function readProposals(
  paths: string[],
  options: ReadOptions,
  isSure = false,
): Promise<{ proposals: Proposal[]; remarks: string[] } | null> {
  const proposals: Proposal[] = [];
  const remarks = new Set<string>();
  for (const file of await listFiles(paths)) {
    for await (const input of unpack(file, () => undefined)) {
      const { path, named } = input;
      if (!named && (/^readme/i.test(basename(path)) || !(TEXT_FILE.test(path) || TABLE_FILE.test(path)))) {
        remarks.add(`${path} was not read, as it is neither a proposal's text nor a table.`);
      } else if (TEXT_FILE.test(path) && isProse(input)) {
        proposals.push(await readProse(input));
      } else {
        const reading = new Reading(path, remarkSink(remarks), options);
        const table = proposalTable((proposal) => proposals.push(proposal), isSure);
        try {
          if (!TABLE_FILE.test(path)) throw new UnknownTable([]);
          await readTable(input, [table], reading);
        } catch (error) {
          if (!(error instanceof UnknownTable)) throw error;
          if (!isSure && proposals.length === 0) return null;
          throw reading.error(
            'This holds no proposals. Give .txt or .md files, or tables with a title or an abstract column ' +
              `(see --map), and score published papers by themselves.`,
          );
        }
      }
    }
  }
  return proposals.length > 0 || isSure ? { proposals, remarks: [...remarks] } : null;
}
