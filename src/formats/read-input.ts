import { dimensionsTable } from './dimensions/table.js';
import { type Input, isWorkbook } from './input/files.js';
import { isJson } from './input/json.js';
import { isParquet, openParquet, readParquet } from './input/parquet.js';
import { type TableFormat, UnknownTable } from './input/table.js';
import { type Text, textOf } from './input/text.js';
import { rootName } from './input/xml.js';
import { lensTables } from './lens/tables.js';
import { openAlexCsv, openAlexDefaultCsv, openAlexIdLists } from './openalex/csv.js';
import { firstEntityId, readOpenAlexParquet } from './openalex/parquet.js';
import { paperTable } from './paper-table.js';
import { otherPatentTable, patentTables } from './patentsview.js';
import { iciteMetadata } from './pubmed/icite.js';
import { isMedlineText, readMedlineText } from './pubmed/medline-text.js';
import { isMeshTrees, readMeshTrees, readMeshXml } from './pubmed/mesh.js';
import { isPubmedXml, readPubmedXml } from './pubmed/xml.js';
import { readJson, refuseOtherEntities } from './read-json.js';
import { readTable } from './read-table.js';
import type { Reading } from './reading.js';
import { scopusTable } from './scopus/table.js';
import { aliasTable } from './tables/aliases.js';
import { citationCountTable, labelTable } from './tables/annotations.js';
import { citationTables } from './tables/citations.js';
import { paperList } from './tables/papers.js';
import { bibliometrixTable } from './tagged/bibliometrix.js';
import { isBibtex, readBibtex } from './tagged/bibtex.js';
import { isRis, readRis } from './tagged/ris.js';
import { holdsRecordMarks, namesPaperFields, REFUSALS, unrecognised } from './unrecognised.js';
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
  ['RIS', isRis, readRis],
  ['BibTeX', isBibtex, readBibtex],
];

/** The more particular come first. */
const tableFormats = (input: Input): TableFormat[] => [
  paperTable({ guarded: !isParquet(input) }),
  ...[bibliometrixTable, wosTable, scopusTable, openAlexCsv, dimensionsTable, ...lensTables].map(
    unlessMapped,
  ),
  ...[iciteMetadata, ...patentTables].map(unlessMapped),
  ...citationTables,
  otherPatentTable,
  openAlexDefaultCsv,
  paperList,
  ...[citationCountTable, labelTable].map(ifTwoColumns),
  aliasTable,
  openAlexIdLists,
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

const UNKNOWN_FORMAT =
  'The format is not recognised: it is none of the exports that docs/formats.md lists. ' +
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
  const [, problem, mayHoldPapers] = REFUSALS.find(([signature]) => signature.test(text.head)) ?? [];
  if (problem && mayHoldPapers && !isWorkbook(input) && !isParquet(input))
    throw unrecognised(problem, mayHoldPapers(input), reading);
  try {
    return await (isParquet(input)
      ? readAnyParquet(input, reading)
      : readTable(input, tableFormats(input), reading));
  } catch (error) {
    if (!(error instanceof UnknownTable)) throw error;
    const isBroken = namesPaperFields(error.header, reading) || holdsRecordMarks(text.head);
    throw unrecognised(`${UNKNOWN_FORMAT} ${error.message}`, isBroken, reading);
  }
}

async function readAnyParquet(input: Input, reading: Reading): Promise<string> {
  const file = await openParquet(input);
  const id = await firstEntityId(file);
  refuseOtherEntities({ id });
  const isOfWorks = typeof id === 'string' && /(?:^|\/)W\d+$/.test(id);
  return isOfWorks ? readOpenAlexParquet(file, reading) : readParquet(file, tableFormats(input), reading);
}
