// What format version 1 stored, as far as it differs from today's.
import type { StoredArray } from '../../common/stored-array.js';
import type { Dataset } from '../../corpus/dataset.js';
import { listAt, NONE, type Lists } from '../../corpus/columns/lists.js';
import { BETWEEN_PARTS } from '../../corpus/records/mentions.js';
import type { TextColumn } from '../../corpus/records/paper-fields.js';
import { rowOfRecord, type RecordRow } from '../../corpus/records/record-row.js';
import type { NameRule, PaperPart, Reference } from '../../corpus/records/record.js';
import { stringAt, type Strings } from '../../corpus/columns/strings.js';

export interface DataState1 {
  dataset: StoredArray;
  dataDigest: string;
}

export interface State1 {
  imported: DataState1 & { sources: StoredArray };
  trained: (DataState1 & { model: StoredArray; modelId: string }) | null;
}

export type Dataset1 = Omit<Dataset, TextColumn | 'citedIds' | 'citedWorks' | 'affiliations'> &
  Record<'titles' | 'dois' | 'pmids', Strings>;

const KINDS = ['paper', 'part', 'citations'] as const;

/** Every record and part, as columns. But for the first four, they index the pool. A reference is its key, context and year. */
export interface Sources1
  extends
    Record<
      | 'kind'
      | 'batch'
      | 'year'
      | 'citationCount'
      | 'source'
      | 'id'
      | 'version'
      | 'title'
      | 'doi'
      | 'pmid'
      | 'venue',
      Int32Array
    >,
    Record<
      'documentTypes' | 'funders' | 'institutions' | 'labels' | 'authors' | 'concepts' | 'references',
      Lists
    > {
  pool: Strings;
  batchCount: number;
  rules: NameRule[];
  choices: Record<string, string>;
}

const known = (value: number) => (value === NONE ? undefined : value);

/** Calls `write` with each of the stored records as a row of today's format, and the import that it came in. */
export function convertRecords(sources: Sources1, write: (row: RecordRow, batch: number) => void): void {
  const { kind, batch, pool, year, citationCount } = sources;
  const text = (index: number) => (index === NONE ? undefined : stringAt(pool, index));
  function mention(index: number) {
    const [name, id, ...others] = stringAt(pool, index).split(BETWEEN_PARTS);
    return { name, id: id || undefined, abbreviations: others.length > 0 ? others : undefined };
  }
  const context = (index: number) => (index === NONE ? undefined : mention(index));
  for (let row = 0; row < kind.length; row++) {
    const mentions = (lists: Lists) => Array.from(listAt(lists, row), mention);
    const names = (lists: Lists) => mentions(lists).map(({ name }) => name);
    const source = stringAt(pool, sources.source[row]);
    const cited = listAt(sources.references, row);
    const references: Reference[] = [];
    for (let at = 0; at < cited.length; at += 3) {
      const named = context(cited[at + 1]);
      references.push({
        id: text(cited[at]),
        context: named && { ...named, isTyped: source === 'scopus' },
        year: known(cited[at + 2]),
      });
    }
    const version = text(sources.version[row]);
    const record: PaperPart = {
      source,
      id: stringAt(pool, sources.id[row]),
      year: known(year[row]),
      version: version === undefined ? undefined : Number(version),
      title: text(sources.title[row]),
      doi: text(sources.doi[row]),
      pmid: text(sources.pmid[row])?.slice('pmid:'.length),
      citationCount: known(citationCount[row]),
      venue: context(sources.venue[row]),
      documentTypes: names(sources.documentTypes),
      // An author's third part was the private id of one who must be merged with nobody. PubMed's ids were ORCIDs.
      authors: mentions(sources.authors).map(({ name, id, abbreviations }) =>
        source === 'pubmed' && id
          ? { name, orcid: id.replace(/^.*[:/]/, '') }
          : { name, id, unidentified: abbreviations !== undefined },
      ),
      concepts: mentions(sources.concepts),
      references,
      funders: mentions(sources.funders),
      institutions: mentions(sources.institutions),
      labels: names(sources.labels),
    };
    write(rowOfRecord(KINDS[kind[row]], record), batch[row]);
  }
}
