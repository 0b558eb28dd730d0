import type { Dataset, Facet } from '../../src/corpus/dataset.js';
import type { GivenPapers, Mentioned } from '../../src/corpus/given-papers.js';
import type { EarlierImport } from '../../src/corpus/identity/matching.js';
import { resolveNames } from '../../src/corpus/identity/resolve-names.js';
import { invert, listAt, listsOf, NONE } from '../../src/corpus/columns/lists.js';
import { encodeAuthor, encodeContext, encodeName } from '../../src/corpus/records/mentions.js';
import type { NameRule, PaperRecord, Reference } from '../../src/corpus/records/record.js';
import { stringAt, stringCount, StringTableBuilder } from '../../src/corpus/columns/strings.js';
import { keepInMemory, TextsBuilder } from '../../src/corpus/columns/texts.js';
import { workKey } from '../../src/corpus/records/work-ids.js';

function textsOf(texts) {
  const builder = new TextsBuilder(keepInMemory);
  for (const text of texts) builder.add(text);
  return builder.finish();
}

/** Records as an import would give them to identity, for tests that have no copies to merge. */
export function givenOf(unsorted: PaperRecord[]): GivenPapers {
  const records = unsorted.toSorted((a, b) => a.year - b.year || (a.id < b.id ? -1 : 1));
  const column = (of: (record: PaperRecord) => string[], table = new StringTableBuilder()) => {
    const ofPaper = listsOf(records.map((record) => of(record).map((text) => table.add(text))));
    return { mentions: table.finish(), ofPaper };
  };
  const names = (field: 'concepts' | 'funders' | 'labels' | 'documentTypes'): Mentioned =>
    column((record) => (record[field] ?? []).map(encodeName));
  const texts = (field: 'title' | 'abstract' | 'doi' | 'pmid') =>
    textsOf(records.map((record) => record[field] ?? ''));
  const keys = column(({ id, doi, pmid }) =>
    [id, doi, pmid && `pmid:${pmid}`].flatMap((key) => (key ? workKey(key) : [])),
  );
  const [contexts, places, works] = [
    new StringTableBuilder(),
    new StringTableBuilder(),
    new StringTableBuilder(),
  ];
  const workOf = ({ id }: Reference) => (id ? -2 - works.add(id) : NONE);
  const placed = ({ references = [] }: PaperRecord) => references.filter(({ context }) => context);
  const venues = column(({ venue }) => (venue ? [encodeContext(venue)] : []), contexts).ofPaper;
  const pairs = records
    .flatMap(({ authors = [] }) => authors)
    .flatMap(({ institutions = [] }, at) => institutions.map((place) => [at, places.add(encodeName(place))]));
  return {
    columns: {
      ids: column(({ id }) => [id]).mentions,
      years: Int32Array.from(records, ({ year }) => year),
      titles: texts('title'),
      abstracts: texts('abstract'),
      dois: texts('doi'),
      pmids: texts('pmid'),
      citedIds: textsOf(records.map(() => '')),
      citationCounts: Int32Array.from(records, ({ citationCount = NONE }) => citationCount),
      citedWorks: listsOf(
        records.map(({ references = [] }) => references.map(workOf).filter((work) => work !== NONE)),
      ),
      workKeys: keys.mentions,
      papersOfWorkKey: invert(keys.ofPaper, stringCount(keys.mentions)),
      isSynthetic: false,
      choices: {},
    },
    concepts: names('concepts'),
    funders: names('funders'),
    labels: names('labels'),
    documentTypes: names('documentTypes'),
    institutions: column(
      ({ institutions, authors = [] }) =>
        (institutions ?? authors.flatMap((author) => author.institutions ?? [])).map(encodeName),
      places,
    ),
    authors: column(({ id, authors = [] }) =>
      authors.map((author, at) =>
        encodeAuthor({ ...author, privateId: author.unidentified ? `${id}#${at + 1}` : undefined }),
      ),
    ),
    contexts: {
      ...column(
        (record) => placed(record).flatMap(({ context }) => (context ? encodeContext(context) : [])),
        contexts,
      ),
      venues,
      years: Int16Array.from(records.flatMap(placed), ({ year = 0 }) => year),
      works: Int32Array.from(records.flatMap(placed), workOf),
    },
    affiliations: {
      authorships: Int32Array.from(pairs, ([at]) => at),
      institutions: Int32Array.from(pairs, ([, place]) => place),
    },
  };
}

/** One import of these records, which can be the `earlier` of the next. */
export function resolved(
  records: PaperRecord[],
  rules: NameRule[] = [],
  earlier: EarlierImport | null = null,
) {
  const given = givenOf(records);
  return { given, ...resolveNames(given, { rules, earlier }) };
}

/** For each paper, its nodes' ids or names, parted by " + ". */
export const byPaper = ({ years }: Dataset, facet: Facet, column: 'ids' | 'names' = 'ids'): string[] =>
  Array.from(years, (_, paper) =>
    Array.from(listAt(facet.ofPaper, paper), (node) => stringAt(facet[column], node)).join(' + '),
  );

/** Ids that keep papers in the order given. */
export const idAt = (at: number): string => `p${String(at).padStart(4, '0')}`;
