import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { afterAll, expect, it, vi } from 'vitest';
import { exportCommand } from '../../src/cli/export.js';
import { exportView, type ExportRequest } from '../../src/jobs/export/export.js';
import { datasetOf } from '../support/datasets.js';
import { handView } from '../support/views.js';
import { WALKED_PAPERS } from '../support/walks.js';

const MARKUP = '<b>"Bold" & é</b>';
const records = WALKED_PAPERS.map((record) =>
  record.id === 'p2' ? { ...record, title: `${MARKUP}\uFFFF`, documentTypes: ['Review', 'Article'] } : record,
);
const view = await handView(await datasetOf(records), {
  years: [2001, 2002, 2003, 2004, 2005],
  context: { home: [0.9, 0.1], away: [0.2, 0.8] },
});
const folder = mkdtempSync(join(tmpdir(), 'surprisal-exports-'));
vi.stubEnv('SURPRISAL_HOME', folder);
afterAll(() => rmSync(folder, { recursive: true }));

async function exported(kind: ExportRequest['kind'], ending: string, more: Partial<ExportRequest> = {}) {
  const output = join(folder, `${kind}.${ending}`);
  const { notes } = await exportView(view, { corpus: 'test', kind, output, ...more });
  return { text: readFileSync(output, 'utf8'), notes };
}

it('exports scores with the traits and outcomes of each paper', async () => {
  const { text } = await exported('scores', 'jsonl', { filter: { ids: ['p2'] }, window: 2 });
  expect(JSON.parse(text)).toMatchObject({
    id: 'p2',
    contentNullReason: 'NO_MODEL',
    contextNullCause: 'ONE_CONTEXT',
    documentType: 'Review',
    venueId: 'home',
    authorCount: 3,
    teamSize: 1,
    referenceCount: 2,
    field: 'home',
    funders: 'Example Fund',
    windowYears: 2,
    citationsWithin: 2,
    disruption: 1,
    disruptionOnlyPaperCount: 1,
    disruptionBothCount: 0,
    disruptionOnlyReferencesCount: 0,
    reach: null,
    reachNullReason: 'TOO_FEW_CITERS',
  });
});

it('exports authorships and concepts that join to the scores', async () => {
  const filter = { ids: ['p4'] };
  expect((await exported('authorships', 'csv', { filter })).text.split('\n')).toEqual([
    'paperId,position,authorId,name,identifiedBy,isAmbiguous,institutionIds,institutions,synthetic',
    'p4,1,a,Author a,SOURCE_ID,false,south,South,false',
    'p4,2,y,Author y,SOURCE_ID,false,,,false',
    '',
  ]);
  expect((await exported('concepts', 'csv', { filter })).text).toBe(
    'paperId,conceptId,name,synthetic\np4,late,late,false\n',
  );
});

it('exports the citations among the selected papers for Gephi, with titles as text', async () => {
  const { text } = await exported('graph', 'gexf', { filter: { fromYear: 2001, toYear: 2003 } });
  const tags: Record<string, Record<string, string>[]> = {};
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => (tags[name] ??= []).push({ ...attributes }));
  parser.write(text).close();
  expect(tags.graph).toEqual([{ defaultedgetype: 'directed' }]);
  expect(tags.node.map(({ label }) => label)).toEqual([`${MARKUP} `, 'p3', 'p4', 'p5']);
  expect(tags.edge.map(({ source, target }) => `${source} ${target}`)).toEqual(['p3 p2', 'p4 p2', 'p5 p3']);
  expect(tags.attvalue.filter((value) => value.for === 'citersInCorpus').map(({ value }) => value)).toEqual([
    '2',
    '1',
    '1',
    '1',
  ]);
});

it('exports co-authors for VOSviewer, and says which teams gave no links', async () => {
  const coauthors = async (more: Partial<ExportRequest>) => {
    const { text, notes } = await exported('graph', 'json', { network: 'coauthors', minPapers: 2, ...more });
    return { ...JSON.parse(text).network, notes };
  };
  const item = (id: string, paperCount: number, meanYear: number) => ({
    id,
    label: `Author ${id}`,
    weights: { paperCount },
    scores: { meanYear },
  });
  expect(await coauthors({})).toEqual({
    items: [item('a', 4, 2001.75), item('b', 3, 6004 / 3), item('c', 2, 2002)],
    links: [
      { source_id: 'a', target_id: 'b', strength: 2 },
      { source_id: 'b', target_id: 'c', strength: 1 },
    ],
    notes: [],
  });
  expect(await coauthors({ maxAuthors: 2 })).toMatchObject({
    links: [{ strength: 1 }, { strength: 1 }],
    notes: [expect.stringContaining('1 paper with over 2 authors')],
  });
});

it('refuses an option that the export would ignore', async () => {
  const words = ['papers', '--corpus', 'test', '--from-year', '2001'];
  await expect(exportCommand.parseAsync(words, { from: 'user' })).rejects.toThrow(
    '--from-year is for exports of scores',
  );
});
