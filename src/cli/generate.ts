import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Command } from 'commander';
import { formatCount } from '../common/format.js';
import { silent, type Progress } from '../common/progress.js';
import { syntheticPapers } from '../corpus/synthetic/papers.js';
import { paperLine } from '../formats/json-lines.js';
import { writeOutput } from '../jobs/export/output-file.js';
import { printResult, progressBar } from './output.js';
import { forceOption, wholeNumber, wholeNumberIn } from './options.js';

interface Options {
  papers: number;
  seed: number;
  output?: string;
  force?: boolean;
  json?: boolean;
}

const MOST_PAPERS = 100_000_000;
const PAPERS_PER_WRITE = 50;

export const generateCommand = new Command('generate')
  .option('--papers <count>', 'how many papers', wholeNumberIn(1, MOST_PAPERS), 6000)
  .option('--seed <number>', 'the same seed and count give the same papers', wholeNumber, 1)
  .option('--output <file>', 'where to write, gzipped if it ends in .gz (default: standard output)')
  .addOption(forceOption())
  .option('--json', 'with --output, print the summary as JSON')
  .action(async (options: Options) => {
    const { papers, seed, output, force } = options;
    const text = jsonLines(options, output ? progressBar() : silent);
    if (!output) return pipeline(text, process.stdout);
    await writeOutput({ output, force, kind: 'synthetic papers' }, (path) =>
      output.endsWith('.gz')
        ? pipeline(text, createGzip({ level: 1 }), createWriteStream(path))
        : pipeline(text, createWriteStream(path)),
    );
    printResult(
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
