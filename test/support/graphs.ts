import { silent, type Progress } from '../../src/common/progress.js';
import { seededRandom } from '../../src/common/random.js';
import type { Dataset, Facet } from '../../src/corpus/dataset.js';
import { listAt } from '../../src/corpus/columns/lists.js';
import { stringAt, stringCount } from '../../src/corpus/columns/strings.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import type { Database } from '../../src/store/database.js';
import { writeGraph, type GraphChange } from '../../src/store/graph/write-graph.js';
import { withLease } from '../../src/store/lease.js';
import { paper } from './datasets.js';

export const write = (
  database: Database,
  corpus: string,
  change: Partial<GraphChange> & { after: Dataset },
  progress: Progress = silent,
) =>
  withLease(database, corpus, 'import', (lease) =>
    writeGraph(lease, { before: null, generation: 1, isNew: false, ...change }, progress),
  );

/** Synthetic papers from small pools of ids and names, so that two seeds share some and differ in others. */
export function tangledPapers(seed: number) {
  const random = seededRandom(seed, 'graph');
  const some = <Item>(items: Item[], share: number) => items.filter(() => random() < share);
  const named = (names: string[]) =>
    names.map((name) => ({ id: name, name: random() < 0.8 ? name : name.toUpperCase() }));
  const numbers = Array.from({ length: 12 }, (_, number) => number);
  return some(numbers, 0.7).map((number) => {
    const institutions = some(['Northern College', 'Harbour Museum', 'Desert Observatory'], 0.3);
    return paper(`p${number}`, 2000 + Math.floor(number / 3), {
      title: some(['One title', 'Another title'], 0.5).at(0),
      citationCount: some([0, 7], 0.5).at(0),
      venue: some(['Alpha', 'Beta', 'Gamma'], 0.4).at(0),
      concepts: named(some(['clay', 'kiln', 'glaze', 'slip', `rare ${seed % 2}`], 0.3)),
      authors: some(['Doe, Jane', 'Roe, Richard', 'Poe, Pat', `Moe${'abc'[seed % 3]}, Max`], 0.4).map(
        (name) => ({
          name,
          institutions: some(institutions, 0.6),
        }),
      ),
      references: some(numbers, 0.3).map((cited) => ({
        id: `p${cited}`,
        year: some([1990, 1995], 0.5).at(0),
        context: { name: cited % 2 ? 'Alpha' : 'Delta' },
      })),
      funders: some(['Pottery Trust', 'Science Council'], 0.2),
      institutions,
    });
  });
}

export const sorted = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();

/** The links that docs/database.md promises for a dataset, as [paper, type, other end, property]. */
export function expectedLinks(dataset: Dataset) {
  const links: [string, string, string, unknown][] = [];
  dataset.years.forEach((_, index) => {
    const add = (type: string, { ids }: Pick<Facet, 'ids'>, node: number, value: unknown[] = []) =>
      node >= 0 &&
      links.push([stringAt(dataset.ids, index), type, stringAt(ids, node), value.length ? value : null]);
    const { authors, concepts, contexts, funders, institutions, affiliations, references } = dataset;
    listAt(authors.ofPaper, index).forEach((author, place) => {
      const own = [...affiliations.institutions].filter(
        (_, at) => affiliations.authorships[at] === authors.ofPaper.offsets[index] + place,
      );
      add(
        'WROTE',
        authors,
        author,
        own.map((node) => stringAt(institutions.ids, node)),
      );
    });
    for (const context of listAt(contexts.ofPaper, index)) {
      const years = [
        ...dataset.referenceYears.subarray(references.offsets[index], references.offsets[index + 1]),
      ];
      add(
        'CITES',
        contexts,
        context,
        years.filter((_, at) => listAt(references, index)[at] === context),
      );
    }
    add('PUBLISHED_IN', contexts, dataset.venues[index]);
    for (const node of listAt(concepts.ofPaper, index)) add('HAS_CONCEPT', concepts, node);
    for (const node of listAt(funders.ofPaper, index)) add('FUNDED_BY', funders, node);
    for (const node of listAt(institutions.ofPaper, index)) add('FROM_INSTITUTION', institutions, node);
    for (const node of listAt(dataset.citedWorks, index)) add('REFERENCES', dataset, node);
  });
  return sorted(links);
}

export const allIds = ({ ids }: Pick<Facet, 'ids'>) =>
  Array.from({ length: stringCount(ids) }, (_, at) => stringAt(ids, at));

const PROPERTIES =
  'id name year citationCount title doi pmid documentTypes funders institutions labels citedIds'.split(' ');

/** The nodes and links that docs/database.md promises for a dataset. */
export function expectedGraph(dataset: Dataset) {
  const row = (label: string, values: Record<string, unknown>) => [
    label,
    ...PROPERTIES.map((name) => (String(values[name] ?? '') === '' ? null : values[name])),
  ];
  const { authors, concepts, contexts, funders, institutions, documentTypes, labels } = dataset;
  const named = Object.entries({
    Author: authors,
    Concept: concepts,
    Context: contexts,
    Funder: funders,
    Institution: institutions,
  });
  const papers = allIds(dataset).map((id, index) =>
    row('Paper', {
      id,
      year: dataset.years[index],
      citationCount: dataset.citationCounts[index] < 0 ? null : dataset.citationCounts[index],
      title: textAt(dataset.titles, index),
      doi: textAt(dataset.dois, index),
      pmid: textAt(dataset.pmids, index),
      citedIds: textAt(dataset.citedIds, index).split('\n'),
      ...Object.fromEntries(
        Object.entries({ documentTypes, funders, institutions, labels }).map(([name, facet]) => [
          name,
          Array.from(listAt(facet.ofPaper, index), (node) => stringAt(facet.names, node)),
        ]),
      ),
    }),
  );
  const others = named.flatMap(([label, facet]) =>
    allIds(facet).map((id, node) => row(label, { id, name: stringAt(facet.names, node) })),
  );
  return { nodes: sorted([...papers, ...others]), links: expectedLinks(dataset) };
}

/** What a Cypher user sees, in the form of `expectedGraph`. */
export async function publicGraph(database: Database, corpus: string) {
  const nodes = await database.read(
    `MATCH (n:Surprisal {corpus: $corpus})
     RETURN [label IN labels(n) WHERE NOT label STARTS WITH 'Surprisal'][0], ${PROPERTIES.map((name) => `n.${name}`)}`,
    { corpus },
  );
  const links = await database.read(
    `MATCH (a:Surprisal {corpus: $corpus})-[link]->(b) WHERE NOT type(link) STARTS WITH 'SURPRISAL'
     WITH link, CASE type(link) WHEN 'WROTE' THEN [b, a] ELSE [a, b] END AS ends
     RETURN ends[0].id, type(link), ends[1].id, coalesce(link.years, link.institutions)`,
    { corpus },
  );
  return { nodes: sorted(nodes), links: sorted(links) };
}
