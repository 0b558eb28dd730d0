import { isDeepStrictEqual } from 'node:util';
import { listAt } from '../../../corpus/columns/lists.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import type { Run } from '../../connection.js';
import { inGroups, stepOf } from '../batches.js';
import type { Links } from '../paper-links.js';
import { EVERYTHING, linksBit, MISSING, nodesNeeding } from '../plan/plan.js';
import { typed, valueOf, type Property } from '../property.js';
import { matchOwnNode } from '../shape.js';
import {
  createLinks,
  deleteLinks,
  keepFormerLinks,
  readLinks,
  setUsersLinksApart,
  wantedLinks,
  type LinksOfPapers,
} from './links.js';
import { NodeMissing, SINCE_NOW, type Update } from './update.js';

const PAPERS_A_BATCH = 1000;

const rowsOf = ({ dataset }: Update, properties: Property[], papers: number[]) =>
  papers.map((paper) => ({
    id: stringAt(dataset.ids, paper),
    ...Object.fromEntries(properties.map((property) => [property.name, valueOf(property, paper)])),
  }));

const assignments = (properties: Property[]) =>
  properties.map((property) => `${property.name}: ${typed(property, `row.${property.name}`)}`).join(', ');

const linksOf = ({ dataset }: Update, links: Links, papers: number[]): LinksOfPapers =>
  new Map(papers.map((paper) => [stringAt(dataset.ids, paper), wantedLinks(dataset, links, paper)]));

async function setProperties(
  run: Run,
  update: Update,
  properties: Property[],
  papers: number[],
): Promise<void> {
  const [[count]] = await run<[number]>(
    `UNWIND $rows AS row ${matchOwnNode('paper', 'Paper', 'row.id')}
     SET paper += {${assignments(properties)}} RETURN count(*)`,
    { rows: rowsOf(update, properties, papers) },
  );
  if (count < papers.length) throw new NodeMissing();
}

function inBatchesOfPapers(
  update: Update,
  step: string,
  papers: Int32Array,
  work: (some: number[]) => Promise<void>,
) {
  const advance = stepOf(update.progress, step, papers.length);
  return inGroups(papers, PAPERS_A_BATCH, (some) => work(some).then(() => advance(some.length)));
}

/** Writes each new paper with its links. `REFERENCES` follow once every paper is there, and with them the digest. */
export async function addPapers(update: Update): Promise<void> {
  const { dataset, plan, properties, digest, links, hasPast, write } = update;
  const added = nodesNeeding(plan.Paper, MISSING);
  const citesPapers = (paper: number) => listAt(dataset.citedWorks, paper).some((work) => work >= 0);
  const digestIfWhole: Property = {
    ...digest,
    write: (sink, paper) => (citesPapers(paper) ? undefined : digest.write(sink, paper, 0)),
  };
  const own = [...properties, digestIfWhole];
  const link = async (run: Run, papers: number[], isWanted: (links: Links) => boolean) => {
    for (const ofType of links.filter(isWanted))
      await createLinks(run, ofType, linksOf(update, ofType, papers), false);
  };
  await inBatchesOfPapers(update, 'Storing papers', added, (papers) =>
    write(async (run) => {
      await run(
        `UNWIND $rows AS row
         CREATE (:Paper:Surprisal {corpus: $corpus, id: row.id, ${hasPast ? `${SINCE_NOW},` : ''} ${assignments(own)}})`,
        { rows: rowsOf(update, own, papers) },
      );
      await link(run, papers, ({ type }) => type !== 'REFERENCES');
    }),
  );
  await inBatchesOfPapers(update, 'Linking citations', added.filter(citesPapers), (papers) =>
    write(async (run) => {
      await link(run, papers, ({ type }) => type === 'REFERENCES');
      await setProperties(run, update, [digest], papers);
    }),
  );
}

/** The links in `some` that `others` lacks, or has with another value. */
const without = (some: LinksOfPapers, others: LinksOfPapers): LinksOfPapers =>
  new Map(
    Array.from(some, ([id, links]) => {
      const values = new Map(others.get(id));
      return [id, links.filter(([target, value]) => !isDeepStrictEqual(values.get(target), value))];
    }),
  );

/** A changed paper keeps its node, and the links that still hold. */
export function changePapers(update: Update): Promise<void> {
  const { dataset, plan, properties, digest, links, write } = update;
  return inBatchesOfPapers(
    update,
    'Updating papers',
    nodesNeeding(plan.Paper, EVERYTHING),
    async (papers) => {
      const changes = await write(async (run) => {
        const unknown = papers.filter((paper) => plan.Paper.needs[paper] === EVERYTHING);
        if (unknown.length > 0)
          await setUsersLinksApart(
            run,
            unknown.map((paper) => stringAt(dataset.ids, paper)),
          );
        const found = [];
        for (const ofType of links) {
          const wanted = linksOf(
            update,
            ofType,
            papers.filter((paper) => plan.Paper.needs[paper] & linksBit(ofType.type)),
          );
          const stored = await readLinks(run, ofType, [...wanted.keys()]);
          const gone = without(stored, wanted);
          await keepFormerLinks(run, ofType.type, gone);
          found.push({ ofType, gone, added: without(wanted, stored) });
        }
        return found;
      });
      await write(async (run) => {
        await setProperties(run, update, [...properties, digest], papers);
        for (const { ofType, gone, added } of changes) {
          await deleteLinks(run, ofType.type, gone);
          await createLinks(run, ofType, added, update.hasPast);
        }
      });
    },
  );
}
