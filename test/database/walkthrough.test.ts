import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { unanswered } from '../support/unanswered.js';
import { env, scratch } from './support.js';

const blocks = readFileSync('docs/walkthrough.md', 'utf8').matchAll(/```(\w+)\n(.*?)```/gs);
const NPX = `npx() { shift; "${process.execPath}" "${resolve('dist/cli/main.js')}" "$@"; }`;

/** Figures and ids differ from one TensorFlow backend to another, and the widths of columns with them. */
const withoutFigures = (text: string) => text.replace(/[\da-f]*\d[\da-f.,]*/g, '0').replace(/ +/g, ' ');

it('runs the walk-through, which prints what the page shows', async () => {
  let printed = '';
  for (const [, language, text] of blocks) {
    if (language === 'sh') {
      printed = (await promisify(execFile)('sh', ['-ec', `${NPX}\n${text}`], { env, cwd: scratch() })).stdout;
    } else if (language === 'json') {
      expect(unanswered(JSON.parse(printed).data)).toEqual([]);
    } else {
      for (const part of text.split('…\n')) expect(withoutFigures(printed)).toContain(withoutFigures(part));
    }
  }
  expect(readFileSync(join(scratch(), 'report.html'), 'utf8')).toContain('Cockaigne Science Foundation');
  expect(readFileSync(join(scratch(), 'scores.csv'), 'utf8').trim().split('\n')).toHaveLength(2001);
});
