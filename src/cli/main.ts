#!/usr/bin/env node
import { Command } from 'commander';
import { UserError } from '../common/errors.js';
import { release } from '../common/release.js';
import { endProgress, printable } from './output.js';

// Only the command that was asked for is loaded, so that none waits for the others' libraries, and help for none.
const COMMANDS: Record<string, { summary: string; load: () => Promise<Command> }> = {
  demo: {
    summary: 'generate and train a synthetic corpus, and serve it',
    load: async () => (await import('./demo.js')).demoCommand,
  },
  import: {
    summary: 'add papers to a corpus',
    load: async () => (await import('./import.js')).importCommand,
  },
  names: {
    summary: 'show which names were merged and why, and the doubtful pairs',
    load: async () => (await import('./names.js')).namesCommand,
  },
  train: {
    summary: 'fit yearly embeddings and serve them',
    load: async () => (await import('./train.js')).trainCommand,
  },
  serve: {
    summary: 'serve the GraphQL API and the dashboard; it only reads',
    load: async () => (await import('./serve.js')).serveCommand,
  },
  query: {
    summary: 'run one GraphQL query, without a server, and print its result as JSON',
    load: async () => (await import('./query.js')).queryCommand,
  },
  evaluate: {
    summary: "show the model's quality by year",
    load: async () => (await import('./evaluate.js')).evaluateCommand,
  },
  compare: {
    summary: 'compare the measures, their rivals and size alone as signs of hits',
    load: async () => (await import('./compare.js')).compareCommand,
  },
  regress: {
    summary: 'regress hits on novelty, with controls',
    load: async () => (await import('./regress.js')).regressCommand,
  },
  report: {
    summary: 'write a report on a funder, institution, venue or list of DOIs',
    load: async () => (await import('./report.js')).reportCommand,
  },
  score: {
    summary: 'score proposals or outside papers against a corpus',
    load: async () => (await import('./score.js')).scoreCommand,
  },
  export: {
    summary: 'write scores, papers or a network to a file',
    load: async () => (await import('./export.js')).exportCommand,
  },
  corpus: {
    summary: 'list and delete corpora',
    load: async () => (await import('./corpus.js')).corpusCommand,
  },
  generate: {
    summary: 'write a synthetic corpus as JSON Lines, ready for `surprisal import`',
    load: async () => (await import('./generate.js')).generateCommand,
  },
  db: {
    summary: "control Surprisal's own Neo4j, which other commands start when they need it",
    load: async () => (await import('./db.js')).dbCommand,
  },
  doctor: {
    summary: 'check Node, Java, TensorFlow, the database and the disk, and say how to mend each',
    load: async () => (await import('./doctor.js')).doctorCommand,
  },
  'build-native': {
    summary: "build TensorFlow's native backend against your own libtensorflow, on Linux or macOS",
    load: async () => (await import('./build-native.js')).buildNativeCommand,
  },
};

const program = new Command('surprisal')
  .description('How surprising is a paper or patent? Hypergraph novelty as a GraphQL API over Neo4j.')
  .version(release)
  .addHelpText(
    'after',
    `
Settings:
  SURPRISAL_HOME    where Surprisal keeps its own Neo4j
  SURPRISAL_MEMORY  how much of a large corpus to keep loaded, such as 4g (default: a quarter of the memory)
  NEO4J_URI         use this server instead, with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE`,
  );

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const asked = process.argv[process.argv[2] === 'help' ? 3 : 2];
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = name === asked ? await load() : new Command(name);
    program.addCommand(command.summary(summary).description(command.description() || summary));
  }
  await program.parseAsync();
} catch (error) {
  endProgress();
  // A failed system call, such as a missing file or a full disk, already names its path and its cause.
  const isExplained = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  console.error(isExplained ? `error: ${printable(error.message)}` : error);
  process.exitCode = 1;
}
