import type { Dataset, Facet } from './dataset.js';
import { collectMentions, namesOfNodes, nodesOfPapers, numberNodes, shownName } from './facet-builder.js';
import type { JoinedPapers } from './join.js';
import { invert, listsOf, NONE, type Lists } from './lists.js';
import type { Rules } from './name-rules.js';
import { foldName } from './names.js';
import { SYNTHETIC_SOURCE, type NameRule } from './record.js';
import { resolveAuthors } from './resolve-authors.js';
import { resolveContexts } from './resolve-contexts.js';
import { hasSource, pmidAt, textAt, type Mention } from './sources.js';
import { StringTableBuilder } from './strings.js';
import { textsOf, type Texts } from './texts.js';

/** Nodes that go by their id where they have one, and otherwise by their folded name. */
function resolveByName(papers: JoinedPapers, lists: Lists, rules?: Rules): Facet {
  const forEachOfPaper = (paper: number, visit: (poolIndex: number) => void) =>
    papers.forEachItem(lists, paper, visit);
  const collected = collectMentions(papers.sources, (visit) =>
    papers.rows.forEach((_, paper) => forEachOfPaper(paper, visit)),
  );
  const { mentions } = collected;
  const spellingsOf = ({ name }: Mention) => [foldName(name)];
  // One source may give an id where another gives the bare name.
  const idOfName = new Map<string, string>();
  if (mentions.some(({ id }) => !id)) {
    for (const { name, id } of mentions.toReversed()) if (id) idOfName.set(foldName(name), id);
  }
  const byName = (folded: string) => idOfName.get(folded) ?? folded;
  const ids = mentions.map(({ name, id }) => id ?? byName(foldName(name)));
  const nodes = numberNodes(papers.sources, collected, { ids, spellingsOf }, rules);
  return {
    ids: nodes.ids,
    names: namesOfNodes(nodes, (leading) => shownName(mentions[leading])),
    ofPaper: nodesOfPapers(papers.count, nodes, forEachOfPaper),
  };
}

const textColumn = ({ sources, rows }: JoinedPapers, poolIndexOf: (paper: number) => number): Texts =>
  textsOf(Array.from(rows, (_, paper) => textAt(sources, poolIndexOf(paper)) ?? ''));

function citedOf(papers: JoinedPapers): Pick<Dataset, 'citedIds' | 'citedWorks'> {
  const keys = Array.from(papers.rows, (_, paper) => {
    const own: number[] = [];
    papers.forEachReference(paper, (key) => key !== NONE && own.push(key));
    return own;
  });
  const workOf = (key: number) => (papers.paperOfKey(key) === NONE ? -2 - key : papers.paperOfKey(key));
  return {
    citedIds: textsOf(keys.map((own) => own.map((key) => textAt(papers.sources, key)).join('\n'))),
    citedWorks: listsOf(
      keys.map((own, paper) => [...new Set(own.map(workOf))].filter((work) => work !== paper)),
    ),
  };
}

function indexWorkKeys({ sources, keys }: JoinedPapers): Pick<Dataset, 'workKeys' | 'papersOfWorkKey'> {
  const table = new StringTableBuilder();
  const items = keys.items.map((poolIndex) => table.copy(sources.pool, poolIndex));
  return { workKeys: table.finish(), papersOfWorkKey: invert({ offsets: keys.offsets, items }, table.count) };
}

/** Decides which names are one concept, context or author, and lays the papers out as columns. */
export function resolveDataset(papers: JoinedPapers, onIdle: Rules['onIdle']): Dataset {
  const { sources, rows } = papers;
  const rulesFor = (kind: NameRule['kind']) => ({
    list: sources.rules.filter((rule) => rule.kind === kind),
    onIdle,
  });
  const ids = new StringTableBuilder();
  const pmids: string[] = [];
  rows.forEach((row, paper) => {
    ids.copy(sources.pool, sources.id[row]);
    pmids.push(pmidAt(sources, papers.scalar('pmid', paper)) ?? '');
  });
  return {
    ids: ids.finish(),
    years: rows.map((row) => sources.year[row]),
    titles: textColumn(papers, (paper) => papers.scalar('title', paper)),
    dois: textColumn(papers, (paper) => papers.scalar('doi', paper)),
    pmids: textsOf(pmids),
    abstracts: textColumn(papers, () => NONE),
    affiliations: { authorships: new Int32Array(0), institutions: new Int32Array(0) },
    ...citedOf(papers),
    citationCounts: papers.citationCounts,
    concepts: resolveByName(papers, sources.concepts, rulesFor('concept')),
    ...resolveContexts(papers, rulesFor('context')),
    authors: resolveAuthors(papers, rulesFor('author')),
    documentTypes: resolveByName(papers, sources.documentTypes),
    funders: resolveByName(papers, sources.funders),
    institutions: resolveByName(papers, sources.institutions),
    labels: resolveByName(papers, sources.labels),
    ...indexWorkKeys(papers),
    isSynthetic: hasSource(sources, SYNTHETIC_SOURCE),
    choices: sources.choices,
  };
}
