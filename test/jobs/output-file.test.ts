import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { writeText } from '../../src/jobs/export/output-file.js';
import { launch } from '../support/cli.js';

let root: string, folder: string, output: string;
const written = () => fs.readFileSync(output, 'utf8');

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'surprisal-output-'));
  folder = join(root, 'files');
  output = join(folder, 'out.csv');
  fs.mkdirSync(folder);
  vi.stubEnv('SURPRISAL_HOME', join(root, 'home'));
});
afterEach(() => fs.rmSync(root, { recursive: true }));

it('replaces an earlier output of the same kind, but not one of another kind or one that was edited', async () => {
  await writeText({ output, kind: 'scores' }, 'first');
  await writeText({ output, kind: 'scores' }, 'second');
  await expect(writeText({ output, kind: 'papers' }, 'third')).rejects.toThrow('--force');
  fs.appendFileSync(output, ', annotated');
  await expect(writeText({ output, kind: 'scores' }, 'third')).rejects.toThrow('--force');
  expect(written()).toBe('second, annotated');
  await writeText({ output, kind: 'scores', force: true }, 'third');
  expect(written()).toBe('third');
});

it('never replaces an input, by any of its names or within a folder, even with force', async () => {
  await writeText({ output, kind: 'scores' }, 'input');
  const link = join(root, 'link.csv');
  fs.symlinkSync(output, link);
  for (const input of [output, link, folder, `${folder}/../files/out.csv`]) {
    const file = { output, kind: 'scores', force: true, inputs: [undefined, input] };
    await expect(writeText(file, 'lost')).rejects.toThrow('is an input');
  }
  expect(written()).toBe('input');
});

it('leaves the earlier file, and nothing else, when writing fails', async () => {
  await writeText({ output, kind: 'scores' }, 'whole');
  function* failing() {
    yield 'half';
    throw new Error('broken');
  }
  await expect(writeText({ output, kind: 'scores' }, failing())).rejects.toThrow('broken');
  expect([written(), fs.readdirSync(folder)]).toEqual(['whole', ['out.csv']]);
});

it("`generate` spares the user's file, and leaves nothing after Ctrl-C", async () => {
  fs.writeFileSync(output, 'precious');
  const generate = (...more: string[]) =>
    launch(['generate', '--papers', '5000000', '--output', output, ...more], process.env);
  expect(await generate().finished).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });

  const { child, finished } = generate('--force');
  await vi.waitUntil(() => fs.readdirSync(folder).length === 2, { timeout: 60_000 });
  child.kill('SIGINT');
  await finished;
  expect([child.signalCode, written(), fs.readdirSync(folder)]).toEqual(['SIGINT', 'precious', ['out.csv']]);
});
