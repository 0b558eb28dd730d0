import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { importRecords, saved, scratch, surprisal, synthetic, train } from './support.js';

const records = synthetic(1200).map((record, at) => ({ ...record, doi: `10.1000/${at}` }));
await importRecords('analyses', records);
await train('analyses');
const run = (...args: string[]) => surprisal(...args, '--corpus', 'analyses');

it('writes a regression in the format of its file, and fails where there is none', async () => {
  const output = join(scratch(), 'table.tex');
  expect(await run('regress', '--measures', 'context', '--output', output)).toMatchObject({ code: 0 });
  expect(readFileSync(output, 'utf8')).toMatch(/^Context novelty & \d+\.\d+ & /m);
  expect(await run('regress', '--from-year', '2100')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('needs 20 hits'),
  });
});

it('writes a report on a list of DOIs, with those that match nothing', async () => {
  const dois = saved('dois.txt', [...records.slice(-60).map(({ doi }) => doi), '10.1000/absent'].join('\n'));
  const output = join(scratch(), 'report.html');
  const { stdout } = await run('report', '--dois', dois, '--output', output);
  expect(stdout).toMatch(/mean percentile is [^]*1 DOI that matched no single paper/);
  expect(readFileSync(output, 'utf8')).toMatch(
    /A portfolio of 60 papers[^]*synthetic[^]*<li>10\.1000\/absent<\/li>/,
  );

  const unwritten = join(scratch(), 'none.html');
  expect((await run('report', '--funder', 'No Such Trust', '--output', unwritten)).code).toBe(1);
  expect(existsSync(unwritten)).toBe(false);
});
