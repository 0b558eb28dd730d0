import { createHash } from 'node:crypto';
import { paperCount, type Dataset, type Facet } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/lists.js';
import { stringAt } from '../../corpus/strings.js';
import { textAt } from '../../corpus/texts.js';
import type { Run } from '../connection.js';
import type { Lease } from '../lease.js';
import { inBatches } from './batches.js';
import { findStoredNodes } from './nodes.js';

const PAPERS_A_BATCH = 400;
const HALF_DIGEST = 11;

/** Neo4j's own id of each node, by its index in the dataset. */
export type LinkTargets = Record<'authors' | 'concepts' | 'contexts', ArrayLike<number>>;

export function paperProperties(dataset: Dataset, paper: number) {
  const orAbsent = (list: string[]) => (list.length > 0 ? list : null);
  const names = (facet: Facet) =>
    orAbsent(Array.from(listAt(facet.ofPaper, paper), (node) => stringAt(facet.names, node)));
  const citedIds = textAt(dataset.citedIds, paper).split('\n').filter(Boolean);
  return [
    stringAt(dataset.ids, paper),
    dataset.years[paper],
    dataset.citationCounts[paper] === NONE ? null : dataset.citationCounts[paper],
    textAt(dataset.titles, paper) || null,
    textAt(dataset.dois, paper) || null,
    textAt(dataset.pmids, paper) || null,
    names(dataset.documentTypes),
    names(dataset.funders),
    names(dataset.institutions),
    names(dataset.labels),
    orAbsent(citedIds),
  ];
}

/** In the order of `paperProperties`. */
export const PROPERTIES = `id: own[0], year: toInteger(own[1]), citationCount: toInteger(own[2]), title: own[3], doi: own[4],
  pmid: own[5], documentTypes: own[6], funders: own[7], institutions: own[8], labels: own[9], citedIds: own[10]`;

/** For each context that the paper cites, in order, the years of the works that it cites there. */
export function citedYears({ references, referenceYears }: Dataset, paper: number): number[][] {
  const { offsets, items } = references;
  const yearsOfContext = new Map<number, number[]>();
  for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
    const years = yearsOfContext.get(items[at]);
    if (years) years.push(referenceYears[at]);
    else yearsOfContext.set(items[at], [referenceYears[at]]);
  }
  return [...yearsOfContext.values()];
}

function paperLinks(dataset: Dataset, targets: LinkTargets, paper: number) {
  const linked = (facet: keyof LinkTargets) =>
    Array.from(listAt(dataset[facet].ofPaper, paper), (node) => targets[facet][node]);
  const venue = dataset.venues[paper];
  return {
    authors: linked('authors'),
    concepts: linked('concepts'),
    venues: venue === NONE ? [] : [targets.contexts[venue]],
    contexts: linked('contexts'),
    years: citedYears(dataset, paper),
  };
}

const LINK = `
  CALL { WITH p, links UNWIND links.authors AS id MATCH (n) WHERE id(n) = toInteger(id) CREATE (n)-[:WROTE]->(p) }
  CALL { WITH p, links UNWIND links.concepts AS id MATCH (n) WHERE id(n) = toInteger(id) CREATE (p)-[:HAS_CONCEPT]->(n) }
  CALL { WITH p, links UNWIND links.venues AS id MATCH (n) WHERE id(n) = toInteger(id) CREATE (p)-[:PUBLISHED_IN]->(n) }
  CALL {
    WITH p, links UNWIND range(0, size(links.contexts) - 1) AS at MATCH (n) WHERE id(n) = toInteger(links.contexts[at])
    CREATE (p)-[:CITES {years: toIntegerList(links.years[at])}]->(n)
  }`;

const STORED_PAPER = 'UNWIND $rows AS row MATCH (p) WHERE id(p) = toInteger(row.internalId)';

const STATEMENTS = {
  create: `UNWIND $rows AS row WITH row.own AS own, row.links AS links, row.digest AS digest
    CREATE (p:Paper:Surprisal {corpus: $corpus, digest: digest, ${PROPERTIES}}) WITH p, links ${LINK}`,
  // A changed paper keeps its node, and with it whatever a Cypher user has attached.
  update: `${STORED_PAPER} WITH p, row.own AS own, row.digest AS digest SET p += {digest: digest, ${PROPERTIES}}`,
  unlink: `${STORED_PAPER} MATCH (p)-[link:WROTE|HAS_CONCEPT|PUBLISHED_IN|CITES]-(:Surprisal) DELETE link`,
  link: `${STORED_PAPER} WITH p, row.links AS links ${LINK}`,
};

const digestOf = (value: unknown) =>
  createHash('sha1').update(JSON.stringify(value)).digest('base64url').slice(0, HALF_DIGEST);

/**
 * Writes each new or changed paper, whole, in one transaction with its links. A digest on each node tells what it
 * holds, so a run that was cut short goes on where it stopped. Returns the internal ids of papers that are gone.
 */
export async function storePapers(
  lease: Lease,
  dataset: Dataset,
  targets: LinkTargets,
  advance: (count: number) => void,
): Promise<number[]> {
  const storedDigests = new Array<string | undefined>(paperCount(dataset));
  const { internalIds, stale } = await findStoredNodes(
    lease,
    'Paper',
    dataset.ids,
    'digest',
    (paper, digest) => {
      storedDigests[paper] = digest;
    },
  );
  await inBatches(paperCount(dataset), PAPERS_A_BATCH, async (start, end) => {
    const changes: Record<keyof typeof STATEMENTS, object[]> = {
      create: [],
      update: [],
      unlink: [],
      link: [],
    };
    for (let paper = start; paper < end; paper++) {
      const own = paperProperties(dataset, paper);
      const links = paperLinks(dataset, targets, paper);
      const digest = digestOf(own) + digestOf(links);
      const internalId = internalIds[paper];
      if (internalId === NONE) changes.create.push({ own, links, digest });
      else if (digest !== storedDigests[paper]) {
        changes.update.push({ internalId, own, digest });
        if (storedDigests[paper]?.endsWith(digest.slice(HALF_DIGEST))) continue;
        changes.unlink.push({ internalId });
        changes.link.push({ internalId, links });
      }
    }
    const steps = Object.entries(changes).filter(([, rows]) => rows.length > 0);
    const apply = async (run: Run) => {
      for (const [step, rows] of steps)
        await run(STATEMENTS[step as keyof typeof STATEMENTS], { corpus: lease.corpus, rows });
    };
    if (steps.length > 0) await lease.write(apply);
    advance(end - start);
  });
  return stale;
}
