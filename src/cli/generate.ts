import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Command, InvalidArgumentError } from 'commander';
import { messageOf, UserError } from '../common/errors.js';
import { silent, type Progress } from '../common/progress.js';
import { syntheticPapers } from '../corpus/synthetic/papers.js';
import { progressBar, report } from './output.js';

interface Options {
  papers: number;
  seed: number;
  output?: string;
  json?: boolean;
}

const MOST_PAPERS = 100_000_000;
const PAPERS_PER_WRITE = 50;

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

export const generateCommand = new Command('generate')
  .description('write a synthetic corpus as JSON Lines, ready for `surprisal import`')
  .option('--papers <count>', 'how many papers', wholeNumber(1, MOST_PAPERS), 6000)
  .option('--seed <number>', 'the same seed and count give the same papers', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--output <file>', 'where to write, gzipped if it ends in .gz (default: standard output)')
  .option('--json', 'with --output, print the summary as JSON')
  .action(async (options: Options) => {
    const { papers, seed, output } = options;
    const text = jsonLines(options, output ? progressBar() : silent);
    try {
      if (!output) return await pipeline(text, process.stdout);
      const file = createWriteStream(output);
      await (output.endsWith('.gz') ? pipeline(text, createGzip({ level: 1 }), file) : pipeline(text, file));
    } catch (error) {
      // A reader such as `head` has seen enough.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      throw new UserError(`Cannot write ${output ?? 'the papers'}: ${messageOf(error)}`);
    }
    report(
      options,
      { papers, seed, output },
      () => `Wrote ${papers.toLocaleString('en')} synthetic papers to ${output}.`,
    );
  });

function* jsonLines(options: Options, progress: Progress): Generator<string> {
  let text = '';
  let done = 0;
  for (const paper of syntheticPapers(options)) {
    text += `${JSON.stringify(paper)}\n`;
    if (++done % PAPERS_PER_WRITE > 0 && done < options.papers) continue;
    yield text;
    text = '';
    progress('Generating papers', done, options.papers);
  }
}
