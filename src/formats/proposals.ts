import { basename } from 'node:path';
import { UserError } from '../common/errors.js';
import type { RecordSink } from '../corpus/record.js';
import type { Columns } from './input/columns.js';
import { listFiles, unpack, type Input } from './input/files.js';
import { UnknownTable, type TableFormat } from './input/table.js';
import { LINE_END, textOf } from './input/text.js';
import type { ReadOptions, TableField } from './options.js';
import { readTable } from './read-table.js';
import { Reading } from './reading.js';
import { FieldColumns, headersOf } from './tables/field-columns.js';
import { splitList, yearIn } from './values.js';

/** A work that is yet to be done, so it may have nothing but its text. */
export interface Proposal {
  id: string;
  /** "file:line". */
  place: string;
  year?: number;
  title: string;
  abstract: string;
  concepts: string[];
  contexts: string[];
  /** A reference list, as it was pasted. */
  references: string;
  authors: string[];
  venue: string;
}

const TEXT_FILE = /\.(txt|md|text)$/i;
const TABLE_FILE = /\.(csv|tsv|tab|txt|xlsx|parquet)(\.gz)?$/i;
/** The start of a table or of a database's export, which may end in .txt too. */
const NOT_PROSE =
  /^\s*(?:[^\n]*\t|(?:FN|VR|PT) \S|[A-Z][A-Z\d]{1,3} *- |%0 |[@<{[]|(?:[^\n]*[,;])?"?(?:title|abstract|year)"?[,;\r\n])/;
const LONGEST_TITLE = 400;
const LONGEST_FILE = 200_000;
const REFERENCES =
  /^[#*\d. ]*(?:references|bibliography|works cited|literature cited|references cited)[:* ]*$/i;
const KEYWORDS = /^[#* ]*key ?words[*]*:[* ]*/i;
const LABEL = /^[#* ]*(?:(?:title|abstract|summary)[*]*(?::[* ]*|$))?/i;

/** The first line is the title. A line of "Keywords:" and a closing section of references may follow the text. */
async function readProse(input: Input): Promise<Proposal> {
  let text = '';
  for await (const chunk of textOf(input).chunks) {
    if ((text += chunk).length <= LONGEST_FILE) continue;
    throw new UserError(
      `${input.path} is too long for a proposal. Keep its title, summary and references.`,
      'LIMIT_EXCEEDED',
    );
  }
  const lines = text.split(LINE_END);
  const heading = lines.findLastIndex((line) => REFERENCES.test(line));
  const body = heading < 0 ? lines : lines.slice(0, heading);
  const keywords = body.filter((line) => KEYWORDS.test(line)).map((line) => line.replace(KEYWORDS, ''));
  const prose = body.flatMap((line) => (KEYWORDS.test(line) ? [] : line.replace(LABEL, '').trim() || []));
  const hasTitle = prose.length > 0 && prose[0].length <= LONGEST_TITLE;
  return {
    id: basename(input.path).replace(TEXT_FILE, ''),
    place: `${input.path}:1`,
    title: hasTitle ? prose[0] : '',
    abstract: prose.slice(Number(hasTitle)).join('\n'),
    concepts: keywords.flatMap((line) =>
      splitList(line.replace(/\.\s*$/, ''), line.includes(';') ? ';' : ','),
    ),
    contexts: [],
    references: heading < 0 ? '' : lines.slice(heading + 1).join('\n'),
    authors: [],
    venue: '',
  };
}

const OWN_HEADERS: Partial<Record<TableField, string[]>> = {
  id: ['proposal id', 'application id', 'project id', 'grant id', 'proposal number', 'application number'],
  title: ['proposal title', 'project title', 'application title'],
  abstract: ['summary', 'project summary', 'project abstract', 'description', 'project description'],
  references: ['reference list', 'bibliography'],
};

const headersFor = (field: TableField, reading: Reading) => [
  ...headersOf(field, reading),
  ...(OWN_HEADERS[field] ?? []),
];

/** A table of published papers has a year, and also keywords or what only a published paper has. */
function holdsProposals(columns: Columns, reading: Reading, isSure: boolean): boolean {
  const has = (field: TableField) => columns.hasAny(...headersFor(field, reading));
  if (!has('title') && !has('abstract')) return false;
  if (isSure) return true;
  if ((['doi', 'pmid', 'citationCount'] as const).some(has)) return false;
  return !has('year') || (has('abstract') && !has('concepts'));
}

const proposalTable = (add: (proposal: Proposal) => void, isSure: boolean): TableFormat => ({
  name: 'Table of proposals',
  recognises: (columns, reading) => holdsProposals(columns, reading, isSure),
  reader(columns, reading, sample) {
    const fields = new FieldColumns(columns, reading, sample);
    const id = columns.id(...headersFor('id', reading));
    const [year, title, abstract, references, venue] = (
      ['year', 'title', 'abstract', 'references', 'venue'] as const
    ).map((field) => columns.cell(...headersFor(field, reading)));
    const concepts = fields.concepts();
    const contexts = fields.list('contexts', 'may part items');
    const authors = fields.list('authors', 'part authors');
    return {
      row: (row) =>
        add({
          id: id(row) || `${basename(reading.path)}:${reading.line}`,
          place: `${reading.path}:${reading.line}`,
          year: yearIn(year(row)),
          title: title(row),
          abstract: abstract(row),
          concepts: concepts(row).map(({ id, name }) => id ?? name),
          contexts: contexts(row),
          references: references(row),
          authors: authors(row),
          venue: venue(row),
        }),
      end: () => fields.checkSeparators(),
    };
  },
});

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
      } else if (TEXT_FILE.test(path) && !NOT_PROSE.test(input.head.toString().replace(/^\ufeff/, ''))) {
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
