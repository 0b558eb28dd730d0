import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { UserError } from '../../src/common/errors.js';
import { silent } from '../../src/common/progress.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { findPapers } from '../../src/corpus/dataset.js';
import { readerOf } from '../../src/jobs/read-inputs.js';
import { settleCorpus } from '../../src/jobs/settle-corpus.js';
import { withTables } from '../../src/jobs/with-tables.js';
import { namesOf } from '../support/datasets.js';

const folder = mkdtempSync(join(tmpdir(), 'surprisal-threads-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each file is padded to 1.5 MB, so that four are worth threads. */
function write(name, ...lines) {
  writeFileSync(join(folder, name), `${lines.join('\n')}\n${' '.repeat(1_500_000)}`);
  return join(folder, name);
}

const record = (id, more = {}) => JSON.stringify({ id, year: 2000, title: `On ${id}`, ...more });

const settle = (paths, options = {}) =>
  withTables((tables) =>
    settleCorpus(tables, { read: readerOf({ paths }, silent), earlier: null, ...options }, silent),
  );

test('files that are read side by side give what they would in order', async () => {
  const paths = [0, 1, 2, 3].map((file) =>
    write(
      `${file}.jsonl`,
      record(`p${file}`, { concepts: ['clay'], references: ['p0'], colour: 'red' }),
      record('twice'),
      record(`undated${file}`, { year: null }),
    ),
  );
  const aliases = join(folder, 'aliases.csv');
  writeFileSync(aliases, 'kind,from,to\nconcept,clay,pottery\n');
  const { dataset, counts, intake, inputs } = await settle([...paths, aliases], { idPrefix: 'a-' });

  expect(counts).toMatchObject({ read: 8, added: 5, copies: 3 });
  expect(inputs.files.map(({ path }) => path)).toEqual([...paths, aliases]);
  expect([...intake.skips.values()]).toMatchObject([
    { count: 4, places: paths.slice(0, 3).map((path) => `${path}:3`) },
  ]);
  expect(intake.tallies.get('values not read, under the unknown key "colour"')).toBe(4);
  const [last] = findPapers(dataset, 'a-p3');
  expect([textAt(dataset.titles, last), textAt(dataset.citedIds, last)]).toEqual(['On p3', 'a-p0']);
  expect(namesOf(dataset.concepts, last)).toEqual(['pottery']);
});

test('of two bad files, the first is named with its line', async () => {
  const paths = [
    write('good.jsonl', record('p')),
    write('bad.jsonl', record('q'), record('r', { authors: 7 })),
    write('worse.jsonl', record('s', { title: 7 })),
  ];
  const error = await settle(paths).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(`${paths[1]}:2: "authors" is wrong`);
});
