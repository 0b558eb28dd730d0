import { type Input, isWorkbook } from './input/files.js';
import { isJson } from './input/json.js';
import { type TableFormat, UnknownTable } from './input/table.js';
import { type Text, textOf } from './input/text.js';
import { rootName } from './input/xml.js';
import { openAlexCsv, openAlexMergedIds } from './openalex/csv.js';
import { paperTable } from './paper-table.js';
import { otherPatentTable, patentTables } from './patentsview.js';
import { iciteMetadata } from './pubmed/icite.js';
import { isMedlineText, readMedlineText } from './pubmed/medline-text.js';
import { isMeshTrees, readMeshTrees, readMeshXml } from './pubmed/mesh.js';
import { isPubmedXml, readPubmedXml } from './pubmed/xml.js';
import { readJson } from './read-json.js';
import { isParquet, readTable } from './read-table.js';
import type { Reading } from './reading.js';
import { scopusTable } from './scopus/table.js';
import { aliasTable } from './tables/aliases.js';
import { citationCountTable, labelTable } from './tables/annotations.js';
import { citationTables } from './tables/citations.js';
import { paperList } from './tables/papers.js';
import { isWosPlainText, readWosPlainText } from './wos/plain-text.js';
import { wosTable } from './wos/table.js';

const TEXT_FORMATS: [
  name: string,
  recognises: (head: string) => boolean,
  read: (text: Text, reading: Reading) => Promise<void>,
][] = [
  ['Web of Science plain text', isWosPlainText, readWosPlainText],
  ['MEDLINE text', isMedlineText, readMedlineText],
  ['PubMed XML', isPubmedXml, readPubmedXml],
  ['MeSH descriptors', (head) => rootName(head) === 'DescriptorRecordSet', readMeshXml],
  ['MeSH trees', isMeshTrees, readMeshTrees],
];

/** The more particular come first. */
const tableFormats = (input: Input): TableFormat[] => [
  paperTable({ guarded: !isParquet(input) }),
  ...[wosTable, scopusTable, openAlexCsv, iciteMetadata, ...patentTables].map(unlessMapped),
  ...citationTables,
  paperList,
  ...[citationCountTable, labelTable].map(ifTwoColumns),
  aliasTable,
  openAlexMergedIds,
  otherPatentTable,
];

/** A provider's table is read as the user's own only on purpose, which naming its id column shows. */
const unlessMapped = (format: TableFormat): TableFormat => ({
  ...format,
  recognises(columns, reading) {
    const { map = {} } = reading.options;
    const mapped = Object.values(map);
    if (!format.recognises(columns, reading)) return false;
    if (mapped.length === 0 || !columns.hasAll(...mapped)) return true;
    if (map.id) return false;
    throw reading.error(
      `The columns of this file (${format.name}) are known. Choose its concepts with --concepts, or add --map id=COLUMN to read it as a plain table.`,
    );
  },
});

/** A wider table is more likely one of papers that lacks its year. */
const ifTwoColumns = (format: TableFormat): TableFormat => ({
  ...format,
  recognises: (columns, reading) => columns.count === 2 && format.recognises(columns, reading),
});

/** Formats that users bring and that are not read, each with the way out. */
const REFUSALS: [signature: RegExp, problem: string][] = [
  [/^\s*$/, 'The file is empty. Download or export it again.'],
  [
    /^(TY {2}- |@[A-Za-z]+\{|%0 [A-Z])/m,
    'RIS, BibTeX and EndNote files are not read. Export as plain text or CSV.',
  ],
  [/^\s*<(!doctype html|html)/i, 'This is a web page, as a failed download leaves. Download the data again.'],
  [/^\s*<[?!\w]/, 'This XML is neither PubMed articles nor MeSH descriptors, the two kinds that are read.'],
  [/^version https:\/\/git-lfs/, 'This is a Git LFS pointer, not the data. Run "git lfs pull".'],
  [/^\*NEWRECORD/, "MeSH's ASCII format is not read. Use descYYYY.xml or mtreesYYYY.bin."],
  [/^application\/vnd\.oasis/, 'OpenDocument files are not read. Save it as xlsx or CSV.'],
  [/^\ufffd{2}\p{Cc}/u, 'Old Excel workbooks (.xls) are not read. Save it as xlsx or CSV.'],
  [
    /^[^\0]{0,200}\0/,
    'This is not text, or is UTF-16 without a byte order mark. Unpack any archive but gzip and zip, and save text as UTF-8.',
  ],
];

const UNKNOWN_FORMAT =
  'The format is not recognised: it is no Web of Science, Scopus, OpenAlex, PubMed, PatentsView or APS export. ' +
  'A table of papers needs a year column and an id, DOI or title column; name them with --map year=COLUMN --map id=COLUMN.';

/** Recognises a file by its content, reads it, and returns the name of its format. */
export async function readInput(input: Input, reading: Reading): Promise<string> {
  const text = textOf(input);
  for (const [name, recognises, read] of TEXT_FORMATS) {
    if (!recognises(text.head)) continue;
    await read(text, reading);
    return name;
  }
  if (isJson(text.head)) return readJson(text, reading);
  const refusal = REFUSALS.find(([signature]) => signature.test(text.head));
  if (refusal && !isWorkbook(input) && !isParquet(input)) throw reading.error(refusal[1]);
  return readTable(input, tableFormats(input), reading).catch((error: unknown) => {
    throw error instanceof UnknownTable ? reading.error(`${UNKNOWN_FORMAT} ${error.message}`) : error;
  });
}
