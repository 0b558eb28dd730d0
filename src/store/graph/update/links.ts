import type { Dataset } from '../../../corpus/dataset.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import type { Run } from '../../connection.js';
import { formerType } from '../generations.js';
import type { Links } from '../paper-links.js';
import { typed, valueOf, type Value } from '../property.js';
import { idsOf, isOwnNode, linkPattern, matchOwnNode, TARGET_OF_LINK, type LinkType } from '../shape.js';
import { NodeMissing, SINCE_NOW } from './update.js';

/** A paper's links of one type: each target's id, and the value of the link's property. */
export type LinksOfPaper = [target: string, value: Value][];

/** The same for several papers, by their ids. */
export type LinksOfPapers = Map<string, LinksOfPaper>;

export function wantedLinks(
  dataset: Dataset,
  { type, targets, property }: Links,
  paper: number,
): LinksOfPaper {
  const ids = idsOf(dataset, TARGET_OF_LINK[type]);
  const links: LinksOfPaper = [];
  for (let at = targets.offsets[paper]; at < targets.offsets[paper + 1]; at++) {
    const node = targets.items[at];
    if (node >= 0) links.push([stringAt(ids, node), property ? valueOf(property, paper, at) : null]);
  }
  return links;
}

/** The links of `paper` that are Surprisal's. One of a user's that has the same form carries `untilGeneration`. */
const matchOwnLinks = (type: LinkType) => `
  CALL (paper) {
    MATCH ${linkPattern(type, 'paper', `link:${type}`, 'target')}
    WHERE link.untilGeneration IS NULL AND ${isOwnNode('target', TARGET_OF_LINK[type])}
    RETURN link, target
  }`;

export async function readLinks(run: Run, { type, property }: Links, ids: string[]): Promise<LinksOfPapers> {
  if (ids.length === 0) return new Map();
  return new Map(
    await run<[string, LinksOfPaper]>(
      `UNWIND $ids AS id ${matchOwnNode('paper', 'Paper', 'id')} ${matchOwnLinks(type)}
       RETURN id, collect([target.id, ${property ? `link.${property.name}` : 'null'}])`,
      { ids },
    ),
  );
}

/** Sends each target once, since looking it up costs more than a link does. */
export async function createLinks(
  run: Run,
  { type, property }: Links,
  links: LinksOfPapers,
  isLater: boolean,
): Promise<void> {
  const ofTarget = new Map<string, unknown[]>();
  let count = 0;
  [...links.values()].forEach((ofPaper, paper) => {
    count += ofPaper.length;
    for (const [target, value] of ofPaper) {
      const link = property ? [paper, value] : paper;
      if (!ofTarget.get(target)?.push(link)) ofTarget.set(target, [link]);
    }
  });
  if (count === 0) return;
  const values = [property && `${property.name}: ${typed(property, 'link[1]')}`, isLater && SINCE_NOW];
  const [[created]] = await run<[number]>(
    `WITH [id IN $papers | COLLECT { ${matchOwnNode('paper', 'Paper', 'id')} RETURN paper }[0]] AS papers
     UNWIND range(0, size($targets) - 1) AS at ${matchOwnNode('target', TARGET_OF_LINK[type], '$targets[at]')}
     UNWIND $links[at] AS link
     WITH target, link, papers[toInteger(${property ? 'link[0]' : 'link'})] AS paper WHERE paper IS NOT NULL
     CREATE ${linkPattern(type, 'paper', `:${type} {${values.filter(Boolean).join(', ')}}`, 'target')}
     RETURN count(*)`,
    { papers: [...links.keys()], targets: [...ofTarget.keys()], links: [...ofTarget.values()] },
  );
  if (created < count) throw new NodeMissing();
}

async function withLinks(run: Run, type: LinkType, links: LinksOfPapers, action: string): Promise<void> {
  const rows = Array.from(links, ([id, ofPaper]) => ({
    id,
    targets: ofPaper.map(([target]) => target),
  })).filter(({ targets }) => targets.length > 0);
  if (rows.length === 0) return;
  await run(
    `UNWIND $rows AS row ${matchOwnNode('paper', 'Paper', 'row.id')} ${matchOwnLinks(type)}
     WITH paper, link, target WHERE target.id IN row.targets ${action}`,
    { rows },
  );
}

/** Copies links for the generations that had them. This must be committed before `deleteLinks` runs. */
export const keepFormerLinks = (run: Run, type: LinkType, links: LinksOfPapers): Promise<void> =>
  withLinks(
    run,
    type,
    links,
    `CREATE ${linkPattern(type, 'paper', `copy:${formerType(type)}`, 'target')}
     SET copy = link {.*, corpus: $corpus, untilGeneration: toInteger($generation)}`,
  );

export const deleteLinks = (run: Run, type: LinkType, links: LinksOfPapers): Promise<void> =>
  withLinks(run, type, links, 'DELETE link');

/** A paper with a text for its digest was written by a release that had no `REFERENCES`, so any that it has are a user's. */
export const setUsersLinksApart = (run: Run, ids: string[]) =>
  run(
    `UNWIND $ids AS id ${matchOwnNode('paper', 'Paper', 'id')} WHERE paper.digest IS :: STRING NOT NULL
     MATCH (paper)-[link:REFERENCES]->(:Surprisal) SET link.untilGeneration = 0`,
    { ids },
  );
