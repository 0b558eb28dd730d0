import type {
  AuthorName,
  ContextName,
  Named,
  Organisation,
  RecordSink,
} from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import {
  idOf,
  type JsonFormat,
  type JsonObject,
  listOf,
  numberOf,
  objectOf,
  parseObject,
  objectsOf,
  stringOf,
} from '../input/json.js';
import type { Reading } from '../reading.js';
import { distinct, orcidIn, organisationsOf, withInstitutions, yearIn } from '../values.js';

/** Unless the user chooses, the first of these that a record has gives its concepts. */
const CONCEPT_FIELDS = ['keywords', 'concepts', 'topics', 'mesh'] as const;
type ConceptField = (typeof CONCEPT_FIELDS)[number];

/** OpenAlex assigns a concept from this score up. Those below are only ancestors of assigned ones. */
const LEAST_CONCEPT_SCORE = 0.3;
const DELETED_WORK = 'W4285719527';
const PLACEHOLDER_AUTHORS = new Set(['A9999999999', 'A5317838346']);
const MOST_ABSTRACT_WORDS = 100_000;
const MOST_LISTED_AUTHORS = 100;

/** The keys of a work that are read. */
export const WORK_KEYS = [
  ...['id', 'doi', 'ids', 'title', 'display_name', 'abstract', 'abstract_inverted_index', 'type', 'is_xpac'],
  ...['publication_year', 'publication_date', 'cited_by_count', 'primary_location', 'host_venue', 'biblio'],
  ...['authorships', 'is_authors_truncated', 'referenced_works', 'funders', 'grants', ...CONCEPT_FIELDS],
];

/** `W123` for `https://openalex.org/W123`. */
export const shortId = (address: unknown): string | undefined => stringOf(address)?.replace(/^.*\//s, '');

export const citedIds = (work: JsonObject): string[] =>
  distinct(listOf(work.referenced_works).map(shortId)).filter((id) => id !== DELETED_WORK);

export const mayLackAuthors = (work: JsonObject): boolean =>
  work.is_authors_truncated === true || listOf(work.authorships).length === MOST_LISTED_AUTHORS;

function venueOf(work: JsonObject): ContextName | undefined {
  const source = objectOf(objectOf(work.primary_location).source ?? work.host_venue);
  // Sources were once called venues, and kept their numbers.
  const id = shortId(source.id)?.replace(/^V/, 'S');
  const name = stringOf(source.display_name) ?? id;
  return name ? { name, id } : undefined;
}

const yearOf = (work: JsonObject): number | undefined =>
  numberOf(work.publication_year) ?? yearIn(stringOf(work.publication_date));

/** Says where a work appeared, for the papers that cite it, without adding it to the corpus. */
export function placeCitedWork(work: JsonObject, sink: RecordSink): void {
  const id = shortId(work.id);
  if (id) sink.part({ source: 'openalex/cited', id, venue: venueOf(work), year: yearOf(work) });
}

function conceptsOf(work: JsonObject, field: ConceptField): Named[] {
  const concepts = new Map<string | undefined, Named>();
  for (const term of objectsOf(work[field])) {
    if (field === 'concepts' && Number(term.score ?? 1) < LEAST_CONCEPT_SCORE) continue;
    const name = stringOf(term.display_name ?? term.descriptor_name ?? term.keyword);
    // A keyword's id only respells its name, and early keywords have none.
    const id = field === 'keywords' ? undefined : shortId(term.id ?? term.descriptor_ui);
    if (name ?? id) concepts.set(id ?? name, { name: name ?? '', id });
  }
  return [...concepts.values()];
}

function authorsOf(authorships: JsonObject[], hasIds: boolean, { sink }: Reading): AuthorName[] {
  return authorships.flatMap((authorship): AuthorName[] => {
    const author = objectOf(authorship.author);
    const id = shortId(author.id);
    const name = stringOf(author.display_name) ?? stringOf(authorship.raw_author_name) ?? '';
    const identity = id
      ? { name, id, orcid: orcidIn(stringOf(author.orcid)) }
      : { name, unidentified: hasIds || undefined };
    if (!id || !PLACEHOLDER_AUTHORS.has(id))
      return [withInstitutions(identity, organisations(objectsOf(authorship.institutions)))];
    sink.tally('OpenAlex placeholder authors left out');
    return [];
  });
}

const organisations = (entities: JsonObject[]): Organisation[] =>
  organisationsOf(
    entities.map((entity) => ({
      name: stringOf(entity.display_name ?? entity.funder_display_name),
      id: shortId(entity.id ?? entity.funder),
    })),
  );

/** An abstract comes as each word's positions. Parquet holds that as JSON text. */
function uninverted(index: unknown): string {
  const positionsOf = objectOf(typeof index === 'string' ? parseObject(index) : index);
  const words: string[] = [];
  for (const word in positionsOf) {
    for (const position of listOf(positionsOf[word]).map(Number))
      if (position < MOST_ABSTRACT_WORDS) words[position] = word;
  }
  return words.filter(Boolean).join(' ');
}

/** Turns OpenAlex works, from files or from the API, into papers. */
export function workReader(reading: Reading, { hasAuthorIds = true } = {}): (work: JsonObject) => void {
  const asked = reading.askedConcepts('OpenAlex')?.join();
  const isDefault = !asked || (asked === 'keywords' && !reading.options.concepts?.length);
  const chosen = isDefault ? undefined : reading.conceptFields('OpenAlex', CONCEPT_FIELDS, []);
  function defaultFields(work: JsonObject): ConceptField[] {
    const field = CONCEPT_FIELDS.find((name) => Array.isArray(work[name]));
    if (!field) return [];
    reading.sink.choice(
      field === 'keywords' ? 'OpenAlex concepts' : 'OpenAlex concepts, where keywords are absent',
      field,
    );
    return [field];
  }

  return (work) => {
    const id = shortId(work.id);
    if (id === DELETED_WORK) return reading.skip("OpenAlex's placeholder for deleted works");
    if (work.is_xpac === true && !reading.options.includeXpac) {
      placeCitedWork(work, reading.sink);
      return reading.skip('a sparse is_xpac work: --include-xpac reads these');
    }
    const authorships = objectsOf(work.authorships);
    if (mayLackAuthors(work)) reading.sink.tally('OpenAlex works whose authors may be cut at 100');
    reading.paper({
      source: 'openalex',
      id,
      year: yearOf(work),
      venue: venueOf(work),
      title: stringOf(work.title ?? work.display_name),
      abstract: plainAbstract(stringOf(work.abstract) ?? uninverted(work.abstract_inverted_index)),
      volume: idOf(objectOf(work.biblio).volume),
      page: idOf(objectOf(work.biblio).first_page),
      doi: stringOf(work.doi),
      pmid: /(\d+)\/?$/.exec(stringOf(objectOf(work.ids).pmid) ?? '')?.[1],
      citationCount: numberOf(work.cited_by_count),
      documentTypes: distinct([stringOf(work.type)]),
      authors: authorsOf(authorships, hasAuthorIds, reading),
      concepts: (chosen ?? defaultFields(work)).flatMap((field) => conceptsOf(work, field)),
      references: citedIds(work).map((cited) => ({ id: cited })),
      funders: organisations(objectsOf(work.funders ?? work.grants)),
      institutions: organisations(
        [...authorships, work].flatMap(({ institutions }) => objectsOf(institutions)),
      ),
    });
  };
}

export const openAlexWorks: JsonFormat = {
  name: 'OpenAlex works',
  recognises: (first) =>
    !('year' in first) &&
    (/openalex\.org\/W\d+$/.test(stringOf(first.id) ?? '') ||
      (/^W\d+$/.test(stringOf(first.id) ?? '') && 'publication_year' in first)),
  reader: (reading) => workReader(reading),
};
