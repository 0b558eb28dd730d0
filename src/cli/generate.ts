import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Command } from 'commander';
import { messageOf, UserError } from '../common/errors.js';
import { formatCount } from '../common/format.js';
import { silent, type Progress } from '../common/progress.js';
import { syntheticPapers } from '../corpus/synthetic/papers.js';
import { paperLine } from '../formats/json-lines.js';
import { progressBar, report } from './output.js';
import { wholeNumber, wholeNumberIn } from './shared.js';

interface Options {
  papers: number;
  seed: number;
  output?: string;
  json?: boolean;
}

const MOST_PAPERS = 100_000_000;
const PAPERS_PER_WRITE = 50;

export const generateCommand = new Command('generate')
  .description('write a synthetic corpus as JSON Lines, ready for `surprisal import`')
  .option('--papers <count>', 'how many papers', wholeNumberIn(1, MOST_PAPERS), 6000)
  .option('--seed <number>', 'the same seed and count give the same papers', wholeNumber, 1)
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
      throw new UserError(`Cannot write ${output ?? 'the papers'}: ${messageOf(error)}`);
    }
    report(
      options,
      { papers, seed, output },
      () => `Wrote ${formatCount(papers)} synthetic papers to ${output}.`,
    );
  });

function* jsonLines(options: Options, progress: Progress): Generator<string> {
  let text = '';
  let done = 0;
  for (const paper of syntheticPapers(options)) {
    text += paperLine(paper);
    if (++done % PAPERS_PER_WRITE > 0 && done < options.papers) continue;
    yield text;
    text = '';
    progress('Generating papers', done, options.papers);
  }
}
