import { Columns } from './input/columns.js';
import type { Input } from './input/files.js';
import { NoData, type Reading } from './reading.js';
import { headersOf } from './tables/field-columns.js';

/** The error for a file that no reader takes. One that was only found in a folder stops nothing, unless it may hold papers. */
export const unrecognised = (problem: string, mayHoldPapers: boolean, reading: Reading): Error =>
  reading.isNamed || mayHoldPapers
    ? reading.error(problem)
    : new NoData('does not look like papers (name it on the command line to see why)');

const TELLING_FIELDS = ['title', 'authors', 'doi', 'abstract', 'venue', 'concepts', 'references'] as const;

/** Whether these headers or keys are those of papers, though something is missing. */
export function namesPaperFields(names: string[], reading: Reading): boolean {
  const columns = new Columns(names, reading);
  const fields = TELLING_FIELDS.filter((field) => columns.hasAny(...headersOf(field, reading)));
  return fields.length + Number(columns.hasAny('id', 'EID', 'UT', 'PMID')) >= 3;
}

/** The middle of an export whose start is lost. */
export const holdsRecordMarks = (head: string): boolean =>
  /^(?:UT (?:WOS|ISI):|ER {2}-|PMID- )|\t[^\t\n]*\t(?:WOS|ISI):\w{15}|eid=2-s2\.0-|,"?Scopus"?,"?2-s2\.0-|"referenced_works"|<\/PubmedArticle>/m.test(
    head,
  );

const EXPORT_NAME =
  /(?:savedrecs[^\\/]*|\.(?:csv|tsv|jsonl?|xml|ris|bib|nbib|ciw|isi|xlsx?|parquet|gz|zip))$/i;
const ARCHIVE_OR_TEXT = /\.(?:7z|rar|tar|tgz|bz2|xz|zst|txt)$/i;

const always = (): boolean => true;
const isNamedLikeExport = ({ path }: Input): boolean => EXPORT_NAME.test(path);
const mentionsAuthors = ({ head }: Input): boolean =>
  /\bauthors?\b|authors?[A-Z\p{Cc}]/iu.test(head.toString('latin1').replaceAll('\0', ''));

/** Kinds of file that users bring and that are not read, each with the way out, and whether it may hold papers. */
export const REFUSALS: [signature: RegExp, problem: string, mayHoldPapers: (input: Input) => boolean][] = [
  [/^\s*$/, 'The file is empty. Download or export it again.', isNamedLikeExport],
  [/^\s*%0 [A-Z]/, "EndNote's tagged files are not read. Export as RIS.", always],
  [
    /^\s*<(!doctype html|html)/i,
    'This is a web page, as a failed download leaves. Download the data again.',
    always,
  ],
  [
    /^\s*<[?!\w]/,
    'This XML is neither PubMed articles nor MeSH descriptors, the two kinds that are read.',
    mentionsAuthors,
  ],
  [/^version https:\/\/git-lfs/, 'This is a Git LFS pointer, not the data. Run "git lfs pull".', always],
  [/^\*NEWRECORD/, "MeSH's ASCII format is not read. Use descYYYY.xml or mtreesYYYY.bin.", always],
  [/^application\/vnd\.oasis/, 'OpenDocument files are not read. Save it as xlsx or CSV.', () => false],
  [/^\ufffd{2}\p{Cc}/u, 'Old Excel workbooks (.xls) are not read. Save it as xlsx or CSV.', mentionsAuthors],
  [
    /^[^\0]{0,200}\0/,
    'This is not text, or is UTF-16 without a byte order mark. Unpack any archive but gzip and zip, and save text as UTF-8.',
    (input) => isNamedLikeExport(input) || ARCHIVE_OR_TEXT.test(input.path),
  ],
];
