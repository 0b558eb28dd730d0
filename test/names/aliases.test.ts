import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { NAME_KINDS, reviewNames } from '../../src/analyses/names/review-names.js';
import { successorsOf } from '../../src/corpus/identity/find-nodes.js';
import type { NameRule, RecordSink } from '../../src/corpus/records/record.js';
import { readAliases } from '../../src/formats/read-lists.js';
import { nameTable } from '../../src/jobs/export/name-table.js';
import { writeTable } from '../../src/jobs/export/table.js';
import { paper } from '../support/datasets.js';
import { byPaper, idAt, resolved } from './support.js';

const rule = (kind: NameRule['kind'], from: string, to: string | null, more = {}): NameRule => ({
  kind,
  from,
  to,
  ...more,
});
const written = (teams) => teams.map((team, at) => paper(idAt(at), 2000, { authors: [team].flat() }));

it('merge in chains, rename and leave out, for every kind, and report those that name nothing', () => {
  const fields = {
    concepts: ['ANN', 'Neural nets', 'Humans'],
    authors: ['Roe, Jane', 'Doe, Jane', 'Moe, Max'],
    cites: ['Old', 'New'],
    funders: ['Trust', 'Fund'],
    institutions: ['North'],
  };
  const rules = [
    rule('concept', 'ann', 'NN'),
    rule('concept', 'NN', 'neural nets'),
    rule('concept', 'humans', null),
    rule('concept', 'misspelt', null),
    rule('author', 'Jane Roe', 'Doe, Jane'),
    rule('author', 'moe, max', null),
    rule('author', 'Zoe, Zed', null),
    rule('context', 'Old', 'New'),
    rule('context', 'New', 'Old'),
    rule('funder', 'Trust', 'Fund'),
    rule('institution', 'North', 'North College'),
  ];
  const { dataset, idleRules } = resolved([paper('p', 2000, fields)], rules);
  expect(NAME_KINDS.map((kind) => byPaper(dataset, dataset[`${kind}s`], 'names')[0])).toEqual([
    'Neural nets',
    'New',
    'Doe, Jane',
    'Fund',
    'North College',
  ]);
  expect([dataset.references.items.length, idleRules.map(({ from }) => from)]).toEqual([
    2,
    ['misspelt', 'Zoe, Zed'],
  ]);
  expect([successorsOf(dataset.authors, 'roe, jane'), successorsOf(dataset.funders, 'trust')]).toEqual([
    [0],
    [0],
  ]);
});

it('name a coded concept by its name', () => {
  const { dataset } = resolved(
    [
      paper('p', 2000, {
        concepts: [
          { name: 'Humans', id: 'D1' },
          { name: 'Tea', id: 'D2' },
        ],
      }),
    ],
    [rule('concept', 'humans', null)],
  );
  expect(byPaper(dataset, dataset.concepts)).toEqual(['D2']);
});

it('move chosen papers to another author, in every later import, until lifted', () => {
  const records = written(['Doe, Jane', 'Doe, Jane', 'Doe, Jane', 'Roe, Rex']);
  const rules = [
    rule('author', 'doe, jane', 'Doe, Jane B.', { papers: ['p0000', 'p0001'] }),
    rule('author', 'Doe, Jane', 'roe, rex', { papers: ['p0003'] }),
  ];
  const first = resolved(records, rules, resolved(records));
  const again = resolved(records, rules, resolved(records, rules, first));
  for (const { dataset, idleRules } of [first, again]) {
    expect([byPaper(dataset, dataset.authors), idleRules]).toEqual([
      ['doe, jane b', 'doe, jane b', 'doe, jane', 'roe, rex'],
      [rules[1]],
    ]);
  }
  const { dataset } = resolved(records, [], again);
  expect([byPaper(dataset, dataset.authors), successorsOf(dataset.authors, 'doe, jane b')]).toEqual([
    ['doe, jane', 'doe, jane', 'doe, jane', 'roe, rex'],
    [0],
  ]);
});

it('keep merging two namesakes by their ids, and keep two apart against new evidence', () => {
  const withOrcid = (last: number) => ({ name: 'Doe, Jane', orcid: `0000-0000-0000-000${last}` });
  const namesakes = written([withOrcid(1), withOrcid(2), withOrcid(2)]);
  const merging = [rule('author', 'doe, jane', 'doe, jane (2)')];
  const { dataset } = resolved(namesakes, merging, resolved(namesakes, merging, resolved(namesakes)));
  expect(byPaper(dataset, dataset.authors)).toEqual(Array(3).fill('doe, jane (2)'));

  const before = resolved(written(['Doe, Rob', 'Doe, Robert']));
  const later = written([
    ['Doe, Rob', 'Moe, Max'],
    ['Doe, Robert', 'Moe, Max'],
  ]);
  const counts = [[], [rule('author', 'doe, rob', 'doe, robert', { keepsApart: true })]].map(
    (rules) => resolved(later, rules, before).dataset.authors.isAmbiguous.length,
  );
  expect(counts).toEqual([2, 3]);
});

it("an initial's alias does not take along the other people who sign with it", () => {
  const records = written([
    ['Doe, Jane', 'Moe, Max'],
    ['Doe, Jane', 'Moe, Max'],
    ['Doe, J', 'Moe, Max'],
    'Doe, John',
  ]);
  const { dataset } = resolved(records, [rule('author', 'Doe, J', 'Doe, John')]);
  expect(byPaper(dataset, dataset.authors).map((ids) => ids.split(' + ')[0])).toEqual([
    'doe, jane',
    'doe, jane',
    'doe, john',
    'doe, john',
  ]);
});

it('come back from the table of names: unedited it changes nothing, and every row can be reversed', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'surprisal-names-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const output = join(folder, 'names.csv');
  const rows = [
    ['Kilns', 'J CLAY TEST', 'Roe, Rex', 'Clay Research Council (CRC)', 'North University'],
    ['Kilns', 'J CLAY TEST', 'Roe, Rex', 'Clay Research Council (CRC)', 'North University'],
    ['kiln', 'Journal of Clay Testing', 'Roe, R', 'CRC', 'North Univ (NU)'],
    ['=Glaze', 'J. Phys.', 'Doe, Jane', 'Trust', 'North Univ'],
    ['=Glazes', 'Journal of Physics', 'Doe, John', 'Trust', 'South Univ'],
    ['=Glazes', 'Journal of Physiology', 'Doe, J', 'Trust', 'West University'],
  ];
  const records = rows.map(([concept, context, author, funder, institution], at) =>
    paper(idAt(at), 2000, {
      concepts: [concept],
      cites: [context],
      authors: [author],
      funders: [funder],
      institutions: [institution],
    }),
  );
  const first = resolved(records);
  await writeTable(
    nameTable(NAME_KINDS.map((kind) => reviewNames(first.dataset, kind, { first: 100 }))),
    { output },
    {},
  );
  const [header, ...lines] = (await readFile(output, 'utf8')).trim().split('\n');

  async function nodeCountsAfter(edited: string[]): Promise<Record<string, number>> {
    const rules: NameRule[] = [];
    await writeFile(output, [header, ...edited].join('\n'));
    await readAliases(output, {
      rule: (each: NameRule) => rules.push(each),
      tally: () => undefined,
    } as unknown as RecordSink);
    const { dataset, idleRules } = resolved(records, rules, first);
    expect(idleRules).toEqual([]);
    return Object.fromEntries(
      NAME_KINDS.map((kind) => [kind, reviewNames(dataset, kind, { first: 1 }).nodeCount]),
    );
  }
  const unedited = await nodeCountsAfter(lines);
  expect(unedited).toEqual({ concept: 2, context: 4, author: 4, funder: 2, institution: 3 });
  expect(new Set(lines.map((line) => `${line.split(',')[0]} ${line.includes(',doubtful,')}`)).size).toBe(7);
  for (const line of lines) {
    const [kind, isDoubtful] = [line.split(',')[0], line.includes(',doubtful,')];
    const counts = await nodeCountsAfter([line.replace(',?,', isDoubtful ? ',merge,' : ',apart,')]);
    expect(counts, line).toEqual({ ...unedited, [kind]: unedited[kind] + (isDoubtful ? -1 : 1) });
  }
});
